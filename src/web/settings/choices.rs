//! What the user picked in place of Repair's guesses.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::tool::Stored;

/// It is stored as a list such as `20.B155.0:C548,3:1`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    pub characters: BTreeMap<Spot, char>,
    /// The same as a share link may have it: the index of a guess, and that of one of its options.
    pub by_index: BTreeMap<usize, usize>,
}

/// Names a guess by the characters beside it, so that it is found again after an edit elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Spot {
    pub before: char,
    pub after: char,
    /// How many earlier guesses stand between the same two.
    pub nth: usize,
}

impl Stored for Choices {
    fn to_stored(&self) -> String {
        let characters = self.characters.iter().map(|(&Spot { before, after, nth }, &picked)| {
            format!("{:X}.{:X}.{nth}:{:X}", before as u32, after as u32, picked as u32)
        });
        let indexes = self.by_index.iter().map(|(guess, option)| format!("{guess}:{option}"));
        characters.chain(indexes).collect::<Vec<_>>().join(",")
    }

    fn from_stored(text: &str) -> Option<Self> {
        let character = |hex| char::from_u32(u32::from_str_radix(hex, 16).ok()?);
        let mut choices = Self::default();
        for entry in text.split_terminator(',') {
            match entry.split(['.', ':']).collect::<Vec<_>>()[..] {
                [guess, option] => _ = choices.by_index.insert(guess.parse().ok()?, option.parse().ok()?),
                [before, after, nth, picked] => {
                    let spot = Spot { before: character(before)?, after: character(after)?, nth: nth.parse().ok()? };
                    choices.characters.insert(spot, character(picked)?);
                }
                _ => return None,
            }
        }
        Some(choices)
    }
}
