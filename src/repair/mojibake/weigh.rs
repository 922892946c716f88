//! Turns a path of the lattice into odds: a weighted sum of what speaks for it and against it.

use super::Codepage::{self, Cp437, Cp850, Cp852, Cp949, Utf8, Windows1250, Windows1252};
use super::mistakes::{is_between_kin, passes_for_words};
use super::path::{Fate, Path};
use super::suspicion::{is_latin_letter, is_letter};
use super::weights::weight;
use super::{Mistake, SURE};
use crate::charset::model::Bits;
use crate::repair::Step;
use crate::repair::glyph::{Glyph, LOST};
use crate::repair::hangul::is_syllable;

/// What stands in for [`SURE`] when a reading gives nothing back but U+FFFD, when the text could be rare ideographs,
/// when a reading gives one character, and when the text is a jumble of signs and accents.
const SURE_OF_A_LOSS: Bits = 8.0;
const SURE_OF_IDEOGRAPHS: Bits = 3.5;
const SURE_OF_ONE_CHARACTER: Bits = 1.25;
const SURE_OF_A_JUMBLE: Bits = 0.0;

/// The cost of supposing that a text is no language at all, as a list of letters or a key is.
const NOISE: Bits = 22.0;
/// The cost of each sign in a row such as `¼½¾` or `×÷±¬`, and of supposing that the row is words instead.
const SIGN: Bits = 7.0;
const SIGNS_FOR_WORDS: Bits = 6.0;

/// About how many bits a reading has to save to gain one bit of odds.
pub(super) const SAVING_FOR_A_BIT: Bits = 1.6;

/// Something that speaks for a reading or against it. `weights.rs` says how much.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Factor {
    /// Each bit that the pooled table saves.
    Saving,
    /// Each further bit that the models of single languages save.
    Spelling,
    /// Each of the first bits that both save, once more. How soon a saving is telling depends on the mistake.
    FirstBits(Kind),
    /// The charset that the text was read in.
    Reader(Codepage),
    /// The charset that it was written in.
    Writer(Codepage),
    /// Both are for Latin letters.
    Kin,
    /// Both are East Asian, so nearly any text of one is valid in the other.
    BothWide,
    /// windows-1252 was read as Latin-1, whose controls no sound text has.
    ControlsForPunctuation,
    /// Each character that comes back from a pair of legacy bytes, or from one.
    FromPair,
    FromByte,
    /// Each that comes back from a byte of another Latin charset.
    FromKin,
    /// All that a single-byte charset could have written is valid UTF-8.
    AllValidUtf8,
    /// It gives U+FFFD back whole, as `锟斤拷` does.
    GivesReplacement,
    /// U+FFFD shows that a CP949 decoder did fail, and a syllable comes back.
    ProvenFailure,
    /// No character comes back for certain.
    NothingCertain,
    /// It changes a single letter of a line with sound signs, which the same mistake would have broken.
    LoneAmongSigns,
    /// It makes one character of two, which may be a face or a formula, by a rare mistake.
    LoneCharacter,
    /// It changes a single ideograph or syllable, which may be a rare word.
    LoneIdeograph,
    /// Ideographs give two-byte UTF-8, as many do by chance.
    PairsForPairs,
    /// It changes nothing but signs, which may be units or the marks of footnotes.
    OnlySigns,
    /// A legacy charset explains only a part of what the decoder could have written.
    Partial,
    /// The same for UTF-8.
    PartialUtf8,
    /// Most of the UTF-8 is lost, where that is unusual.
    MostlyLost,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    ReadAsWide,
    BetweenKin,
    FromUtf8,
    FromLegacy,
}

impl Kind {
    fn of(mistake: Mistake) -> Self {
        match mistake {
            _ if mistake.read.is_double_byte() => Self::ReadAsWide,
            _ if is_between_kin(mistake) => Self::BetweenKin,
            Mistake { written: Utf8, .. } => Self::FromUtf8,
            _ => Self::FromLegacy,
        }
    }
}

