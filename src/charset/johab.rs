//! Johab (CP1361), the Korean charset of DOS word processors. No library that the page can use has it.

use encoding_rs::EUC_KR;

/// The character of two bytes.
pub(super) fn decode(lead: u8, trail: u8) -> Option<char> {
    match lead {
        0x84..=0xD3 => hangul(u16::from_be_bytes([lead, trail])),
        0xD9..=0xDE => from_ks_x_1001(0xA1 + 2 * (lead - 0xD9), trail),
        0xE0..=0xF9 => from_ks_x_1001(0xCA + 2 * (lead - 0xE0), trail),
        _ => None,
    }
}

/// After its top bit, a code has five bits each for the first consonant, the vowel and the last consonant.
fn hangul(code: u16) -> Option<char> {
    const CONSONANTS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
    const VOWELS: [u16; 21] = [3, 4, 5, 6, 7, 10, 11, 12, 13, 14, 15, 18, 19, 20, 21, 22, 23, 26, 27, 28, 29];
    const NO_FIRST: u16 = 1;
    const NO_VOWEL: u16 = 2;
    let [first, vowel, last] = [10, 5, 0].map(|shift| code >> shift & 0x1F);
    let vowel_index = VOWELS.iter().position(|&code| code == vowel).map(|index| index as u32);
    let last_index = match last {
        1..=17 => last - 1,
        19..=29 => last - 2,
        _ => return None,
    };
    match (first, last_index) {
        (2..=20, 0) if vowel == NO_VOWEL => CONSONANTS.chars().nth(usize::from(first - 2)),
        (NO_FIRST, 0) => char::from_u32(u32::from('ㅏ') + vowel_index?),
        (2..=20, _) => {
            char::from_u32(u32::from('가') + (u32::from(first - 2) * 21 + vowel_index?) * 28 + u32::from(last_index))
        }
        _ => None,
    }
}

/// Each first byte holds two rows of EUC-KR's signs or ideographs, starting with `row`.
fn from_ks_x_1001(row: u8, trail: u8) -> Option<char> {
    let index = match trail {
        0x31..=0x7E => trail - 0x31,
        0x91..=0xFE => trail - 0x43,
        _ => return None,
    };
    let bytes = [row + index / 94, 0xA1 + index % 94];
    EUC_KR.decode_without_bom_handling_and_without_replacement(&bytes)?.chars().next()
}
