//! The words of the page around the tabs.

use super::{Lang, Phrase, number};

phrases! {
    ENCODE: "Encode", "URL 인코딩";
    DECODE: "Decode", "URL 디코딩";
    URL: "Inspect links", "URL 분석";
    DOMAIN: "Domain", "도메인";
    REPAIR: "Repair text", "깨진 글자 복구";
    CHARS: "Characters", "문자 분석";

    TAGLINE: "Encode, decode and check links, and repair broken text. Nothing leaves this browser.", "URL을 변환·분석하고 깨진 글자를 복구합니다. 입력은 이 브라우저 밖으로 나가지 않습니다.";
    TOOLS: "Tools", "도구";
    OTHER_LANGUAGE: "한국어", "English";
    SWITCH_THEME: "Switch between light and dark", "밝은 화면과 어두운 화면 전환";
    MORE_OPTIONS: "More options", "옵션 더 보기";
    EXAMPLES: "Examples", "예시";
    TRY_AN_EXAMPLE: "The result appears as you type. Or try an example:", "입력하는 대로 결과가 나타납니다. 예시로 시작해 보세요.";
    OPEN_FILE: "Open file", "파일 열기";
    CLEAR: "Clear", "지우기";
    UNDO: "Undo", "되돌리기";
    SHARE: "Share", "공유";
    HOW_THIS_WORKS: "How this works", "원리 알아보기";
    TRY_IT: "Try it", "예시 보기";
    SKIP_LIST: "Skip this list", "목록 건너뛰기";
    LICENCES: "Licences", "라이선스";
    SINGLE_FILE: "Download as one file", "파일 하나로 내려받기";

    HELD_TEXT: "Too long to edit here", "너무 길어 편집할 수 없습니다";
    HELD_CR: "Editing would turn its CR line ends into LF", "편집하면 CR 줄바꿈이 LF로 바뀝니다";
    READ_AS: "Read as", "읽을 문자 집합";
    DETECT_CHARSET: "Detect", "자동 감지";
    EDIT_AS_TEXT: "Edit as text", "텍스트로 편집";
    TYPE_TO_REPLACE: "Type or paste here to replace it", "새로 입력하면 이 내용을 대체합니다";
    FLAGGED_ONLY: "Only lines with findings", "확인할 행만";
    WRAP: "Wrap", "자동 줄바꿈";
    PREVIOUS: "Previous", "이전";
    NEXT: "Next", "다음";

    WORKING: "Working…", "처리 중…";
    CANCEL: "Cancel", "취소";
    RETRY: "Try again", "다시 시도";
    CLOSE: "Close", "닫기";
    CANCELLED: "Cancelled. Your input is kept.", "취소했습니다. 입력은 그대로 있습니다.";
    CRASHED: "The converter stopped, perhaps for lack of memory. Your input is kept.", "변환기가 멈췄습니다. 메모리가 부족했을 수 있습니다. 입력은 그대로 있습니다.";
    DOWNLOAD_FAILED: "A part of urlens could not be downloaded. Your input is kept. Check the connection; if the site has just been updated, copy your input and reload.", "urlens의 일부를 내려받지 못했습니다. 입력은 그대로 있습니다. 연결을 확인해 보고, 사이트가 방금 갱신되었다면 입력을 복사한 뒤 새로 고치세요.";
    FILE_UNREADABLE: "The file could not be read. It may be a folder, or may have changed since it was opened.", "파일을 읽지 못했습니다. 폴더이거나, 연 뒤에 바뀐 파일일 수 있습니다.";

    OUTDATED: "The result changed in the meantime. Please do that again.", "그사이 결과가 바뀌었습니다. 다시 시도하세요.";
    COPIED: "Copied", "복사했습니다";
    COPY_FAILED: "The browser did not allow copying. Select the text and copy it yourself.", "브라우저가 복사를 허용하지 않았습니다. 직접 선택해서 복사하세요.";
    LINK_COPIED: "Link copied. It contains your input, which anyone who has the link can read.", "링크를 복사했습니다. 입력 내용이 들어 있어 링크를 받은 사람은 누구나 볼 수 있습니다.";
    COPY_LINK_YOURSELF: "The browser did not allow copying, so copy this link yourself. It contains your input.", "브라우저가 복사를 허용하지 않았습니다. 아래 링크를 직접 복사하세요. 링크에는 입력 내용이 들어 있습니다.";
    CANNOT_SHARE: "A link cannot hold a file, a very long text or an incomplete character.", "파일, 아주 긴 입력, 온전하지 않은 문자는 링크에 담을 수 없습니다.";
    LINK_DAMAGED: "This link is damaged or cut off, so its input was not opened.", "링크가 손상되었거나 잘려 있어 입력을 불러오지 못했습니다.";
    LINK_OPTION_UNREAD: "An option in this link could not be read, so its default is used. The result may differ from the sender's.", "링크의 옵션 하나를 읽지 못해 기본값을 썼습니다. 보낸 사람이 본 결과와 다를 수 있습니다.";
    LINK_TOO_NEW: "This link was made by a newer urlens. Reload the page, then open it again.", "더 새 버전의 urlens에서 만든 링크입니다. 페이지를 새로 고친 뒤 다시 여세요.";
}

/// The first choice of "Read as", for a file in this charset and so many others.
pub fn detected(lang: Lang, charset: &str, others: usize) -> String {
    match others {
        0 => say!(lang, "{charset} (detected)", "{charset}(자동 감지)"),
        _ => say!(lang, "{charset} and {others} more (detected)", "{charset} 외 {others}개(자동 감지)"),
    }
}

/// In how many places a cause was found, or in how many at least.
pub fn places(lang: Lang, count: usize, is_cut_short: bool) -> String {
    let count = number(count);
    if is_cut_short {
        say!(lang, "{count}+ places", "{count}곳 이상")
    } else {
        say!(lang, "{count} places", "{count}곳")
    }
}

pub fn one_of(lang: Lang, ordinal: usize, total: usize) -> String {
    say!(lang, "{ordinal} of {total}", "{total}곳 중 {ordinal}번째", ordinal = number(ordinal), total = number(total))
}

pub fn open_in(lang: Lang, tab: Phrase) -> String {
    say!(lang, "Open in {tab}", "{tab} 탭에서 보기", tab = tab.of(lang))
}

/// What a screen reader says once the user stops typing.
pub fn announcement(lang: Lang, result: &str, findings: usize) -> String {
    match (lang, findings) {
        (_, 0) => say!(lang, "Result: {result}", "결과: {result}"),
        (Lang::En, _) => format!("Result: {result}. {}:", super::plural(findings, "finding")),
        (Lang::Ko, _) => format!("결과: {result}. 확인할 점 {}건:", number(findings)),
    }
}
