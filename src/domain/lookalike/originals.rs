//! The names worth imitating, and the search for their look-alikes.

use std::sync::OnceLock;

use icu_properties::props::Script;
use rustc_hash::FxHashMap;

use super::scripts::{is_at_home, single_script};
use super::{domains_of, label_starts};
use crate::domain::Issue;
use crate::domain::host::top_level;
use crate::domain::letter::Letter;
use crate::domain::uts46::is_dot;
use crate::text::Span;

/// A first label of this many characters is recognised under any suffix: `paypa1-login.net`.
const DISTINCTIVE: usize = 5;

/// With `l` for `i` or the reverse, a short name is often another real one: `kla.com`, `tmail.com`. So a whole
/// name needs this many characters in its first label, and a first label under another suffix needs one more.
const DISTINCTIVE_WITH_I_FOR_L: usize = 6;

/// The well-known names whose look-alikes are reported.
pub fn known_names() -> impl Iterator<Item = &'static str> {
    include_str!("known.txt").lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace)
}

/// A trie of the names' skeletons. A skeleton (UTS #39) is what texts that look alike have in common:
/// `paypal` and `paypa1` have the same one. Here `i` and `l` are one letter too. An unrelated name leaves the trie
/// within a few characters.
pub struct Originals {
    names: Vec<String>,
    nodes: Vec<Node>,
    edges: FxHashMap<(NodeId, char), NodeId>,
}

type NodeId = u32;
const ROOT: NodeId = 0;

#[derive(Clone, Copy, Default)]
struct Node {
    /// The index of the name whose whole skeleton ends here.
    name: Option<u32>,
    /// The index of the name whose brand ends here: the `paypal` of `paypal.com`.
    brand: Option<u32>,
}

/// The nodes that a text leads to: more than one if a character has several readings.
#[derive(Clone, Copy, Default)]
struct Reached {
    nodes: [NodeId; 4],
    count: usize,
}

pub struct Imitation {
    original: String,
    /// The part of the text that differs, and what the original has there.
    pub span: Span,
    expected: String,
}

