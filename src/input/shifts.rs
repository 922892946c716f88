//! ISO-2022-JP and ISO-2022-KR, which are all ASCII and announce themselves with an escape sequence.

use memchr::memmem;

use crate::charset::Charset;

/// The one of the two that an input has last announced.
#[derive(Default)]
pub struct Shifts(Option<Charset>);

const ESC: u8 = 0x1B;
const SHIFT_OUT: u8 = 0x0E;

impl Shifts {
    /// A line without these reads the same as in ASCII.
    pub const CONTROLS: &[u8] = &[ESC, SHIFT_OUT];

    /// Whether any of these lines could be in one of the two.
    pub fn may_be_in(&self, lines: &[u8]) -> bool {
        match self.0 {
            Some(_) => memchr::memchr2(ESC, SHIFT_OUT, lines).is_some(),
            None => memchr::memchr(ESC, lines).is_some_and(|first| has(&lines[first..], b"\x1B$")),
        }
    }

    /// The charset of the next line, if it is one of the two.
    pub fn charset_of(&mut self, line: &[u8]) -> Option<Charset> {
        if !line.is_ascii() {
            return None;
        }
        if let Some(announced) = Charset::announced_in(line) {
            self.0 = Some(announced);
            return self.0;
        }
        // Terminals use `ESC (` and shift-out too, so these count only after an announcement.
        self.0.filter(
            |&charset| if charset == Charset::ISO_2022_KR { line.contains(&SHIFT_OUT) } else { has(line, b"\x1B(") },
        )
    }
}

fn has(bytes: &[u8], sequence: &[u8]) -> bool {
    memmem::find(bytes, sequence).is_some()
}
