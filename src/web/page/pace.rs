//! Chooses the thread for a job. A worker's answer comes a frame after the key that asked for it,
//! so a job that is sure to be quick runs on the page's own thread.

use crate::web::protocol::Thread;

/// No tab takes long over so many more UTF-16 units, whatever they are.
const STEP: usize = 200;
const MAX_SIZE: usize = 2000;
const FRAME_MS: u32 = 16;

/// The largest job that one tab may run on the page's thread.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace(usize);

impl Pace {
    /// The pace after a job of that size took that long.
    pub fn after(size: usize, milliseconds: u32) -> Self {
        Self(if milliseconds <= FRAME_MS { (size + STEP).min(MAX_SIZE) } else { 0 })
    }

    pub fn thread(self, size: usize) -> Thread {
        if size <= self.0 { Thread::Page } else { Thread::Worker }
    }
}

impl Default for Pace {
    fn default() -> Self {
        Self(STEP)
    }
}
