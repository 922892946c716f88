//! Tests one suspected mistake: finds the cheapest way through a text when each stretch of it may
//! be either kept or read again. This is the Viterbi algorithm over the text's bytes.

use super::moves::{Move, Moves};
use super::path::{Fate, Path};
use super::stream::{Byte, Slot};
use super::suspicion::{LOSS, bits_in_context, is_latin1_sign, is_letter, passes_for_ascii};
use super::{Codepage, Gap, Mistake};
use crate::charset::model::{BOUNDARY, Bits, Model, foreign_bits};
use crate::repair::Step;
use crate::repair::glyph::Glyph;

/// For going from sound to broken text, or back, where ASCII stands between them and where not.
const SWITCH_AT_ASCII: Bits = 4.0;
const SWITCH_IN_WORD: Bits = 16.0;
/// Almost any bytes are valid in a legacy charset, so each character has to earn its place.
const LEGACY_TOLL: Bits = 1.5;
/// For a true `?` in a stretch where most are placeholders.
const TRUE_QUESTION_MARK: Bits = 5.0;
/// A path this far behind another at the same place is given up.
const BEAM: Bits = 10.0;
/// A reading is given up when it is this far behind the text as it stands.
const HOPELESS: Bits = 24.0;

/// The most that UTF-8 is charged for a character of windows-1252, which may be mojibake in turn.
const INNER_MOJIBAKE: Bits = 12.0;

/// What the search charges for a character that was `written` in a charset and whose own cost is `bits`.
fn hopeful_bits(bits: Bits, character: char, written: Codepage) -> Bits {
    match written {
        Codepage::Utf8 if character <= '™' && Codepage::Windows1252.table().code(character).is_some() => {
            bits.min(INNER_MOJIBAKE)
        }
        Codepage::Utf8 => bits,
        _ => bits + LEGACY_TOLL + written.encoding().map_or(0.0, |encoding| foreign_bits(encoding, character)),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Sound,
    Broken,
}

/// The cheapest known way to reach a slot in one state.
#[derive(Clone, Copy)]
struct Node {
    cost: Bits,
    last: char,
    from: (u32, State),
    /// The move that led here, or `None` if a glyph was kept.
    reread: Option<(Option<char>, Option<Gap>)>,
}

const UNREACHED: Node = Node { cost: Bits::INFINITY, last: BOUNDARY, from: (0, State::Sound), reread: None };

/// Whether a path may keep a glyph that the decoder could have written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sparing {
    Free,
    /// Only where its bytes are not valid.
    Costly,
    Never,
}

