//! What only the command line says.

use super::{Lang, number};

phrases! {
    INPUT_KEPT: "The output is the input file and some finding is an error, so the file was left as it was.",
        "출력 파일이 입력 파일과 같은데 오류가 있어, 파일을 바꾸지 않았습니다.";
    NOT_WRITTEN: "Some finding is an error, so the output file was not written.", "오류가 있어 출력 파일을 쓰지 않았습니다.";
}

pub fn has_no_bom(lang: Lang, charset: &str) -> String {
    say!(
        lang,
        "--bom needs UTF-8 or UTF-16, since {charset} has no byte order mark.",
        "{charset} 문자 집합에는 BOM이 없습니다. --bom은 UTF-8이나 UTF-16에만 쓰세요."
    )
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
