//! Gathers the blocks of an input into pieces whose links can be found on their own.

use super::find::{is_mail, may_be_mail, unfinished_from};
use crate::input::{self, Stop};
use crate::text::Place;

/// Only a mail is kept whole. Of any other input, no more is kept than an unfinished tag.
pub struct Pieces {
    held: String,
    /// Where that starts in the input.
    place: Place,
    is_mail: bool,
}

impl Default for Pieces {
    fn default() -> Self {
        Self { held: String::new(), place: Place::START, is_mail: false }
    }
}

impl Pieces {
    /// Takes the next lines, and gives the text that is ready with its place. A mail past the limit is refused.
    pub fn push(&mut self, lines: &str) -> Result<Option<(String, Place)>, Stop> {
        self.held += lines;
        if self.place == Place::START && (self.is_mail || may_be_mail(&self.held)) {
            self.is_mail = self.is_mail || is_mail(&self.held);
            input::check_size(self.held.len() as u64)?;
            return Ok(None);
        }
        let unfinished = self.held.split_off(unfinished_from(&self.held).unwrap_or(self.held.len()));
        let ready = std::mem::replace(&mut self.held, unfinished);
        let place = self.place;
        self.place = place.after(&ready);
        Ok((!ready.is_empty()).then_some((ready, place)))
    }

    /// What is left at the end of the input.
    pub fn finish(self) -> (String, Place) {
        (self.held, self.place)
    }
}
