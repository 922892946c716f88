//! Unix times.

use std::fmt;

use serde::{Serialize, Serializer};

/// A moment, which is displayed in UTC as `2027-01-01T00:00:00Z`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Time {
    milliseconds: u64,
}

/// The words in a name that call its value a time.
const TIME_WORDS: &str = "time timestamp ts t _ date datetime epoch at when now exp expires expiry expire expiration e \
    iat nbf issued created updated modified since until before after from to start end deadline";

impl Time {
    /// Milliseconds since 1970.
    pub fn unix_milliseconds(self) -> u64 {
        self.milliseconds
    }

    /// Seconds in nine or ten digits, with or without a fraction, or milliseconds in thirteen.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        if whole.starts_with('0') || !whole.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let number: u64 = whole.parse().ok()?;
        match whole.len() {
            9 | 10 => Some(Self { milliseconds: number * 1000 }),
            13 => Some(Self { milliseconds: number }),
            _ => None,
        }
    }

    /// Many ids have as many digits as a time, so the name has to call it one, and it has to lie
    /// between 2001 and 2100.
    pub(super) fn under_name(name: &str, text: &str) -> Option<Self> {
        let time =
            Self::parse(text).filter(|time| (1_000_000_000_000..4_102_444_801_000).contains(&time.milliseconds))?;
        let word = last_word(name).to_ascii_lowercase();
        let is_named = TIME_WORDS.split_whitespace().any(|known| known == word)
            || ["time", "stamp", "date", "expires"].iter().any(|end| word.ends_with(end) && word != "candidate");
        is_named.then_some(time)
    }
}

/// `at` of `created_at` and of `createdAt`. A unit is passed over, as in `time_ms`.
fn last_word(name: &str) -> &str {
    let name = ["_ms", "Ms", "_utc", "]"].iter().find_map(|end| name.strip_suffix(end)).unwrap_or(name);
    let word = name.rsplit(['_', '-', '.', '[']).next().filter(|word| !word.is_empty()).unwrap_or(name);
    let is_hump = |pair: &[u8]| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase();
    &word[word.as_bytes().windows(2).rposition(is_hump).map_or(0, |at| at + 1)..]
}

impl fmt::Display for Time {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let seconds = self.milliseconds / 1000;
        let (year, month, day) = date(seconds / 86_400);
        let [hour, minute, second] = [seconds / 3600 % 24, seconds / 60 % 60, seconds % 60];
        write!(formatter, "{year}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}")?;
        match self.milliseconds % 1000 {
            0 => write!(formatter, "Z"),
            fraction => write!(formatter, ".{fraction:03}Z"),
        }
    }
}

/// The year, month and day that come so many days after 1 January 1970.
fn date(mut days: u64) -> (u64, u64, u64) {
    let (mut year, mut month) = (1970_u64, 1);
    loop {
        let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let length = match month {
            2 => 28 + u64::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        if days < length {
            return (year, month, days + 1);
        }
        days -= length;
        year += month / 12;
        month = month % 12 + 1;
    }
}

impl Serialize for Time {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