impl Sparing {
    fn bits(self) -> Bits {
        match self {
            Self::Free => 0.0,
            Self::Costly => 100.0,
            Self::Never => Bits::INFINITY,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Order {
    Keep,
    Reread,
}

pub(super) struct Lattice<'a> {
    model: &'a Model,
    text: &'a [Glyph],
    /// The cost of each glyph as it stands.
    given: &'a [Bits],
    nodes: Vec<[Node; 2]>,
    moves: Vec<Move>,
    /// For each glyph, what must become of it. Empty if all are free.
    orders: Vec<Option<Order>>,
}

impl<'a> Lattice<'a> {
    pub fn new(model: &'a Model, text: &'a [Glyph], given: &'a [Bits]) -> Self {
        Self { model, text, given, nodes: Vec::new(), moves: Vec::new(), orders: Vec::new() }
    }

    /// The cost of the cheapest path through `slots`, supposing `mistake`. It is infinite if there is none.
    pub fn solve(&mut self, slots: &[Slot], mistake: Mistake, sparing: Sparing) -> Bits {
        self.nodes.clear();
        self.nodes.resize(slots.len() + 1, [UNREACHED; 2]);
        self.nodes[0] = [Node { cost: 0.0, ..UNREACHED }; 2];
        let moves = Moves { model: self.model, text: self.text, written: mistake.written, read: mistake.read };
        let mut as_it_stands = 0.0;
        for (at, slot) in slots.iter().enumerate() {
            if sparing == Sparing::Never && slot.is_first {
                // No move is longer than a pair of surrogates, which has six bytes.
                if self.nodes[at..].iter().take(6).flatten().all(|node| node.cost > as_it_stands + HOPELESS) {
                    return Bits::INFINITY;
                }
                as_it_stands += self.given[slot.glyph];
            }
            let is_ascii = slot.is_first && self.text[slot.glyph].character.is_ascii();
            let order = self.orders.get(slot.glyph).copied().flatten();
            let sparing = if order == Some(Order::Reread) { Sparing::Never } else { sparing };
            if slot.is_first {
                self.keep(slots, at, if matches!(slot.byte, Byte::Known(0x80..)) { sparing.bits() } else { 0.0 });
            }
            if (!is_ascii || slot.byte == Byte::Rejected) && order != Some(Order::Keep) {
                self.reread(slots, at, &moves);
            }
        }
        self.end().1
    }

    /// The path that was last solved for and its cost, or if that leaves a word half done, the
    /// cheapest that keeps all of the word or none of it.
    pub fn path_of_whole_words(
        &mut self,
        slots: &[Slot],
        mistake: Mistake,
        step: Step,
        sparing: Sparing,
    ) -> (Path, Bits) {
        let is_utf8 = mistake.written == Codepage::Utf8;
        let mut path = self.path(slots, mistake.written, step);
        // Where a decoder lost bytes, the edges of a word are not known.
        let may_be_partial = path.spared.is_empty() || (is_utf8 && mistake.read.is_double_byte());
        let half_done = if may_be_partial { Vec::new() } else { path.half_done_words(self.text, is_utf8) };
        if !half_done.is_empty() {
            let mut solve = |order| {
                self.orders.resize(self.text.len(), None);
                half_done.iter().for_each(|word| self.orders[word.clone()].fill(Some(order)));
                self.solve(slots, mistake, sparing)
            };
            // The lattice must be left holding the path that won.
            if solve(Order::Reread) < solve(Order::Keep) {
                solve(Order::Reread);
            }
            self.orders.clear();
            path = self.path(slots, mistake.written, step);
        }
        if !path.spared.is_empty() {
            path.collect_leftover(self.text);
        }
        (path, self.end().1)
    }

    /// Whether the path that was last solved for keeps a glyph that the decoder could have written.
    pub fn spares_any(&self, slots: &[Slot]) -> bool {
        let mut end = slots.len();
        let mut state = self.end().0;
        while end > 0 {
            let node = self.nodes[end][state as usize];
            end = node.from.0 as usize;
            state = node.from.1;
            if node.reread.is_none() && matches!(slots[end].byte, Byte::Known(0x80..)) {
                return true;
            }
        }
        false
    }

    /// The state that the cheapest path ends in, and its cost.
    fn end(&self) -> (State, Bits) {
        let cost = |node: Node| node.cost + bits_in_context(self.model, node.last, BOUNDARY);
        let [sound, broken] = self.nodes[self.nodes.len() - 1].map(cost);
        if broken < sound { (State::Broken, broken) } else { (State::Sound, sound) }
    }

    fn switch(&self, slot: &Slot) -> Bits {
        let is_after_ascii = self.text[..slot.glyph].last().is_none_or(|glyph| glyph.character.is_ascii());
        match (slot.is_first, is_after_ascii) {
            (false, _) => Bits::INFINITY,
            (true, true) => SWITCH_AT_ASCII,
            (true, false) => SWITCH_IN_WORD,
        }
    }

    /// Keeps the glyph that starts at slot `at`. ASCII is at home in both states.
    fn keep(&mut self, slots: &[Slot], at: usize, penalty: Bits) {
        let slot = &slots[at];
        let character = self.text[slot.glyph].character;
        let previous = self.text[..slot.glyph].last().map_or(BOUNDARY, |glyph| glyph.character);
        let next = at + 1 + usize::from(slots.get(at + 1).is_some_and(|slot| !slot.is_first));
        for state in [State::Sound, State::Broken] {
            let Node { mut cost, last, .. } = self.nodes[at][state as usize];
            cost += penalty;
            if cost.is_infinite() {
                continue;
            }
            cost +=
                if last == previous { self.given[slot.glyph] } else { bits_in_context(self.model, last, character) };
            let into = if character.is_ascii() { state } else { State::Sound };
            cost += if into == state { 0.0 } else { self.switch(slot) };
            cost += if into == State::Broken && next - at == 2 { TRUE_QUESTION_MARK } else { 0.0 };
            self.relax(next, into, Node { cost, last: character, from: (at as u32, state), reread: None });
        }
    }

    fn reread(&mut self, slots: &[Slot], at: usize, moves: &Moves) {
        let [sound, broken] = self.nodes[at];
        // Where UTF-8 starts shows in its bytes, but a legacy charset could start anywhere in a word.
        let may_start =
            moves.written == Codepage::Utf8 || at == 0 || !matches!(slots[at - 1].byte, Byte::Known(0xA1..));
        let start = if may_start { sound.cost + self.switch(&slots[at]) } else { Bits::INFINITY };
        let entries = [(State::Sound, start), (State::Broken, broken.cost)];
        // A path that has already passed this slot is a rival too.
        let rival = self.nodes[at + 1][State::Broken as usize].cost;
        let limit = (start.min(broken.cost).min(rival) + BEAM).min(sound.cost + HOPELESS);
        if entries.iter().all(|&(_, cost)| cost.is_infinite() || cost > limit) {
            return;
        }
        self.moves.clear();
        moves.list(&slots[at..], &mut self.moves);
        let old = self.text[slots[at].glyph].character;
        for index in 0..self.moves.len() {
            let Move { length, character, gap, penalty } = self.moves[index];
            for (state, cost) in entries.into_iter().filter(|&(_, cost)| cost <= limit) {
                let last = self.nodes[at][state as usize].last;
                let bits = |new| match gap {
                    Some(_) if moves.read.is_double_byte() && !last.is_ascii_alphabetic() => {
                        self.model.bits(last, new).min(2.0 * LOSS)
                    }
                    None if new == old => bits_in_context(self.model, last, new),
                    _ => hopeful_bits(self.model.bits(last, new), new, moves.written),
                };
                let cost = cost + penalty + character.map_or(0.0, bits);
                let last = character.unwrap_or(last);
                let reread = Some((character, gap));
                self.relax(at + length, State::Broken, Node { cost, last, from: (at as u32, state), reread });
            }
        }
    }

    fn relax(&mut self, at: usize, state: State, node: Node) {
        let best = &mut self.nodes[at][state as usize];
        if node.cost < best.cost {
            *best = node;
        }
    }

    /// The path whose cost the last [`solve`](Self::solve) gave.
    fn path(&self, slots: &[Slot], written: Codepage, step: Step) -> Path {
        let mut path = Path { fates: vec![Fate::Same; self.text.len()], ..Path::default() };
        path.glyphs.reserve(self.text.len());
        let mut end = slots.len();
        let mut state = self.end().0;
        let mut word = 0;
        while end > 0 {
            let node = self.nodes[end][state as usize];
            let start = node.from.0 as usize;
            let range = slots[start].glyph..slots[end - 1].glyph + 1;
            let sources = &self.text[range.clone()];
            word += u32::from(sources[0].character == ' ');
            match node.reread {
                Some((None, _)) => {}
                Some((Some(character), None)) if sources.len() == 1 && sources[0].character == character => {
                    path.glyphs.push(sources[0]);
                }
                Some((Some(character), gap)) => {
                    path.glyphs.push(Glyph::restored(character, sources, step).with_gap(gap));
                    path.has_signs |= !sources.iter().all(|glyph| is_letter(glyph.character));
                    let is_of_a_unit = |glyph: &Glyph| is_latin1_sign(glyph.character) || glyph.character.is_ascii();
                    path.has_more_than_units |= !sources.iter().all(is_of_a_unit);
                    path.has_more_than_signs |= !sources.iter().all(|glyph| is_latin1_sign(glyph.character));
                    path.has_more_than_lookalikes |= !sources.iter().all(|glyph| passes_for_ascii(glyph.character));
                    let around = &self.text[range.start.saturating_sub(1)..self.text.len().min(range.end + 1)];
                    path.has_changes_in_words |= around.iter().any(|glyph| glyph.character.is_ascii_alphabetic());
                    path.fates[range].fill(Fate::Changed);
                    if gap.is_some() {
                        path.lost += 1;
                    } else {
                        let bits = self.model.bits(self.nodes[start][node.from.1 as usize].last, character);
                        let charged = hopeful_bits(bits, character, written);
                        path.certain.push(character);
                        path.words.push(word);
                        path.certain_bits += bits.max(charged - LEGACY_TOLL);
                        path.certain_bytes += end - start;
                        path.hope += (bits - charged).max(0.0);
                    }
                }
                None => {
                    path.glyphs.push(sources[0]);
                    match slots[start].byte {
                        Byte::Known(0x80..) => {
                            path.spared.push(sources[0].character);
                            path.fates[range.start] = Fate::Spared;
                        }
                        Byte::Foreign => path.fates[range.start] = Fate::Foreign,
                        _ => {}
                    }
                }
            }
            end = start;
            state = node.from.1;
        }
        path.glyphs.reverse();
        path
    }
}
