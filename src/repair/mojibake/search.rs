//! Tries each pair of charsets on a text.

use std::cell::{LazyCell, OnceCell};
use std::ops::{ControlFlow, Range};

use super::Codepage::{self, Latin1, Utf8, Windows1250, Windows1252};
use super::lattice::{Lattice, Sparing};
use super::mistakes::{QUIET, READERS, is_between_kin};
use super::path::{Fate, Path, has_parts};
use super::probe::Probe;
use super::stream::{self, Byte, Slot, View, is_placeholder};
use super::suspicion::{SUSPICIOUS, bits_in_context, may_be_quietly_wrong, odd_parts, oddness};
use super::weigh::{self, Factor, Rereading, Shape};
use super::weights::weight;
use super::{DOUBTFUL, Misreadings, Mistake, SURE, WIDESPREAD, wide};
use crate::charset::model::{BOUNDARY, Bits, Model, Region};
use crate::repair::Step;
use crate::repair::glyph::Glyph;

/// A mistake is tried on a text whose oddness falls short of the mistake's rarity by at most this.
const SLACK: Bits = 2.0;
/// For a decoder that writes `?` for each byte, which is rare.
const QUESTION_MARK_A_BYTE: Bits = 8.0;
/// If some of a text is misread UTF-8 and all of it is valid as that, all is read again unless that costs this much more.
const ALL_VALID: Bits = 10.0;
/// A reading that is this far behind the best one is no rival.
const OUT_OF_REACH: Bits = 10.0;
/// The models of single languages seldom save more than this for a text, and this for each byte.
const MOST_SPELLING: (Bits, Bits) = (10.0, 2.5);
/// The models of single languages are not asked about convincing UTF-8 that saves this much.
const BEYOND_DOUBT: Bits = 32.0;
/// Text that costs less than this much a byte is hardly ever a wrong reading.
const FLUENT: Bits = 4.6;
/// The same when most other lines have the mistake.
const FLUENT_IF_USUAL: Bits = 6.0;
/// However many lines have a mistake, a line that it makes less likely than by this is not changed.
const LEEWAY: Bits = 2.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Effort {
    /// Stop at a reading that leaves no doubt, and skip those that cannot matter.
    Enough,
    /// Find every reading whose odds are above this.
    DownTo(Bits),
}

/// The readings of `whole` with one mistake undone, in no order.
pub(super) fn search(model: &Model, learned: &Misreadings, whole: &[Glyph], effort: Effort) -> Vec<Rereading> {
    let Some(range) = beyond_ascii(whole) else { return Vec::new() };
    let text = &whole[range.clone()];
    let given = given_costs(model, text);
    let mut search = Search {
        model,
        learned,
        effort,
        text,
        given: &given,
        given_cost: given.iter().sum(),
        has_parts: has_parts(text),
        given_spelling: OnceCell::new(),
        lattice: Lattice::new(model, text, &given),
        found: Vec::new(),
        best: Bits::NEG_INFINITY,
    };
    if search.try_widespread().is_continue() && search.try_others().is_continue() {
        search.found.extend(wide::rereadings(model, text));
    }
    for reading in &mut search.found {
        reading.glyphs = [&whole[..range.start], &reading.glyphs, &whole[range.end..]].concat();
    }
    search.found
}

/// `text` with `mistake` undone in every word that can have had it, or `None` if none can.
pub(super) fn force(model: &Model, text: &[Glyph], mistake: Mistake) -> Option<Vec<Glyph>> {
    let given = given_costs(model, text);
    let mut lattice = Lattice::new(model, text, &given);
    let slots = match mistake.written {
        Utf8 => solve_as_utf8(&mut lattice, text, mistake, Sparing::Costly).0,
        _ => stream::slots(text, mistake.read, View::Legacy),
    };
    lattice.solve(&slots, mistake, Sparing::Costly);
    let step = Step::Misread { written: mistake.written, read: exact_reader(mistake.read, text) };
    let (path, _) = lattice.path_of_whole_words(&slots, mistake, step, Sparing::Costly);
    (path.certain.len() + path.lost > 0).then_some(path.glyphs)
}

