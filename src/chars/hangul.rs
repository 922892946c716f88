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
            let syllables = Charset::EUC_KR.decode(&rows).unwrap_or_default();
            for index in syllables.chars().filter_map(syllable_index) {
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

/// The letters of a syllable as a keyboard types them: `똠` is `ㄸ ㅗ ㅁ`.
pub fn jamo(c: char) -> Option<Vec<char>> {
    const LETTERS: [&str; 3] = [
        "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ",
        "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ",
        " ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ",
    ];
    let letters = LETTERS.iter().zip(letter_indices(c)?).filter_map(|(letters, index)| letters.chars().nth(index));
    Some(letters.filter(|&letter| letter != ' ').collect())
}

pub(super) fn syllable_name(c: char) -> Option<String> {
    const SOUNDS: [&str; 3] = [
        "G,GG,N,D,DD,R,M,B,BB,S,SS,,J,JJ,C,K,T,P,H",
        "A,AE,YA,YAE,EO,E,YEO,YE,O,WA,WAE,OE,YO,U,WEO,WE,WI,YU,EU,YI,I",
        ",G,GG,GS,N,NJ,NH,D,L,LG,LM,LB,LS,LT,LP,LH,M,B,BS,S,SS,NG,J,C,K,T,P,H",
    ];
    let sounds = SOUNDS.iter().zip(letter_indices(c)?).filter_map(|(sounds, index)| sounds.split(',').nth(index));
    Some(format!("HANGUL SYLLABLE {}", sounds.collect::<String>()))
}

/// Which initial consonant, vowel and final consonant a syllable has.
fn letter_indices(c: char) -> Option<[usize; 3]> {
    const VOWELS: usize = 21;
    const FINALS: usize = 28;
    let index = syllable_index(c)?;
    let initial = index / (VOWELS * FINALS);
    let vowel = index / FINALS % VOWELS;
    let last = index % FINALS;
    Some([initial, vowel, last])
}
