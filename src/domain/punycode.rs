//! Punycode (RFC 3492) taken apart, to show how a label comes by its ASCII form.

use serde::Serialize;

const BASE: u64 = 36;
const T_MIN: u64 = 1;
const T_MAX: u64 = 26;
const SKEW: u64 = 38;
const DAMP: u64 = 700;
const INITIAL_BIAS: u64 = 72;
const DIGITS: &[u8; BASE as usize] = b"abcdefghijklmnopqrstuvwxyz0123456789";

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Steps {
    /// The ASCII characters, and a hyphen after them if there are any.
    pub basic: String,
    /// The other characters, lowest code point first.
    pub insertions: Vec<Insertion>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Insertion {
    pub character: char,
    /// How many of the characters placed so far stand before it.
    pub position: usize,
    /// The one number that holds both the character and its position.
    pub delta: u64,
    pub digits: String,
}

impl Steps {
    pub fn new(label: &str) -> Self {
        let characters: Vec<char> = label.chars().collect();
        let mut basic: String = label.chars().filter(char::is_ascii).collect();
        let mut others: Vec<(char, usize)> = label.chars().zip(0..).filter(|(c, _)| !c.is_ascii()).collect();
        others.sort();

        // A decoder tries each position for each code point in turn; the delta counts the tries to skip.
        let mut code_point = 0x80;
        let mut next_position = 0;
        let mut bias = INITIAL_BIAS;
        let mut insertions = Vec::new();
        for (character, index) in others {
            // A character can go before any of those placed so far, or at the end.
            let positions = (basic.len() + insertions.len() + 1) as u64;
            let position = characters[..index].iter().filter(|&&before| before <= character).count();
            let delta = (u64::from(character) - code_point) * positions + position as u64 - next_position;
            let digits = digits(delta, bias);
            let damping = if insertions.is_empty() { DAMP } else { 2 };
            bias = adapt(delta / damping, positions);
            code_point = character.into();
            next_position = position as u64 + 1;
            insertions.push(Insertion { character, position, delta, digits });
        }
        if !basic.is_empty() {
            basic.push('-');
        }
        Self { basic, insertions }
    }
}

/// Writes a number with its lowest digit first. No separator is needed: a digit under the threshold ends it.
fn digits(mut value: u64, bias: u64) -> String {
    let mut digits = String::new();
    loop {
        let threshold = (BASE * (digits.len() as u64 + 1)).saturating_sub(bias).clamp(T_MIN, T_MAX);
        if value < threshold {
            digits.push(DIGITS[value as usize].into());
            return digits;
        }
        let digit = threshold + (value - threshold) % (BASE - threshold);
        digits.push(DIGITS[digit as usize].into());
        value = (value - threshold) / (BASE - threshold);
    }
}

/// The bias that suits the next delta, if it is like the last one.
fn adapt(damped: u64, positions: u64) -> u64 {
    let mut delta = damped + damped / positions;
    let mut bias = 0;
    while delta > (BASE - T_MIN) * T_MAX / 2 {
        delta /= BASE - T_MIN;
        bias += BASE;
    }
    bias + (BASE - T_MIN + 1) * delta / (delta + SKEW)
}
