//! Where each mistake usually comes from, and how to prevent it.

use crate::i18n::Phrase;
use crate::repair::Codepage::*;
use crate::repair::{Step, Syntax};

phrases! {
    UTF8_AS_WESTERN:
        "UTF-8 is read as Latin-1 or windows-1252 where nothing names its charset: a response without charset=utf-8, a servlet’s parameters, a .properties file, a latin1 database connection. Name UTF-8 in each, and convert only once.",
        "문자 집합을 지정하지 않으면 UTF-8을 Latin-1이나 windows-1252로 읽는 곳이 많습니다. charset=utf-8이 없는 응답, 서블릿 파라미터, .properties 파일, latin1로 설정된 DB 연결이 대표적입니다. 모두 UTF-8로 지정하고 변환은 한 번만 하세요.";
    UTF8_AS_LOCAL:
        "Excel, the Windows console and older Java read a file in the system’s own charset unless told otherwise. Set the reader to UTF-8 (chcp 65001, -Dfile.encoding=UTF-8), and save CSV for Excel with a BOM.",
        "Excel, Windows 콘솔, 예전 Java는 따로 지정하지 않으면 시스템 기본 문자 집합으로 읽습니다. 읽는 쪽을 UTF-8로 지정하고(chcp 65001, -Dfile.encoding=UTF-8), Excel에서 열 CSV는 BOM을 넣어 저장하세요.";
    LEGACY:
        "An older system wrote this in a national charset, and a page, mail, tag or database connection did not say which. Name that charset where the bytes are read, or better, convert the source to UTF-8 once.",
        "오래된 시스템이 옛 문자 집합으로 저장한 글을, 문자 집합 표시가 없는 페이지나 메일, 태그, DB 연결이 다르게 읽은 것입니다. 읽는 쪽에 그 문자 집합을 지정하거나, 원본을 한 번만 UTF-8로 변환해 두세요.";
    ZIP:
        "A ZIP file’s names are read as CP437 unless its UTF-8 flag is set, and a DOS console does the same. Create the archive with UTF-8 names, or name the charset when extracting (unzip -O cp949).",
        "ZIP 파일에 UTF-8 표시가 없으면 파일 이름을 CP437로 읽습니다. 영문 DOS 콘솔도 마찬가지입니다. 압축할 때 이름을 UTF-8로 저장하거나, 풀 때 문자 집합을 지정하세요(unzip -O cp949).";
    CONSOLE:
        "A Windows console uses a DOS code page, which differs from that of other programs. Switch it to UTF-8 (chcp 65001), or name its code page where its output is read.",
        "Windows 콘솔은 다른 프로그램과 달리 DOS 코드 페이지를 씁니다. 콘솔을 UTF-8로 바꾸거나(chcp 65001), 출력을 읽는 쪽에 그 코드 페이지를 지정하세요.";
    AS_UTF16:
        "Bytes were taken two at a time, as when a varchar is cast to nvarchar, or UTF-8 is appended to a UTF-16 file. Convert the text instead of casting its bytes, and write a file in one charset.",
        "varchar의 바이트를 nvarchar로 그대로 형 변환하거나 UTF-16 파일에 UTF-8을 덧붙이면 바이트를 두 개씩 묶어 읽게 됩니다. 바이트를 그대로 넘기지 말고 문자 집합을 변환하고, 한 파일은 한 문자 집합으로만 쓰세요.";
    DECOMPOSED:
        "macOS stores the Hangul of file names as separate letters, which Windows shows apart. Normalise names to NFC when they are uploaded or archived.",
        "macOS는 파일 이름의 한글을 자모로 나누어 저장하고, Windows는 이를 풀어진 채로 보여 줍니다. 업로드하거나 압축할 때 이름을 NFC로 정규화하세요.";
    JSON:
        "JSON and Java tools escape text so that it survives as ASCII; a parser undoes that. To keep it readable, turn the escaping off (ensure_ascii=False in Python).",
        "JSON이나 Java 도구는 ASCII만으로 전달할 수 있게 글자를 이스케이프하며, 파서로 읽으면 원래대로 돌아옵니다. 읽기 쉽게 남기려면 이 기능을 끄세요(Python은 ensure_ascii=False).";
    NGINX:
        "nginx and Apache log each byte outside ASCII as \\xNN. In nginx, log_format with escape=json keeps the text readable.",
        "nginx와 Apache는 ASCII 밖의 바이트를 \\xNN으로 기록합니다. nginx에서는 log_format에 escape=json을 지정하면 글자 그대로 남습니다.";
    GIT:
        "git shows file names outside ASCII in octal. git config --global core.quotepath false turns that off.",
        "git은 ASCII 밖의 파일 이름을 8진수로 표시합니다. git config --global core.quotepath false로 끌 수 있습니다.";
    HTML:
        "References appear when text is escaped for HTML before it is stored, or when a form in a legacy charset is sent a character that the charset lacks. Store plain text in UTF-8, and escape it only when writing HTML.",
        "저장하기 전에 HTML 이스케이프를 했거나, 옛 문자 집합을 쓰는 폼에 그 문자 집합에 없는 글자를 입력하면 문자 참조가 남습니다. 원문을 UTF-8로 저장하고 HTML로 출력할 때만 이스케이프하세요.";
    HEADER:
        "Mail and HTTP headers carry text as ASCII, so this form is correct on the wire. Read it with a mail or HTTP library instead of showing it raw.",
        "메일과 HTTP 헤더는 글자를 ASCII로 바꾸어 전달하므로 전송할 때는 이 형식이 맞습니다. 그대로 보여 주지 말고 메일이나 HTTP 라이브러리로 해석하세요.";
    OPEN_THE_FILE:
        "If the original file still exists, open it here: its bytes can be read without any guessing.",
        "원본 파일이 남아 있다면 여기에서 열어 보세요. 추정 없이 모두 읽을 수 있습니다.";
}

pub fn about(step: Step) -> Option<Phrase> {
    Some(match step {
        Step::Misread { read: Cp437, .. } => ZIP,
        Step::Misread { read: Cp850 | Cp852 | Cp855, .. }
        | Step::Misread { written: Cp437 | Cp850 | Cp852 | Cp855, .. } => CONSOLE,
        Step::Misread { read: Utf16Le | Utf16Be, .. } => AS_UTF16,
        Step::Misread { written: Utf8, read: Latin1 | Windows1252 } => UTF8_AS_WESTERN,
        Step::Misread { written: Utf8, .. } => UTF8_AS_LOCAL,
        Step::Misread { .. } => LEGACY,
        Step::Decomposed | Step::Loosened => DECOMPOSED,
        Step::Escaped { syntax: Syntax::Unicode } => JSON,
        Step::Escaped { syntax: Syntax::Hex } => NGINX,
        Step::Escaped { syntax: Syntax::Octal } => GIT,
        Step::Escaped { syntax: Syntax::Html } => HTML,
        Step::Escaped { syntax: Syntax::EncodedWord | Syntax::Filename | Syntax::QuotedPrintable | Syntax::Imap } => {
            HEADER
        }
        Step::Escaped { syntax: Syntax::Percent | Syntax::Bracketed | Syntax::Office } | Step::Eaten => return None,
    })
}
