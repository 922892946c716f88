//! Hangul syllables: their letters, and which Korean charsets have them.

use std::sync::LazyLock;

use serde::Serialize;

use crate::charset::Charset;

const FIRST_SYLLABLE: usize = '가' as usize;
const SYLLABLES: usize = 11_172;

/// The smallest Korean charset that has a syllable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Repertoire {
    /// One of the 2,350 of strict EUC-KR.
    Ksx1001,
    /// One of the 8,822 that Microsoft added.
    Cp949,
}

impl Repertoire {
    /// `None` for anything but a Hangul syllable.
    pub fn of(c: char) -> Option<Self> {
        static REPERTOIRES: LazyLock<Vec<Repertoire>> = LazyLock::new(|| {
            // KS X 1001 keeps its syllables in rows 16 to 40.
            let rows: Vec<u8> = (0xB0..=0xC8).flat_map(|row| (0xA1..=0xFE).flat_map(move |cell| [row, cell])).collect();
            let mut repertoires = vec![Repertoire::Cp949; SYLLABLES];
            for index in Charset::EUC_KR.decode(&rows).unwrap_or_default().chars().filter_map(syllable_index) {
                repertoires[index] = Repertoire::Ksx1001;
            }
            repertoires
        });
        syllable_index(c).map(|index| REPERTOIRES[index])
    }
}

fn syllable_index(c: char) -> Option<usize> {
    (c as usize).checked_sub(FIRST_SYLLABLE).filter(|&index| index < SYLLABLES)
}
