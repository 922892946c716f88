//! What one run of a tool owns, and hands down to the code that needs it.

mod progress;
mod tables;

use std::any::Any;

pub use progress::Progress;
pub use tables::{Missing, Table, Tables};

use crate::charset::Evidence;

/// The state of the work on one input. The line filter keeps it from line to line.
pub struct Run {
    pub tables: Tables,
    pub progress: Progress,
    /// What the input has shown of its charsets so far.
    pub evidence: Evidence,
    pub memory: Memory,
}

impl Run {
    pub fn new(tables: Tables) -> Self {
        Self { tables, progress: Progress::default(), evidence: Evidence::default(), memory: Memory::default() }
    }
}

/// Room for a tool to keep what it has worked out. That saves time, and never changes a result.
#[derive(Default)]
pub struct Memory(Option<Box<dyn Any>>);

impl Memory {
    /// What the tool left here, or else an empty `T`.
    pub fn of<T: Any + Default>(&mut self) -> &mut T {
        self.0.take_if(|kept| !kept.is::<T>());
        let kept = self.0.get_or_insert_with(|| Box::new(T::default()));
        kept.downcast_mut().expect("anything of another type was just dropped")
    }
}