impl Originals {
    pub fn known() -> &'static Self {
        static KNOWN: OnceLock<Originals> = OnceLock::new();
        KNOWN.get_or_init(|| Self::new(known_names()))
    }

    pub fn new<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        let mut originals = Self { names: Vec::new(), nodes: vec![Node::default()], edges: FxHashMap::default() };
        for (name, index) in names.into_iter().zip(0..) {
            let brand = brand(name);
            let after_brand = originals.insert(ROOT, brand);
            if brand.chars().count() >= DISTINCTIVE || brand == name {
                originals.nodes[after_brand as usize].brand.get_or_insert(index);
            }
            let end = originals.insert(after_brand, &name[brand.len()..]);
            originals.nodes[end as usize].name.get_or_insert(index);
            originals.names.push(name.to_owned());
        }
        originals
    }

    /// Adds the skeleton of `text` below the node `from`, and returns the node where it ends.
    fn insert(&mut self, from: NodeId, text: &str) -> NodeId {
        let skeleton = text.chars().flat_map(|c| Letter::of(c).readings[0].chars());
        let mut node = from;
        for c in skeleton {
            node = *self.edges.entry((node, merged(c))).or_insert_with(|| {
                self.nodes.push(Node::default());
                self.nodes.len() as NodeId - 1
            });
        }
        node
    }

    /// The original that some part of `text` passes for. `name` is where the text really leads, so that
    /// an original is not taken for an imitation of itself.
    pub fn imitated_by(&self, text: &str, name: &str) -> Option<Imitation> {
        let breaks = text.char_indices().filter(|&(_, c)| ends_word(c)).map(|(offset, c)| offset + c.len_utf8());
        std::iter::once(0).chain(breaks).find_map(|start| self.imitated_from(text, start, name))
    }

    /// Whether the name, or a domain that it is under, passes for an original as a whole.
    pub fn has_lookalike_of(&self, name: &str) -> bool {
        domains_of(name).filter(|domain| !domain.is_ascii()).any(|domain| self.passes_for_original(domain))
    }

    fn passes_for_original(&self, domain: &str) -> bool {
        let mut reached = Reached::START;
        for c in domain.chars() {
            reached = self.step(&reached, c);
            if reached.count == 0 {
                return false;
            }
        }
        self.names_at(&reached, |node| node.name).any(|original| original != domain && reads_as(domain, original))
    }

    /// Where an original stands, spelt right, in front of another domain. That takes two more labels:
    /// with one, as in `google.com.au`, the name may well be the brand's own.
    pub fn as_subdomain_of(&self, name: &str) -> Option<Span> {
        // The dot before the last two labels.
        let (owner_dot, _) = name.bytes().enumerate().rev().filter(|&(_, byte)| byte == b'.').nth(1)?;
        let subdomains = &name[..=owner_dot];
        let leaves_two_labels = |&start: &usize| name[start..owner_dot.max(start)].contains('.');
        label_starts(subdomains).take_while(leaves_two_labels).find_map(|start| {
            let mut reached = Reached::START;
            for (offset, c) in subdomains[start..].char_indices() {
                let labels = &name[start..start + offset];
                if c == '.'
                    && labels.contains('.')
                    && self.names_at(&reached, |node| node.name).any(|original| original == labels)
                    && !is_within(name, labels)
                {
                    return Some(start..start + offset);
                }
                reached = self.step(&reached, c);
                if reached.count == 0 {
                    return None;
                }
            }
            None
        })
    }

    /// What `text[start..]` imitates: a whole name if it can, or else a brand.
    fn imitated_from(&self, text: &str, start: usize, name: &str) -> Option<Imitation> {
        let mut reached = Reached::START;
        let mut brand_imitation = None;
        for (offset, c) in text[start..].char_indices() {
            if ends_word(c) && brand_imitation.is_none() {
                brand_imitation = self.imitated_brand(&reached, text, start..start + offset, name);
            }
            reached = self.step(&reached, c);
            if reached.count == 0 {
                return brand_imitation;
            }
        }
        let starts_label = !text[..start].ends_with('-');
        let mut originals = self.names_at(&reached, |node| node.name);
        let is_imitated = |original: &&str| {
            !is_within(name, original) && is_close_enough(&text[start..], original, DISTINCTIVE_WITH_I_FOR_L)
        };
        if starts_label && let Some(original) = originals.find(is_imitated) {
            return Some(Imitation::new(original, original, text, start..text.len()));
        }
        brand_imitation.or_else(|| self.imitated_brand(&reached, text, start..text.len(), name))
    }

    fn imitated_brand(&self, reached: &Reached, text: &str, word: Span, name: &str) -> Option<Imitation> {
        let original = self.names_at(reached, |node| node.brand).find(|original| !name.contains(brand(original)))?;
        let written = &text[word.clone()];
        if may_be_word(written, top_level(name))
            || !is_close_enough(written, brand(original), DISTINCTIVE_WITH_I_FOR_L + 1)
        {
            return None;
        }
        Some(Imitation::new(original, brand(original), text, word))
    }

    fn names_at(&self, reached: &Reached, which: fn(Node) -> Option<u32>) -> impl Iterator<Item = &str> {
        let indexes = reached.nodes().iter().filter_map(move |&node| which(self.nodes[node as usize]));
        indexes.map(|index| self.names[index as usize].as_str())
    }

    /// The nodes that one more character leads to, in any of its readings.
    #[inline(always)]
    fn step(&self, from: &Reached, c: char) -> Reached {
        let mut reached = Reached::default();
        for reading in &Letter::of(c).readings {
            for &node in from.nodes() {
                if let Some(node) =
                    reading.chars().try_fold(node, |node, c| self.edges.get(&(node, merged(c))).copied())
                {
                    reached.add(node);
                }
            }
        }
        reached
    }
}

impl Reached {
    const START: Self = Self { nodes: [ROOT; 4], count: 1 };

