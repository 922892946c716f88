//! The size of a stream's chunks, from texts as people paste them.

use super::{codes, report, rewritten};
use crate::repair::Rewrite;

const PROSE: &str =
    "도서관은 평일 아침 9시에 문을 열고, 주말에는 어린이 자료실만 운영합니다.\n빌린 책은 2주 안에 돌려주세요. ";

fn cut(text: &str, size: usize) -> String {
    text.as_bytes().chunks(size).map(String::from_utf8_lossy).collect()
}

/// Each size, and the text that a stream of it gave.
fn streams(text: &str) -> [(usize, String); 6] {
    [100, 512, 1000, 1024, 1448, 4096].map(|size| (size, cut(&text.repeat(size * 14 / text.len()), size)))
}

#[test]
fn a_prefix_a_cut_emoji_or_a_false_cut_does_not_hide_the_size() {
    for (size, text) in streams(PROSE) {
        let logged = format!("2027-01-04 09:00:01 INFO response body: {text}");
        let (head, tail) = text.split_at(text.floor_char_boundary(text.len() / 2));
        for input in [logged, format!("{head}가��나{tail}")] {
            assert_eq!(report(&input).details.chunk_size, Some(size));
        }
    }
    let with_emoji = streams(&format!("{PROSE}좋아요😀 고맙습니다😀 또 만나요😀 "));
    let lost_an_emoji = |text: &str| !text.matches('😀').count().is_multiple_of(3);
    assert!(with_emoji.iter().any(|(_, text)| lost_an_emoji(text)));
    for (size, text) in with_emoji {
        assert_eq!(report(&text).details.chunk_size, Some(size));
    }
}

#[test]
fn pasting_may_have_changed_the_line_ends() {
    for (size, text) in streams(PROSE) {
        assert_eq!(report(&text.replace('\n', "\r\n")).details.chunk_size, Some(size));
    }
    for (size, text) in streams(&PROSE.replace('\n', "\r\n")) {
        assert_eq!(report(&text.replace("\r\n", "\n")).details.chunk_size, Some(size));
    }
}

#[test]
fn cuts_at_uneven_distances_give_no_size() {
    let text = PROSE.repeat(40);
    let ends = [0, 131, 478, 1009, 1702, 2113, 3001, 3467, text.len()];
    let pieces: String = ends.windows(2).map(|end| String::from_utf8_lossy(&text.as_bytes()[end[0]..end[1]])).collect();
    assert!(codes(&pieces).iter().filter(|&&code| code == "chunk-split").count() > 2);
    assert_eq!(report(&pieces).details.chunk_size, None);
}

#[test]
fn the_chunks_that_are_shown_end_in_the_cut_characters_and_hold_no_guess() {
    for (size, text) in streams(PROSE) {
        let input = format!("INFO body: {}", text.replace('\n', "\r\n"));
        let stream = rewritten(&input, Rewrite::AsStreamed, None);
        let ends = (size..stream.len()).step_by(size).filter(|&end| !stream.is_char_boundary(end));
        let cut_characters: Vec<_> = ends.map(|end| stream[stream.floor_char_boundary(end)..].chars().next()).collect();
        let cuts = text.split('\u{FFFD}').filter(|between| !between.is_empty()).count() - 1;
        assert_eq!(cut_characters, vec![Some('\u{FFFD}'); cuts]);
    }
}

#[test]
fn a_word_of_utf8_read_as_cp949_is_no_cut() {
    for input in ["INFO value=���쟾 id=3", "���쟾", "뿉��"] {
        assert!(!codes(input).contains(&"chunk-split"), "{input}");
    }
}