/// A text with one mistake undone.
#[derive(Clone)]
pub(in crate::repair) struct Rereading {
    pub glyphs: Vec<Glyph>,
    pub step: Step,
    pub mistake: Mistake,
    /// What was weighed, with how much of each there is.
    pub factors: Vec<(Factor, Bits)>,
    /// The odds in bits that this is the text that was meant, against the text as it stood.
    pub odds: Bits,
    /// What the odds would gain if this text turned out to be mojibake too.
    pub hope: Bits,
    /// The part of the odds that comes from characters that recur, and so are no new evidence.
    pub repeated: Bits,
    /// The odds that it needs to be taken.
    pub bar: Bits,
    pub shape: Shape,
    /// The words that it leaves, though the same decoder could have written them.
    pub leftover: String,
    /// Whether the text has characters that its decoder cannot have written.
    pub skips_foreign: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::repair) enum Shape {
    /// It reads better than random bytes.
    Language,
    /// It does not, so the text may be in a charset that was not tried.
    Noise,
    /// The text as it stands is a kind that is never changed unasked.
    Protected,
}

pub(super) fn total(factors: &[(Factor, Bits)]) -> Bits {
    factors.iter().map(|&(factor, amount)| weight(factor) * amount).sum()
}

/// The factors of the bits that a reading saves.
pub(super) fn savings(mistake: Mistake, saving: Bits, spelling: Bits) -> [(Factor, Bits); 3] {
    const FIRST: Bits = 24.0;
    let first = (saving + spelling).clamp(-FIRST, FIRST);
    [(Factor::Saving, saving), (Factor::Spelling, spelling), (Factor::FirstBits(Kind::of(mistake)), first)]
}

/// What speaks against a mistake whatever the text.
pub(super) fn rarity(mistake: Mistake) -> impl Iterator<Item = Factor> {
    let Mistake { written, read } = mistake;
    let is_pair = written != read;
    let factors = [
        (Factor::Reader(read), is_pair),
        (Factor::Writer(written), is_pair),
        (Factor::ControlsForPunctuation, !is_pair),
        (Factor::Kin, is_between_kin(mistake)),
        (Factor::BothWide, written.is_double_byte() && read.is_double_byte()),
    ];
    factors.into_iter().filter_map(|(factor, applies)| applies.then_some(factor))
}

/// Whether a path is no reading at all.
pub(super) fn is_idle(path: &Path, text: &[Glyph], mistake: Mistake) -> bool {
    let Mistake { written, read } = mistake;
    // `Mělnìk` has a letter that windows-1252 lacks, so it was not read in that.
    let is_foreign_letter = |(&fate, glyph): (&Fate, &Glyph)| fate == Fate::Foreign && is_latin_letter(glyph.character);
    if is_between_kin(mistake) && path.fates.iter().zip(text).any(is_foreign_letter) {
        return true;
    }
    // The East Asian charsets all have the same signs, in different orders.
    let swaps_signs = written != Utf8 && read.is_double_byte() && !path.certain.iter().copied().any(is_letter);
    // Only UTF-8 shows where its lost characters were.
    let is_guesswork = written != Utf8 && path.lost >= path.certain.len();
    path.certain.len() + path.lost == 0 || swaps_signs || is_guesswork
}

/// The factor that counts each character that comes back. Almost any bytes are valid in a legacy charset.
pub(super) fn source(mistake: Mistake) -> Option<Factor> {
    match mistake.written {
        written if written == mistake.read || written == Utf8 => None,
        _ if is_between_kin(mistake) => Some(Factor::FromKin),
        written if written.is_double_byte() => Some(Factor::FromPair),
        _ => Some(Factor::FromByte),
    }
}

/// The factors of what a path changes in `text`, and of what it leaves.
pub(super) fn changes(path: &Path, text: &[Glyph], mistake: Mistake) -> Vec<(Factor, Bits)> {
    let Mistake { written, read } = mistake;
    let mut factors = Vec::new();
    if written == read {
        return factors;
    }
    let has_failed = (written, read) == (Utf8, Cp949)
        && text.iter().any(|glyph| glyph.character == LOST)
        && path.certain.iter().copied().any(is_syllable);
    let is_all_valid = written == Utf8 && !read.is_double_byte() && path.lost == 0 && path.spared.is_empty();
    factors.extend(is_all_valid.then_some((Factor::AllValidUtf8, 1.0)));
    factors.extend(path.certain.contains(&LOST).then_some((Factor::GivesReplacement, 1.0)));
    factors.extend(has_failed.then_some((Factor::ProvenFailure, 1.0)));
    factors.extend((!path.has_more_than_signs).then_some((Factor::OnlySigns, 1.0)));
    factors.extend(chance(path, mistake).map(|factor| (factor, 1.0)));
    factors
}

