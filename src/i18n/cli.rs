//! What only the command line says.

use super::{Lang, number};

phrases! {
    INPUT_KEPT: "The output is the input file and some finding is an error, so the file was left as it was.",
        "출력 파일이 입력 파일과 같은데 오류가 있어, 파일을 바꾸지 않았습니다.";
}

/// Closes a run in which some notes of one code were not printed.
pub fn notes_left_out(lang: Lang, count: usize) -> String {
    say!(
        lang,
        "{count} more of these were not shown. --json lists them all.",
        "같은 안내 {count}건은 생략했습니다. --json을 쓰면 모두 나옵니다.",
        count = number(count)
    )
}
