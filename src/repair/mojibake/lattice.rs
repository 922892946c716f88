//! Tests one suspected mistake: finds the cheapest way through a text when each stretch of it may
//! be either kept or read again. This is the Viterbi algorithm over the text's bytes.

use super::moves::{Move, Moves};
use super::stream::{Byte, Slot};
use super::suspicion::{LOSS, bits_in_context, is_latin1_sign, passes_for_ascii};
use super::{Codepage, Gap};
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

/// A text with some stretches read again.
#[derive(Default)]
pub(super) struct Path {
    pub glyphs: Vec<Glyph>,
    /// The characters that were got back for certain, what they cost, and how many bytes they have.
    pub certain: Vec<char>,
    pub certain_bits: Bits,
    pub certain_bytes: usize,
    pub lost: usize,
    /// Whether any character that was read again is other than a sign of Latin-1.
    pub has_more_than_signs: bool,
    /// Whether any is other than a look-alike of an ASCII letter.
    pub has_more_than_lookalikes: bool,
    /// The characters that stay as they are, though the same decoder could have written them.
    pub spared: Vec<char>,
    /// How much less the search charged than the characters cost.
    pub hope: Bits,
}

pub(super) struct Lattice<'a> {
    model: &'a Model,
    text: &'a [Glyph],
    /// The cost of each glyph as it stands.
    given: &'a [Bits],
    nodes: Vec<[Node; 2]>,
    moves: Vec<Move>,
}

impl<'a> Lattice<'a> {
    pub fn new(model: &'a Model, text: &'a [Glyph], given: &'a [Bits]) -> Self {
        Self { model, text, given, nodes: Vec::new(), moves: Vec::new() }
    }

    /// The cost of the cheapest path, supposing that `slots` were `written` in one charset and
    /// `read` in another.
    pub fn solve(&mut self, slots: &[Slot], written: Codepage, read: Codepage) -> Bits {
        self.nodes.clear();
        self.nodes.resize(slots.len() + 1, [UNREACHED; 2]);
        self.nodes[0] = [Node { cost: 0.0, ..UNREACHED }; 2];
        let moves = Moves { text: self.text, written, read };
        for (at, slot) in slots.iter().enumerate() {
            let is_ascii = slot.is_first && self.text[slot.glyph].character.is_ascii();
            if slot.is_first {
                self.keep(slots, at);
            }
            if !is_ascii || slot.byte == Byte::Rejected {
                self.reread(slots, at, &moves);
            }
        }
        self.end().1
    }

    /// The state that the cheapest path ends in, and its cost.
    fn end(&self) -> (State, Bits) {
        let cost = |node: Node| node.cost + bits_in_context(self.model, node.last, BOUNDARY);
        let [sound, broken] = self.nodes[self.nodes.len() - 1];
        let (sound, broken) = (cost(sound), cost(broken));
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
    fn keep(&mut self, slots: &[Slot], at: usize) {
        let slot = &slots[at];
        let character = self.text[slot.glyph].character;
        let previous = self.text[..slot.glyph].last().map_or(BOUNDARY, |glyph| glyph.character);
        let next = at + 1 + usize::from(slots.get(at + 1).is_some_and(|slot| !slot.is_first));
        for state in [State::Sound, State::Broken] {
            let Node { mut cost, last, .. } = self.nodes[at][state as usize];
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
                let (last, reread) = (character.unwrap_or(last), Some((character, gap)));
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
    pub fn path(&self, slots: &[Slot], written: Codepage, step: Step) -> Path {
        let mut path = Path { glyphs: Vec::with_capacity(self.text.len()), ..Path::default() };
        let (mut end, mut state) = (slots.len(), self.end().0);
        while end > 0 {
            let node = self.nodes[end][state as usize];
            let start = node.from.0 as usize;
            let sources = &self.text[slots[start].glyph..=slots[end - 1].glyph];
            match node.reread {
                Some((None, _)) => {}
                Some((Some(character), gap))
                    if gap.is_some() || sources.len() > 1 || sources[0].character != character =>
                {
                    let mut glyph = Glyph::restored(character, sources, step);
                    glyph.gap = gap;
                    path.glyphs.push(glyph);
                    path.has_more_than_signs |= !sources.iter().all(|glyph| is_latin1_sign(glyph.character));
                    path.has_more_than_lookalikes |= !sources.iter().all(|glyph| passes_for_ascii(glyph.character));
                    path.lost += usize::from(gap.is_some());
                    if gap.is_none() {
                        path.certain.push(character);
                        let bits = self.model.bits(self.nodes[start][node.from.1 as usize].last, character);
                        let charged = hopeful_bits(bits, character, written);
                        path.certain_bits += bits.max(charged - LEGACY_TOLL);
                        path.hope += (bits - charged).max(0.0);
                        path.certain_bytes += end - start;
                    }
                }
                Some(_) => path.glyphs.push(sources[0]),
                None => {
                    path.glyphs.push(sources[0]);
                    path.spared
                        .extend(matches!(slots[start].byte, Byte::Known(0x80..)).then_some(sources[0].character));
                }
            }
            (end, state) = (start, node.from.1);
        }
        path.glyphs.reverse();
        path
    }
}
