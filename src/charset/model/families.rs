//! The models of single languages, which `families.py` builds. Their costs are in halves of a bit.
//!
//! Languages that share a script form a family. For a letter, a pair or a triple, the family has a
//! row with its cost in each language, so one pass over a text scores it in all of them.

use std::array;

use super::table::{Lists, Reader, SLOTS};

/// The most languages in a family. Rows are read at this width, and the lanes beyond a family's
/// last language are ignored.
pub(super) const LANES: usize = 32;

pub(super) type Row = [u16; LANES];

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Letter {
    pub family: u8,
    pub is_capital: bool,
    /// The number of its small form in the family's alphabet.
    pub number: u16,
}

/// The number of the letter that stands for the start and the end of a word.
pub(super) const EDGE: u16 = 0;

/// What came before a letter.
#[derive(Clone, Copy)]
pub(super) struct Context {
    letter: u16,
    /// The row of the last two letters, if the family has one.
    pair: Option<usize>,
}

impl Context {
    pub fn after(letter: u16) -> Self {
        Self { letter, pair: None }
    }
}

pub(super) struct Family {
    pub languages: usize,
    pub has_capitals: bool,
    /// For each language, the bits of the regions whose legacy charsets it is written in.
    pub regions: &'static [u8],
    /// The cost of supposing each language.
    pub priors: &'static [u8],
    /// What each language adds to the cost of a pair from the pooled table, to use it as its own.
    pub borrowing: &'static [u8],
    letters: usize,
    /// How many rows have followers: those of the letters, and of the pairs if there are triples.
    contexts: usize,
    followers: Lists,
    /// The rows of the letters, the pairs and the triples. A cost of 0 means "not listed".
    costs: &'static [u8],
    /// For each context, the cost of going on with a letter that is not listed after it.
    backoffs: &'static [u8],
}

impl Family {
    /// The cost of `letter` in each language, and the context for the letter after it.
    #[inline]
    pub fn costs(&self, context: Context, letter: u16) -> (Row, Context) {
        let alone = self.row(self.costs, letter.into());
        let (mut costs, pair) = self.refine(alone, context.letter.into(), letter);
        if let Some(before) = context.pair {
            costs = self.refine(costs, before, letter).0;
        }
        (costs, Context { letter, pair: pair.filter(|&pair| pair < self.contexts) })
    }

    /// Turns the costs of `letter` after a shorter context into those after `context`. Also gives
    /// the row of the two together.
    #[inline]
    fn refine(&self, shorter: Row, context: usize, letter: u16) -> (Row, Option<usize>) {
        let backoffs = self.row(self.backoffs, context);
        let row = self.followers.position(context, letter).map(|position| self.letters + position);
        let listed = row.map_or([0; LANES], |row| self.row(self.costs, row));
        let cost = |lane: usize| if listed[lane] == 0 { backoffs[lane] + shorter[lane] } else { listed[lane] };
        (array::from_fn(cost), row)
    }

    #[inline]
    fn row(&self, rows: &[u8], row: usize) -> Row {
        let bytes = &rows[row * self.languages..][..LANES];
        array::from_fn(|lane| bytes[lane].into())
    }
}

pub(super) struct Families {
    pub all: Vec<Family>,
    /// By code point.
    letters: Vec<Option<Letter>>,
}

impl Families {
    pub fn read(reader: &mut Reader) -> Option<Self> {
        let mut families = Self { all: Vec::new(), letters: vec![None; SLOTS] };
        for _ in 0..reader.number()? {
            families.read_one(reader)?;
        }
        Some(families)
    }

    fn read_one(&mut self, reader: &mut Reader) -> Option<()> {
        let family = self.all.len() as u8;
        let languages = reader.number()? as usize;
        let letters = reader.number()? as usize;
        let capitals = reader.number()?;
        let contexts = reader.number()? as usize;
        for (number, code) in (0..).zip(reader.lists(1)?.members).skip(1) {
            self.letters[usize::from(code)] = Some(Letter { family, is_capital: false, number });
        }
        for _ in 0..capitals {
            let code = reader.number()? as usize;
            let number = reader.number()? as u16;
            *self.letters.get_mut(code)? = Some(Letter { family, is_capital: true, number });
        }
        let regions = reader.bytes(languages)?;
        let priors = reader.bytes(languages)?;
        let borrowing = reader.bytes(languages)?;
        let followers = reader.lists(contexts)?;
        let costs = reader.bytes_and_more((letters + followers.members.len()) * languages, LANES)?;
        let backoffs = reader.bytes_and_more(contexts * languages, LANES)?;
        self.all.push(Family {
            languages,
            has_capitals: capitals > 0,
            regions,
            priors,
            borrowing,
            letters,
            contexts,
            followers,
            costs,
            backoffs,
        });
        Some(())
    }

    #[inline]
    pub fn letter(&self, character: char) -> Option<Letter> {
        *self.letters.get(character as usize)?
    }
}
