//! The tab's headings and buttons.

use crate::i18n::{Describe, Lang, plural};
use crate::repair::{Codepage, Step};

phrases! {
    PLACEHOLDER: "Paste garbled text, or open a file in any charset", "깨진 글자를 붙여 넣거나, 글자가 깨지는 파일을 열어 보세요";
    ESCAPES: "Decode escapes in files too", "파일의 이스케이프도 디코딩";
    NO_ESCAPES: "Leave escapes in pasted text", "붙여 넣은 글의 이스케이프 그대로 두기";
    ALL_ESCAPES: "Decode all escapes", "이스케이프 모두 디코딩";
    JOIN_JAMO: "Join loose Hangul letters", "풀어 쓴 자모 합치기";
    RESTORE_PARAMETERS: "Restore parameters turned into symbols (®ion → &region)", "기호로 바뀐 파라미터 복원(®ion → &region)";
    WRITTEN_IN: "Written in", "원래 문자 집합";
    READ_AS: "Misread as", "잘못 읽은 문자 집합";
    DETECT: "Detect", "자동 감지";
    USE_FIRST: "Use the first", "첫 번째 후보 사용";
    USE_SECOND: "Use the second", "두 번째 후보 사용";
    USE_THIRD: "Use the third", "세 번째 후보 사용";
    USE_FOURTH: "Use the fourth", "네 번째 후보 사용";
    SHOW_CHUNKS: "Show the chunks", "잘린 위치 보기";

    REPAIRED: "repaired", "복구됨";
    NOT_SURE: "not sure", "확실하지 않음";
    CHOOSE_A_READING: "There is too little to tell. Choose a reading, or paste more of the text.", "단서가 부족합니다. 후보를 고르거나 글을 더 붙여 넣으세요.";
    READING: "Reading", "후보";
    PARTLY_LOST: "partly lost", "일부 손실";
    ALL_LOST: "all lost", "모두 손실";
    UNCHANGED: "unchanged", "바뀐 곳 없음";

    GUESSED: "The original, guessed from context", "문맥으로 추정한 원문";
    CLICK_A_GUESS: "Click an underlined character to see other options", "밑줄 친 글자를 누르면 다른 후보를 볼 수 있습니다";
    COPY_WITH_GUESSES: "Copy with guesses", "추정 포함 복사";
    IN_PLACE_OF: "In place of: ", "바꿀 글자: ";

    WHAT_HAPPENED: "What happened", "깨진 과정";
    EVENT: "Event", "과정";
    VALUE: "Text or bytes", "이 단계의 값";
    ORIGINAL: "The original", "원문입니다";
    EARLIEST: "As far back as it can be traced; � stands for what is lost", "되짚을 수 있는 가장 앞 단계이며, �는 사라진 글자입니다";
    PREVENTION: "How to keep it from happening again", "다시 생기지 않게 하려면";
    CANDIDATES: "Other readings", "다른 후보";
    CAUSE: "Cause", "원인";
}

pub fn saved_as(lang: Lang, written: Codepage) -> String {
    say!(lang, "It was saved as {name}", "{name} 바이트로 저장했습니다", name = written.describe(lang))
}

/// `holes` is how many times the reader had no character for its bytes.
pub fn read_as(lang: Lang, read: Codepage, holes: usize) -> String {
    let name = read.describe(lang);
    match (holes, lang) {
        (0, _) => say!(lang, "Those bytes were read as {name}", "그 바이트를 {name} 문자로 읽었습니다"),
        (_, Lang::En) => format!("Those bytes were read as {name}, which lost some in {}", plural(holes, "place")),
        (_, Lang::Ko) => format!("그 바이트를 {name} 문자로 읽다가 {holes}곳에서 바이트를 잃었습니다"),
    }
}

pub fn then(lang: Lang, step: Step) -> String {
    say!(lang, "It was rewritten: {how}", "표기가 바뀌었습니다: {how}", how = step.describe(lang))
}
