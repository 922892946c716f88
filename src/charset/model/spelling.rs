//! Scores a text in the language that suits it best.
//!
//! In the pooled table `Jêdryczka` is fine, as French has `ê` and Polish has `cz`. Here a word keeps
//! to one language, and changing language between words has a cost. Signs, digits and the letters
//! of scripts that have no model are scored by the pooled table.

use encoding_rs::*;

use super::families::{Context, EDGE, Family, LANES, Letter, Row};
use super::{BOUNDARY, Bits, Model, slot, surcharge};

/// For a word in another language than the last word of its script, on top of that language's prior.
const OTHER_LANGUAGE: Bits = 4.0;
/// For a word in another script than the word before it.
const OTHER_SCRIPT: Bits = 2.0;
/// For a language that is not written in the supposed charset, as Chinese is not in EUC-JP.
const OTHER_REGION: Bits = 12.0;

/// The languages that a kind of legacy charset was made for. `families.py` has the same bits.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Region(u8);

impl Region {
    /// Favours no language.
    pub const ANY: Self = Self(0);

    pub fn of(encoding: &'static Encoding) -> Self {
        let regions: [&[&Encoding]; 8] = [
            &[WINDOWS_1252, ISO_8859_15, MACINTOSH],
            &[WINDOWS_1250, ISO_8859_2, ISO_8859_16],
            &[WINDOWS_1254],
            &[WINDOWS_1257, ISO_8859_4, ISO_8859_13],
            &[EUC_KR],
            &[SHIFT_JIS, EUC_JP, ISO_2022_JP],
            &[GBK, GB18030],
            &[BIG5],
        ];
        regions.iter().position(|charsets| charsets.contains(&encoding)).map_or(Self::ANY, |bit| Self(1 << bit))
    }
}

/// The cost of a text's letters of one family, for each language that its last word may be in.
/// Costs are in halves of a bit.
struct Tally<'a> {
    family: &'a Family,
    priors: Row,
    costs: [u32; LANES],
}

impl<'a> Tally<'a> {
    fn new(family: &'a Family, region: Region) -> Self {
        let is_native = |regions: &u8| regions & region.0 != 0;
        let has_natives = family.regions.iter().any(is_native);
        let mut priors = [0; LANES];
        for (lane, regions) in family.regions.iter().enumerate() {
            let foreign = if has_natives && !is_native(regions) { halves(OTHER_REGION) } else { 0 };
            priors[lane] = u16::from(family.priors[lane]) + foreign;
        }
        Self { family, priors, costs: priors.map(u32::from) }
    }

    #[inline]
    fn add(&mut self, row: &Row) {
        for (cost, &more) in self.costs.iter_mut().zip(row) {
            *cost += u32::from(more);
        }
    }

    fn least(&self) -> u32 {
        self.costs[..self.family.languages].iter().copied().fold(u32::MAX, u32::min)
    }

    fn start_word(&mut self) {
        let switched = self.least() + u32::from(halves(OTHER_LANGUAGE));
        for (cost, &prior) in self.costs.iter_mut().zip(&self.priors) {
            *cost = (*cost).min(switched + u32::from(prior));
        }
    }
}

fn halves(bits: Bits) -> u16 {
    (2.0 * bits) as u16
}

/// The letters of a word so far.
#[derive(Clone, Copy)]
struct Word {
    family: u8,
    context: Context,
    case: Case,
}

#[derive(Clone, Copy)]
enum Case {
    Start,
    Small,
    OneCapital,
    Capitals,
}

impl Case {
    /// The case after one more letter, and what that letter's case costs.
    fn then(self, is_capital: bool) -> (Self, Bits) {
        match (self, is_capital) {
            (Self::Start, false) => (Self::Small, 0.75),
            (Self::Start, true) => (Self::OneCapital, 1.25),
            (Self::Small | Self::OneCapital, false) => (Self::Small, 0.0),
            (Self::Small, true) => (Self::OneCapital, 9.0),
            (Self::OneCapital, true) => (Self::Capitals, 3.5),
            (Self::Capitals, true) => (Self::Capitals, 0.0),
            (Self::Capitals, false) => (Self::Small, 8.0),
        }
    }
}

