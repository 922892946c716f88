//! Follows the line ends that were pasted with a CR, so that the note on them lasts only as long as they do.

use std::ops::Range;

use super::input::Difference;

/// A paste that the textarea is about to take.
#[derive(Clone, Debug, PartialEq)]
pub struct Paste {
    /// What it replaces.
    pub selection: Range<usize>,
    pub has_cr: bool,
}

#[derive(Debug, Default)]
pub(super) struct PastedCrs {
    /// Where the LFs that took their places are in the textarea.
    offsets: Vec<usize>,
    pub coming: Option<Paste>,
}

impl PastedCrs {
    pub fn are_left(&self) -> bool {
        !self.offsets.is_empty()
    }

    /// Takes account of a change to the textarea.
    pub fn follow(&mut self, old: &[u16], new: &[u16]) {
        let paste = self.coming.take();
        let pasted = paste.as_ref().and_then(|Paste { selection, .. }| {
            let kept = old.len().checked_sub(selection.end)? + selection.start;
            Some(Difference {
                start: selection.start,
                removed: selection.len(),
                inserted: new.len().checked_sub(kept)?,
            })
        });
        let Difference { start, removed, inserted } = pasted.unwrap_or_else(|| Difference::between(old, new));
        self.offsets.retain(|offset| !(start..start + removed).contains(offset));
        for offset in self.offsets.iter_mut().filter(|offset| **offset >= start) {
            *offset = *offset - removed + inserted;
        }
        if paste.is_some_and(|paste| paste.has_cr) {
            self.offsets.extend((start..start + inserted).filter(|&offset| new[offset] == u16::from(b'\n')));
        }
    }
}