/// The kind of reading, if it is one that sound text often gives by chance.
fn chance(path: &Path, Mistake { written, read }: Mistake) -> Option<Factor> {
    let is_sign = |character: &char| !character.is_alphabetic() && !character.is_whitespace();
    let is_two_bytes = |character: &char| matches!(character, '\u{250}'..='\u{7FF}');
    let is_mostly_lost = path.lost > path.certain.len();
    let is_partial = !path.spared.is_empty();
    Some(match path.certain[..] {
        ['À'..='\u{7FF}'] if is_partial && path.spared.iter().all(is_sign) => Factor::LoneAmongSigns,
        ['\u{180}'..=char::MAX] if read.is_double_byte() && path.lost == 0 => Factor::LoneIdeograph,
        _ if written != Utf8 && is_partial => Factor::Partial,
        // Only of CP949 is it common to find UTF-8 with so little left.
        _ if is_mostly_lost && (is_partial || (read.is_double_byte() && read != Cp949)) => Factor::MostlyLost,
        [] => Factor::NothingCertain,
        [only] if read != Windows1252 && (is_sign(&only) || written.is_double_byte()) => Factor::LoneCharacter,
        _ if read.is_double_byte() && written == Utf8 && path.certain.iter().all(is_two_bytes) => Factor::PairsForPairs,
        _ if is_partial => Factor::PartialUtf8,
        _ => return None,
    })
}

/// The share of the changed characters that repeat an earlier one. Among other Latin letters, it is half new.
pub(super) fn repeated_share(path: &Path) -> Bits {
    let mut distinct: Vec<_> = path.certain.iter().zip(&path.words).collect();
    distinct.sort_unstable();
    distinct.dedup();
    let in_words = distinct.len();
    distinct.dedup_by_key(|(character, _)| *character);
    let in_words = if path.has_changes_in_words { in_words } else { distinct.len() };
    let new = (in_words + distinct.len()) as Bits / 2.0;
    (path.certain.len() as Bits - new) / (path.certain.len() + path.lost) as Bits
}

/// The odds that a reading needs to be taken, which are higher where sound text comes close.
pub(super) fn bar(path: &Path, mistake: Mistake) -> Bits {
    let Some(first) = path.certain.first() else { return SURE_OF_A_LOSS };
    // `¿É` is 可 in GBK, and `кБ` is 魔 in EUC-JP.
    let is_lone =
        path.certain.iter().all(|character| character == first) && (mistake.written != Utf8 || !path.has_signs);
    match mistake {
        _ if mistake.read.is_double_byte() => SURE_OF_IDEOGRAPHS,
        _ if passes_for_words(mistake) => SURE,
        _ if is_lone && !path.has_signs => SURE,
        _ if is_lone => SURE_OF_ONE_CHARACTER,
        _ => SURE_OF_A_JUMBLE,
    }
}

/// `prior` is the odds of the mistake before the text is seen.
pub(super) fn shape(path: &Path, mistake: Mistake, prior: Bits) -> Shape {
    let rarity = -prior * SAVING_FOR_A_BIT;
    // Making `pàypal.com` of a forged name would hide the very letter that matters.
    if !path.has_more_than_lookalikes && mistake.read != Windows1252 {
        return Shape::Protected;
    }
    if is_between_kin(mistake) && path.has_changes_in_words {
        return Shape::Language;
    }
    let is_unit = path.certain.len() == 1 && mistake.written.is_double_byte() && !path.has_more_than_units;
    if !path.has_more_than_signs || is_unit {
        // Two signs, as in `3×£5` or `°C`, are too few to tell, unless most lines around them are garbled.
        let is_enough = path.certain.len() >= 2 || prior > 0.0;
        let cost = if prior > 0.0 { rarity.max(-SIGNS_FOR_WORDS / 2.0) } else { SIGNS_FOR_WORDS };
        let is_word = path.certain_bits + cost < SIGN * path.certain_bytes as Bits;
        return if is_enough && is_word { Shape::Language } else { Shape::Protected };
    }
    let per_byte = match mistake.written {
        Utf8 | Windows1252 => 10.0,
        // A letter with an accent costs more than a letter of an alphabet that has no others.
        Windows1250 | Cp437 | Cp850 | Cp852 if path.has_changes_in_words => 11.5,
        written if written.is_double_byte() => 7.5,
        _ => 7.0,
    };
    if path.certain_bits + rarity < NOISE + per_byte * path.certain_bytes as Bits {
        Shape::Language
    } else {
        Shape::Noise
    }
}