/// Takes a text a character at a time.
pub(super) struct Speller<'a> {
    model: &'a Model,
    region: Region,
    /// For each family that the text has had, with its number. That of the last word is last.
    tallies: Vec<(u8, Tally<'a>)>,
    /// The costs that are the same in every language.
    common: Bits,
    previous: char,
    word: Option<Word>,
}

impl<'a> Speller<'a> {
    pub fn new(model: &'a Model, region: Region) -> Self {
        Self { model, region, tallies: Vec::new(), common: 0.0, previous: BOUNDARY, word: None }
    }

    pub fn push(&mut self, next: char) {
        self.word = match (self.word, self.model.table().families.letter(next)) {
            (Some(word), Some(letter)) if word.family == letter.family => Some(self.spell(word, letter, next)),
            (_, Some(letter)) => Some(self.start_word(letter, next)),
            (Some(word), None) if is_boundary(next) => {
                let tally = self.tally();
                tally.add(&tally.family.costs(word.context, EDGE).0);
                self.common += surcharge(next);
                None
            }
            (_, None) => {
                self.common += self.model.bits(self.previous, next);
                None
            }
        };
        self.previous = next;
    }

    /// The cost of the text so far. It only grows.
    pub fn bits(&self) -> Bits {
        self.common + self.tallies.iter().map(|(_, tally)| tally.least()).sum::<u32>() as Bits / 2.0
    }

    /// The tally of the current word.
    fn tally(&mut self) -> &mut Tally<'a> {
        &mut self.tallies.last_mut().expect("a word has started").1
    }

    fn start_word(&mut self, letter: Letter, next: char) -> Word {
        let is_after_boundary = is_boundary(self.previous);
        match self.tallies.iter().position(|(family, _)| *family == letter.family) {
            Some(index) => {
                if index + 1 < self.tallies.len() && is_after_boundary {
                    self.common += OTHER_SCRIPT;
                }
                self.tallies[index..].rotate_left(1);
                self.tally().start_word();
            }
            None => {
                let family = &self.model.table().families.all[usize::from(letter.family)];
                self.tallies.push((letter.family, Tally::new(family, self.region)));
            }
        }
        let word = Word { family: letter.family, context: Context::after(EDGE), case: Case::Start };
        if is_after_boundary {
            return self.spell(word, letter, next);
        }
        // Only the pooled table knows what follows a sign, a digit or another script.
        self.common += self.model.bits(self.previous, next);
        Word { context: Context::after(letter.number), case: word.case.then(letter.is_capital).0, ..word }
    }

    #[inline]
    fn spell(&mut self, word: Word, letter: Letter, next: char) -> Word {
        let family = self.tally().family;
        let (mut costs, context) = family.costs(word.context, letter.number);
        let (case, case_bits) = word.case.then(letter.is_capital);
        if family.has_capitals {
            self.common += case_bits;
        } else if family.borrowing[0] < u8::MAX && !is_boundary(self.previous) {
            self.borrow(&mut costs, family, next);
        }
        self.tally().add(&costs);
        Word { context, case, ..word }
    }

    /// Chinese, Japanese and Korean have too many pairs to list twice, so they use those of the pooled table.
    fn borrow(&self, costs: &mut Row, family: &Family, next: char) {
        let Some(pooled) = self.model.listed_bits(self.previous, next) else { return };
        for (cost, &borrowing) in costs.iter_mut().zip(family.borrowing) {
            *cost = (*cost).min(halves(pooled) + u16::from(borrowing));
        }
    }
}

fn is_boundary(character: char) -> bool {
    slot(character) == BOUNDARY as usize
}
