//! Finds words in a name, spelt right or nearly so. The words are in a trie, so the time that a name takes
//! hardly depends on how many they are.

use crate::domain::letter::Letter;
use crate::text::Span;

/// The cost of a change that the eye easily misses, such as `q` for `g` or a doubled letter.
pub const SLIP: u8 = 1;

/// The cost of any other letter dropped, added, changed or swapped with the next. No match costs more.
pub const EDIT: u8 = 2;

/// A text as plain letters: without dots, hyphens and accents, and with look-alikes as what they pass for.
pub struct Spelling(Vec<PlainLetter>);

struct PlainLetter {
    letter: char,
    /// The character of the text that it comes from.
    source: Span,
    starts_word: bool,
    is_ascii_source: bool,
}

impl Spelling {
    pub fn new(text: &str) -> Self {
        let mut letters = Vec::with_capacity(text.len());
        let mut starts_word = true;
        for (offset, c) in text.char_indices() {
            if matches!(c, '.' | '-') {
                starts_word = true;
                continue;
            }
            let source = offset..offset + c.len_utf8();
            let plain = if c.is_ascii() { &text[source.clone()] } else { &Letter::of(c).plain };
            for letter in plain.chars() {
                letters.push(PlainLetter {
                    letter,
                    source: source.clone(),
                    starts_word,
                    is_ascii_source: c.is_ascii(),
                });
                starts_word = false;
            }
        }
        Self(letters)
    }

    fn letter(&self, index: usize) -> Option<char> {
        self.0.get(index).map(|plain| plain.letter)
    }
}

pub struct Match {
    /// The word's index, and how many plain letters it has.
    pub word: usize,
    pub length: usize,
    /// What stands for it in the text.
    pub span: Span,
    pub cost: u8,
}

/// A node of the trie.
#[derive(Default)]
pub struct Words {
    /// The indexes of the words that end here, which have `length` letters.
    ending: Vec<usize>,
    length: usize,
    letters: Vec<char>,
    /// One for each of `letters`.
    children: Vec<Words>,
}

impl Words {
    pub fn new<'a>(words: impl IntoIterator<Item = &'a str>) -> Self {
        let mut root = Self::default();
        for (index, word) in words.into_iter().enumerate() {
            let end = Spelling::new(word).0.iter().fold(&mut root, |node, plain| node.add_child(plain.letter));
            end.ending.push(index);
        }
        root
    }

    fn add_child(&mut self, letter: char) -> &mut Self {
        if !self.letters.contains(&letter) {
            self.letters.push(letter);
            self.children.push(Self { length: self.length + 1, ..Self::default() });
        }
        let index = self.position(letter).expect("it was just added");
        &mut self.children[index]
    }

    fn position(&self, letter: char) -> Option<usize> {
        self.letters.iter().position(|&own| own == letter)
    }

    fn child(&self, letter: char) -> Option<&Self> {
        self.position(letter).map(|index| &self.children[index])
    }

    /// Reports each word that stands anywhere in the text, and each near miss that starts a word of the text.
    pub fn search(&self, text: &Spelling, mut report: impl FnMut(Match)) {
        for (start, plain) in text.0.iter().enumerate() {
            let budget = if plain.starts_word { EDIT } else { 0 };
            Search { text, start, budget, report: &mut report }.walk(self, start, 0);
        }
    }
}

/// The search for the matches that start at one letter.
struct Search<'a> {
    text: &'a Spelling,
    start: usize,
    budget: u8,
    report: &'a mut dyn FnMut(Match),
}

impl Search<'_> {
    /// Goes on from a node that the letters before `at` have led to, at `cost`.
    fn walk(&mut self, mut node: &Words, mut at: usize, cost: u8) {
        loop {
            if at > self.start {
                for &word in &node.ending {
                    let span = self.text.0[self.start].source.start..self.text.0[at - 1].source.end;
                    (self.report)(Match { word, length: node.length, span, cost });
                }
            }
            if cost + SLIP <= self.budget {
                self.try_slips(node, at, cost + SLIP);
            }
            if cost + EDIT <= self.budget {
                self.try_edits(node, at, cost + EDIT);
            }
            let Some(child) = self.text.letter(at).and_then(|letter| node.child(letter)) else { return };
            node = child;
            at += 1;
        }
    }

    /// Walks on from where `letters` lead, if a word goes on with them.
    fn walk_after(&mut self, node: &Words, letters: impl IntoIterator<Item = char>, at: usize, cost: u8) {
        if let Some(node) = letters.into_iter().try_fold(node, Words::child) {
            self.walk(node, at, cost);
        }
    }

    fn try_slips(&mut self, node: &Words, at: usize, cost: u8) {
        let Some(plain) = self.text.0.get(at) else { return };
        for meant in mistaken_for(plain.letter) {
            self.walk_after(node, meant.chars(), at + 1, cost);
        }
        if let Some(meant) = self.text.letter(at + 1).and_then(|next| pair_mistaken_for(plain.letter, next)) {
            self.walk_after(node, [meant], at + 2, cost);
        }
        let is_doubled = at > self.start && self.text.letter(at - 1) == Some(plain.letter);
        if is_doubled {
            self.walk(node, at + 1, cost);
        }
        // A foreign letter among ASCII ones was most likely chosen for its looks.
        if !plain.is_ascii_source {
            for (_, child) in node.letters.iter().zip(&node.children).filter(|(letter, _)| letter.is_ascii()) {
                self.walk(child, at + 1, cost);
            }
        }
    }

    fn try_edits(&mut self, node: &Words, at: usize, cost: u8) {
        // A letter dropped.
        for child in &node.children {
            self.walk(child, at, cost);
        }
        let Some(letter) = self.text.letter(at) else { return };
        // A letter added, changed, or swapped with the next.
        self.walk(node, at + 1, cost);
        for child in &node.children {
            self.walk(child, at + 1, cost);
        }
        if let Some(next) = self.text.letter(at + 1) {
            self.walk_after(node, [next, letter], at + 2, cost);
        }
    }
}

/// What a reader in a hurry may take a character for.
fn mistaken_for(c: char) -> &'static [&'static str] {
    match c {
        '0' => &["o"],
        '1' => &["l", "i"],
        '3' => &["e", "8"],
        '4' => &["a"],
        '5' => &["s"],
        '6' => &["b", "9"],
        '7' => &["t"],
        '8' => &["b", "3"],
        '9' => &["g", "6"],
        'b' => &["d"],
        'c' => &["e"],
        'd' => &["b", "cl"],
        'e' => &["c"],
        'g' => &["q"],
        'i' => &["l", "1"],
        'l' => &["i", "1"],
        'm' => &["n", "rn"],
        'n' => &["m"],
        'o' => &["0"],
        'q' => &["g"],
        'r' => &["n"],
        'u' => &["v"],
        'v' => &["u"],
        _ => &[],
    }
}

/// The letter that two narrow ones run together into.
fn pair_mistaken_for(first: char, second: char) -> Option<char> {
    match (first, second) {
        ('r' | 'n', 'n') => Some('m'),
        ('v', 'v') => Some('w'),
        ('c' | 'd', 'l') => Some('d'),
        ('l', 'c') => Some('k'),
        ('l', 'b' | 'h') => Some(second),
        _ => None,
    }
}