struct Search<'a> {
    model: &'a Model,
    learned: &'a Misreadings,
    effort: Effort,
    text: &'a [Glyph],
    /// The cost of each glyph as it stands, and of the text's end.
    given: &'a [Bits],
    given_cost: Bits,
    has_parts: bool,
    given_spelling: OnceCell<Bits>,
    lattice: Lattice<'a>,
    found: Vec<Rereading>,
    /// The best odds so far.
    best: Bits,
}

impl Search<'_> {
    /// Tries the mistakes that many other lines have. Breaks if one of them settles the text.
    fn try_widespread(&mut self) -> ControlFlow<()> {
        let mut flow = ControlFlow::Continue(());
        for (mistake, _) in self.learned.all().filter(|&(_, odds)| odds > WIDESPREAD) {
            let slots = LazyCell::new(|| stream::slots(self.text, mistake.read, View::Legacy));
            if self.try_one(mistake, &slots).is_break() {
                flow = ControlFlow::Break(());
            }
        }
        flow
    }

    fn try_others(&mut self) -> ControlFlow<()> {
        let text = self.text;
        let odd = odd_parts(self.model, text);
        let odd_costs = given_costs(self.model, &odd);
        let mut probe = (3 * odd.len() < 2 * text.len()).then(|| Probe::new(self.model, &odd, &odd_costs));
        for (read, writers) in READERS {
            let oddness =
                if probe.is_some() { oddness(&odd, &odd_costs, read) } else { oddness(text, self.given, read) };
            if oddness < SUSPICIOUS && read != Windows1252 {
                continue;
            }
            let slots = LazyCell::new(|| stream::slots(text, read, View::Legacy));
            for &written in writers.into_iter().flatten() {
                let mistake = Mistake { written, read };
                let mut is_promising =
                    || QUIET.contains(&mistake) || probe.as_mut().is_none_or(|probe| probe.is_promising(mistake));
                if self.is_worth_trying(mistake, oddness) && is_promising() {
                    self.try_one(mistake, &slots)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn is_worth_trying(&self, mistake: Mistake, oddness: Bits) -> bool {
        if self.learned.odds(mistake).is_some_and(|odds| odds > WIDESPREAD) {
            return false;
        }
        if mistake.written == mistake.read && exact_reader(mistake.read, self.text) != Latin1 {
            return false;
        }
        if QUIET.contains(&mistake) {
            return may_be_quietly_wrong(self.model, characters(self.text), &[mistake]);
        }
        // Once any reading is likely, the rare ones are its rivals.
        let is_thorough = self.effort != Effort::Enough || self.best > DOUBTFUL;
        let at_most = || {
            let first_character = weigh::source(mistake).map_or(0.0, weight);
            weigh::total(&weigh::savings(mistake, oddness + SLACK, 0.0)) + first_character + self.prior(mistake)
        };
        oddness >= SUSPICIOUS && (is_thorough || at_most() > 0.0)
    }

    /// Whether most lines that could have the mistake have had it.
    fn is_usual(&self, mistake: Mistake) -> bool {
        self.learned.odds(mistake).is_some_and(|odds| odds > 0.0)
    }

    /// The odds of a mistake before the text is seen.
    fn prior(&self, mistake: Mistake) -> Bits {
        let usual: Bits = weigh::rarity(mistake).map(weight).sum();
        self.learned.odds(mistake).map_or(usual, |odds| odds.min(SURE + LEEWAY).max(usual))
    }

    /// Breaks if the reading explains so much so well that no other mistake need be tried.
    fn try_one(
        &mut self,
        mistake: Mistake,
        legacy: &LazyCell<Vec<Slot>, impl FnOnce() -> Vec<Slot>>,
    ) -> ControlFlow<()> {
        if mistake.written == Utf8 {
            let (slots, cost) = solve_as_utf8(&mut self.lattice, self.text, mistake, Sparing::Free);
            if !mistake.read.is_double_byte() && cost < self.given_cost && self.lattice.spares_any(&slots) {
                let whole_cost = self.lattice.solve(&slots, mistake, Sparing::Never);
                if whole_cost < cost + ALL_VALID {
                    return self.consider(mistake, &slots, Sparing::Never, whole_cost);
                }
                self.lattice.solve(&slots, mistake, Sparing::Free);
            }
            return self.consider(mistake, &slots, Sparing::Free, cost);
        }
        // The pooled table would leave the odd letter of a rare name, so all of the text is a reading too.
        let cost = self.lattice.solve(legacy, mistake, Sparing::Never);
        self.consider(mistake, legacy, Sparing::Never, cost)?;
        if is_between_kin(mistake) || !self.has_parts {
            return ControlFlow::Continue(());
        }
        let free_cost = self.lattice.solve(legacy, mistake, Sparing::Free);
        if free_cost < cost {
            self.consider(mistake, legacy, Sparing::Free, free_cost)
        } else {
            ControlFlow::Continue(())
        }
    }

    /// Weighs the path that the lattice holds, which has this `cost`.
    fn consider(&mut self, mistake: Mistake, slots: &[Slot], sparing: Sparing, cost: Bits) -> ControlFlow<()> {
        let given_cost = self.given_cost;
        let keeps_all = sparing == Sparing::Free && cost >= given_cost;
        if keeps_all || cost.is_infinite() {
            return ControlFlow::Continue(());
        }
        let prior = self.prior(mistake);
        let least = match self.effort {
            Effort::Enough => DOUBTFUL.max(self.best - OUT_OF_REACH),
            Effort::DownTo(least) => least,
        };
        let high_bytes = slots.iter().filter(|slot| matches!(slot.byte, Byte::Known(0x80..))).count();
        let most_spelling = MOST_SPELLING.0 + MOST_SPELLING.1 * high_bytes as Bits;
        let at_most = weigh::total(&weigh::savings(mistake, given_cost - cost, most_spelling)) + prior;
        // UTF-8 may hide a further mistake, which would add to its odds.
        if at_most < if mistake.written == Utf8 { least.min(DOUBTFUL) } else { least } {
            return ControlFlow::Continue(());
        }

        let step = Step::Misread { written: mistake.written, read: exact_reader(mistake.read, self.text) };
        let (path, cost) = self.lattice.path_of_whole_words(slots, mistake, step, sparing);
        if weigh::is_idle(&path, self.text, mistake) {
            return ControlFlow::Continue(());
        }
        let is_convincing = self.is_convincing(&path, mistake);
        let reading = self.weigh(path, mistake, step, given_cost - cost, is_convincing);
        let settles = is_convincing && reading.shape == Shape::Language && reading.odds - reading.repeated > 3.0 * SURE;
        if reading.shape != Shape::Protected {
            self.best = self.best.max(reading.odds);
        }
        if reading.odds > least || (reading.hope > 0.0 && reading.odds + reading.hope > DOUBTFUL) {
            self.found.push(reading);
        }
        if settles && self.effort == Effort::Enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn weigh(&self, path: Path, mistake: Mistake, step: Step, saving: Bits, is_convincing: bool) -> Rereading {
        let is_beyond_doubt = is_convincing && saving - path.hope > BEYOND_DOUBT && self.effort == Effort::Enough;
        let spelling =
            if is_beyond_doubt && mistake.written == Utf8 { 0.0 } else { self.spelling_saved(&path, mistake) };
        let mut factors = weigh::savings(mistake, saving - path.hope, spelling).to_vec();
        // Letters like these are common in sound text, but not in an input whose other lines have the mistake.
        let is_expected = is_between_kin(mistake) && path.has_changes_in_words && self.is_usual(mistake);
        if !is_expected {
            factors.extend(weigh::source(mistake).map(|factor| (factor, path.certain.len() as Bits)));
        }
        let gain = weigh::total(&factors);
        if !is_expected {
            factors.extend(weigh::changes(&path, self.text, mistake));
        }
        let prior = self.prior(mistake);
        let odds = weigh::total(&factors) + prior;
        factors.extend(weigh::rarity(mistake).map(|factor| (factor, 1.0)));
        let explains_most = path.spared.len() <= path.certain.len() + path.lost;
        Rereading {
            step,
            mistake,
            factors,
            odds,
            hope: if explains_most { weight(Factor::Saving) * path.hope } else { 0.0 },
            repeated: gain.max(0.0) * weigh::repeated_share(&path),
            bar: weigh::bar(&path, mistake),
            shape: weigh::shape(&path, mistake, prior),
            skips_foreign: path.fates.contains(&Fate::Foreign),
            leftover: path.leftover,
            glyphs: path.glyphs,
        }
    }

    fn spelling_saved(&self, path: &Path, mistake: Mistake) -> Bits {
        let given = *self.given_spelling.get_or_init(|| spelling(self.model, self.text, Region::ANY));
        spelling(self.model, &path.glyphs, mistake.written.region()) - given
    }

    fn is_convincing(&self, path: &Path, mistake: Mistake) -> bool {
        let bytes = path.certain_bytes;
        let is_usual = self.is_usual(mistake);
        match mistake.written {
            _ if !path.spared.is_empty() => false,
            // ISO-8859-2 has most letters where windows-1250 has them.
            Utf8 if mistake.read == Windows1250 && !is_usual => false,
            Utf8 if path.lost == 0 => bytes >= 6 || mistake.read == Windows1252,
            Utf8 if is_usual => bytes > 0 && path.certain_bits < FLUENT_IF_USUAL * bytes as Bits,
            Utf8 => bytes >= 6 && path.certain_bits < FLUENT * bytes as Bits,
            _ if is_usual => is_between_kin(mistake) || path.certain_bits < FLUENT_IF_USUAL * bytes as Bits,
            _ => bytes >= 12 && path.certain_bits < FLUENT * bytes as Bits && !is_between_kin(mistake),
        }
    }
}

fn characters(text: &[Glyph]) -> impl Iterator<Item = char> + Clone {
    text.iter().map(|glyph| glyph.character)
}

/// The cost of each glyph as it stands, and of the text's end.
fn given_costs(model: &Model, text: &[Glyph]) -> Vec<Bits> {
    let pairs = [BOUNDARY].into_iter().chain(characters(text)).zip(characters(text).chain([BOUNDARY]));
    pairs.map(|(previous, next)| bits_in_context(model, previous, next)).collect()
}

/// How many bits less a text costs in its own languages than in the pooled table.
pub(super) fn spelling(model: &Model, text: &[Glyph], region: Region) -> Bits {
    model.pooled_bits(characters(text)) - model.bits_in_region(characters(text), region)
}

/// Solves for UTF-8 with placeholders seen in the cheaper way, and gives those bytes and their cost.
pub(super) fn solve_as_utf8(
    lattice: &mut Lattice,
    text: &[Glyph],
    mistake: Mistake,
    sparing: Sparing,
) -> (Vec<Slot>, Bits) {
    let read = mistake.read;
    let mut solve = |view| {
        let slots = stream::slots(text, read, view);
        let cost = lattice.solve(&slots, mistake, sparing);
        (slots, cost)
    };
    let bytes = solve(View::LostBytes);
    let doubt = match characters(text).filter(|&character| is_placeholder(character, read)).max() {
        Some('?') if read.is_double_byte() => QUESTION_MARK_A_BYTE,
        Some(_) if read.is_double_byte() => 0.0,
        _ => return bytes,
    };
    let pairs = solve(View::LostPairs);
    // The lattice must be left holding the path that won.
    if bytes.1 + doubt < pairs.1 { solve(View::LostBytes) } else { pairs }
}

/// The part of a text that a wrong charset can have touched, with the words around it, which show its language.
fn beyond_ascii(text: &[Glyph]) -> Option<Range<usize>> {
    const AROUND: usize = 24;
    let is_beyond = |glyph: &Glyph| !glyph.character.is_ascii();
    let first = text.iter().position(is_beyond)?;
    let last = text.iter().rposition(is_beyond)?;
    let is_plain = |glyph: &Glyph| !matches!(glyph.character, '?' | '_' | ' ');
    let start = text[..first].iter().rposition(is_plain).unwrap_or(0);
    let end = text[last + 1..].iter().position(is_plain).map_or(text.len(), |plain| last + plain + 3).min(text.len());
    let is_prose = |glyph: &&Glyph| glyph.character.is_ascii_alphabetic() || matches!(glyph.character, ' ' | '\'');
    let before = text[..start].iter().rev().take(AROUND).take_while(is_prose).count();
    let after = text[end..].iter().take(AROUND).take_while(is_prose).count();
    Some(start - before..end + after)
}

/// Latin-1 has controls where windows-1252 has punctuation.
pub(super) fn exact_reader(read: Codepage, text: &[Glyph]) -> Codepage {
    let is_latin1 = |glyph: &Glyph| {
        u8::try_from(glyph.character).is_ok_and(|byte| read.table().single(byte) != Some(glyph.character))
    };
    if read == Windows1252 && text.iter().any(is_latin1) { Latin1 } else { read }
}