    fn nodes(&self) -> &[NodeId] {
        &self.nodes[..self.count]
    }

    fn add(&mut self, node: NodeId) {
        if self.count < self.nodes.len() && !self.nodes().contains(&node) {
            self.nodes[self.count] = node;
            self.count += 1;
        }
    }
}

impl Imitation {
    /// `text[span]` passes for `imitated`, which is the original or its first label.
    fn new(original: &str, imitated: &str, text: &str, span: Span) -> Self {
        let written: Vec<char> = text[span.clone()].chars().collect();
        let expected: Vec<char> = imitated.chars().collect();
        // The start and the end that both share are cut off, ignoring case. Each side keeps at least one
        // character, so that there is something to show.
        let same = |(a, b): &(&char, &char)| a.eq_ignore_ascii_case(b);
        let most_cut = written.len().min(expected.len()).saturating_sub(1);
        let from_the_end = written.iter().rev().zip(expected.iter().rev());
        let tail = from_the_end.take(most_cut).take_while(same).count();
        let written = &written[..written.len() - tail];
        let expected = &expected[..expected.len() - tail];
        let head = written.iter().zip(expected).take(most_cut - tail).take_while(same).count();
        let offset = |count: usize| span.start + written[..count].iter().map(|c| c.len_utf8()).sum::<usize>();
        Self {
            original: original.to_owned(),
            span: offset(head)..offset(written.len()),
            expected: expected[head..].iter().collect(),
        }
    }

    pub fn into_issue(self, text: &str) -> Issue {
        let Self { original, span, expected } = self;
        Issue::Imitates { name: text.to_owned(), original, written: text[span].to_owned(), expected }
    }
}

pub(super) fn merged(c: char) -> char {
    if c == 'i' { 'l' } else { c }
}

/// Whether a text that the trie has led to `imitated` counts as its look-alike. One of ASCII letters that needs
/// `i` to pass for `l` does so only if the brand has `least` characters.
fn is_close_enough(text: &str, imitated: &str, least: usize) -> bool {
    let is_ordinary = text.bytes().all(|byte| byte.is_ascii_lowercase() || matches!(byte, b'.' | b'-'));
    !is_ordinary || brand(imitated).chars().count() >= least || reads_as(text, imitated)
}

/// Whether the text can be read as the original's skeleton, with `i` and `l` told apart.
fn reads_as(text: &str, original: &str) -> bool {
    let skeleton: String = original.chars().map(|c| Letter::of(c).readings[0].as_str()).collect();
    // What is left of the skeleton, for each way to read the text so far.
    let mut rests = vec![skeleton.as_str()];
    for c in text.chars() {
        let readings = &Letter::of(c).readings;
        rests =
            rests.iter().flat_map(|rest| readings.iter().filter_map(|reading| rest.strip_prefix(reading))).collect();
        rests.sort_unstable();
        rests.dedup();
    }
    rests.contains(&"")
}

/// Whether a likeness may well be chance: `äpple.se` is Swedish for apple, and `какао.ru` Russian for cocoa.
fn may_be_word(word: &str, top_level: &str) -> bool {
    let is_plain = !word.is_ascii() && word.chars().all(|c| !c.is_ascii_digit() && Letter::of(c).recommended);
    if !is_plain {
        return false;
    }
    match single_script(word) {
        Some(Script::Latin) => word.chars().count() <= DISTINCTIVE,
        Some(script) => is_at_home(script, top_level),
        None => false,
    }
}

fn ends_word(c: char) -> bool {
    c == '-' || is_dot(c)
}

/// The first label: the `paypal` of `paypal.com`.
fn brand(name: &str) -> &str {
    &name[..name.bytes().position(|byte| byte == b'.').unwrap_or(name.len())]
}

/// Whether a name is the original or one of its subdomains.
fn is_within(name: &str, original: &str) -> bool {
    name.strip_suffix(original).is_some_and(|subdomain| subdomain.is_empty() || subdomain.ends_with('.'))
}
