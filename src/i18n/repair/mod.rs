//! Repair's findings, and the steps that break a text.

pub mod advice;
pub mod files;
pub mod help;
pub mod labels;

use super::{Describe, Lang, code_point, common, excerpt, number, plural};
use crate::repair::{Candidate, Chain, Codepage, Issue, Loss, Step, Syntax};

impl Describe for Codepage {
    fn describe(&self, _: Lang) -> String {
        common::charset_label(self.name()).to_owned()
    }
}

impl Describe for Syntax {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Percent => say!(lang, "percent-encoding", "퍼센트 인코딩"),
            Self::Unicode => say!(lang, "\\u escapes", "\\u 이스케이프"),
            Self::Hex => say!(lang, "\\x escapes", "\\x 이스케이프"),
            Self::Octal => say!(lang, "octal escapes", "8진수 이스케이프"),
            Self::Html => say!(lang, "HTML references", "HTML 문자 참조"),
            Self::EncodedWord => say!(lang, "MIME encoded-words", "메일 헤더(MIME) 인코딩"),
            Self::Filename => say!(lang, "the filename*= form", "filename*= 형식"),
            Self::Bracketed => say!(lang, "bytes in angle brackets", "꺾쇠 안의 바이트"),
            Self::QuotedPrintable => "quoted-printable".into(),
            Self::Imap => say!(lang, "IMAP’s UTF-7", "IMAP 폴더 이름(UTF-7)"),
            Self::Office => say!(lang, "Office’s _x escapes", "Office의 _x 이스케이프"),
        }
    }
}

impl Describe for Step {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Misread { written, read } => say!(
                lang,
                "{written} read as {read}",
                "{written} 바이트를 {read} 문자로 잘못 읽음",
                written = written.describe(lang),
                read = read.describe(lang)
            ),
            Self::Escaped { syntax } => syntax.describe(lang),
            Self::Decomposed => say!(lang, "syllables taken apart (NFD)", "자모 분리(NFD)"),
            Self::Loosened => say!(lang, "Hangul spelled in loose letters", "한글을 자모로 풀어 씀"),
            Self::Eaten => say!(lang, "a parameter read as an HTML reference", "파라미터를 HTML 문자 참조로 읽음"),
        }
    }
}

impl Describe for Chain {
    fn describe(&self, lang: Lang) -> String {
        self.steps().map(|step| step.describe(lang)).collect::<Vec<_>>().join(&say!(lang, ", then ", " → "))
    }
}

impl Describe for Issue {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Mojibake { chain } => say!(
                lang,
                "This text was garbled: {cause}.",
                "{cause} 글자가 깨졌습니다.",
                cause = if lang == Lang::Ko { korean_cause(chain) } else { chain.describe(lang) }
            ),
            Self::NotSure { readings, guessed } => not_sure(lang, readings, *guessed),
            Self::Restored { chain } => {
                chain.steps().rev().map(|step| undone(lang, step)).collect::<Vec<_>>().join(" ")
            }
            Self::NotSearched => say!(
                lang,
                "This text was left unchecked, because no charset explains the text around it. To check it, repair it on its own.",
                "주변 내용이 어떤 문자 집합으로도 읽히지 않아 이 부분은 검사하지 않았습니다. 검사하려면 이 부분만 따로 복구하세요."
            ),
            Self::EscapesLeft => say!(
                lang,
                "Escapes such as this one are left as they are, since a program that reads this may need them (--escapes undoes them).",
                "이 파일을 읽는 프로그램에 필요할 수 있어 이스케이프는 그대로 두었습니다(명령줄에서 풀려면 --escapes)."
            ),
            Self::EscapesKept { syntax } => say!(
                lang,
                "This escape ({syntax}) is left as it is, since undoing it can change what the data means or hide a character.",
                "이 이스케이프({syntax})는 풀면 데이터의 뜻이 달라지거나 보이지 않는 문자가 될 수 있어 그대로 두었습니다.",
                syntax = syntax.describe(lang)
            ),
            Self::LooseJamo { joined } => say!(
                lang,
                "These loose Hangul letters spell “{joined}”. They are left as they are, since they may be meant.",
                "자모로 풀어 쓴 한글이며 합치면 “{joined}”입니다. 일부러 쓴 것일 수 있어 그대로 두었습니다.",
                joined = excerpt(joined)
            ),
            Self::EntityAteParameter { reference } => say!(
                lang,
                "This was probably “{reference}”, the start of a parameter, which HTML reads as a sign even without a semicolon. In HTML, write a URL’s & as &amp;.",
                "원래는 파라미터의 앞부분인 “{reference}”인데, HTML이 세미콜론 없이도 기호로 읽은 것으로 보입니다. HTML 안에서는 URL의 &를 &amp;로 써야 합니다."
            ),
            Self::BytesLost { cause, count } => loss(lang, *cause, *count),
            Self::ChunkSplit { bytes_before } => say!(
                lang,
                "A character was cut in two after {bytes_before} of its 3 bytes, and each part was decoded alone. Join the chunks before decoding them, or use a streaming decoder.",
                "한 글자가 {bytes_before}바이트 뒤에서 잘린 채 따로 디코딩되어 사라졌습니다. 조각을 모두 이어 붙인 뒤에 디코딩하거나 스트림 디코더를 사용하세요."
            ),
            Self::ChunkSize { size } => say!(
                lang,
                "The text was cut every {size} bytes. Look for a buffer of that size.",
                "{size}바이트마다 잘렸습니다. 이 크기의 버퍼를 쓰는 곳을 찾아보세요."
            ),
            Self::Guessed { count } => say!(
                lang,
                "Characters guessed from the surviving bytes and the context: {count}. They may be wrong.",
                "남은 바이트와 문맥으로 추정한 글자가 {count}자 있으며, 틀릴 수 있습니다."
            ),
            Self::NotInCharset { character, charset, count } => say!(
                lang,
                "{charset} cannot store “{character}” ({code}, {times}). Replace it, or save in another charset.",
                "{charset}에 없는 문자여서 저장할 수 없습니다: “{character}”({code}, {times}). 다른 문자로 바꾸거나 다른 문자 집합으로 저장하세요.",
                code = code_point(*character),
                times = if lang == Lang::Ko { format!("{}곳", number(*count)) } else { plural(*count, "place") }
            ),
            Self::NamesCollide { name, other_entry } => say!(
                lang,
                "This entry and entry {other_entry} would both be called “{name}”, and one would overwrite the other.",
                "이 항목과 {other_entry}번째 항목의 이름이 “{name}” 하나로 같아져서 한쪽을 덮어쓰게 됩니다."
            ),
            Self::Input(issue) => issue.describe(lang),
        }
    }
}

/// A sentence for a step that was undone.
fn undone(lang: Lang, step: Step) -> String {
    match step {
        Step::Decomposed => {
            say!(lang, "Syllables that were taken apart are joined again.", "분리된 자모를 합쳤습니다.")
        }
        Step::Loosened => say!(lang, "Loose Hangul letters are joined.", "풀어 쓴 자모를 합쳤습니다."),
        Step::Eaten => say!(lang, "A parameter’s name is put back.", "기호로 바뀐 파라미터를 되돌렸습니다."),
        Step::Escaped { .. } | Step::Misread { .. } => {
            say!(lang, "This was decoded from {how}.", "{how} 표기를 디코딩했습니다.", how = step.describe(lang))
        }
    }
}

fn not_sure(lang: Lang, readings: &[Candidate], guessed: bool) -> String {
    let reading = |reading: &Candidate| format!("“{}” ({})", excerpt(&reading.text), reading.step.describe(lang));
    let readings = readings.iter().map(reading).collect::<Vec<_>>().join(&say!(lang, " or ", " 또는 "));
    if guessed {
        say!(
            lang,
            "This may be {readings}. The first was taken as a guess, and may be wrong.",
            "원문은 {readings}일 수 있습니다. 첫 번째 후보로 추정했으며, 틀릴 수 있습니다."
        )
    } else {
        say!(
            lang,
            "This may be garbled, but there is too little to tell, so it is left as it is. It may be {readings}.",
            "깨진 글자일 수 있지만 단서가 부족하여 그대로 두었습니다. 원문은 {readings}일 수 있습니다."
        )
    }
}

/// The steps as one clause that ends in "because".
fn korean_cause(chain: &Chain) -> String {
    let clause = |step: Step| match step {
        Step::Misread { written, read } => {
            format!("{} 바이트를 {} 문자로 잘못 읽", written.describe(Lang::Ko), read.describe(Lang::Ko))
        }
        Step::Escaped { syntax } => format!("{} 표기로 바꾸어 적", syntax.describe(Lang::Ko)),
        Step::Decomposed => "글자를 자모로 나누어(NFD) 적".into(),
        Step::Loosened => "한글을 자모로 풀어 적".into(),
        Step::Eaten => "파라미터를 HTML 문자 참조로 읽".into(),
    };
    chain.steps().map(clause).collect::<Vec<_>>().join("은 뒤, ") + "어서"
}

fn loss(lang: Lang, cause: Loss, count: usize) -> String {
    match cause {
        Loss::Rejected(reader) => {
            let how = say!(
                lang,
                "{reader} has no character for some of the bytes, so they were thrown away.",
                "{reader}에 없는 바이트 조합이 버려졌기 때문입니다.",
                reader = reader.describe(lang)
            );
            match lang {
                Lang::En => format!("{} lost. {how}", plural(count, "character")),
                Lang::Ko => format!("{}자가 사라졌습니다. {how}", number(count)),
            }
        }
        Loss::Replaced => say!(
            lang,
            "A decoder wrote U+FFFD for bytes that it could not read, and they cannot come back from this text. The original may still be in the source file, database or request.",
            "디코더가 읽지 못한 바이트를 U+FFFD로 바꾸어, 이 텍스트만으로는 되살릴 수 없습니다. 원본 파일이나 데이터베이스, 요청 기록에는 남아 있을 수 있습니다."
        ),
        Loss::ReadAsUtf8 => say!(
            lang,
            "Text in a legacy charset such as EUC-KR was probably read as UTF-8, which replaced its bytes with U+FFFD. Nothing can come back from this text. If the original file has not been saved over, open the file itself.",
            "EUC-KR 같은 옛 문자 집합을 UTF-8로 읽어 바이트가 U+FFFD로 바뀐 것으로 보입니다. 이 텍스트만으로는 되살릴 수 없습니다. 원본 파일을 덮어쓰지 않았다면 그 파일을 직접 열어 보세요."
        ),
        Loss::ReplacedThenMisread => say!(
            lang,
            "The original bytes had already been replaced with U+FFFD, which was then saved and misread in turn (as in 占쏙옙 or 锟斤拷). Nothing can come back from this text. Look for a backup or an earlier commit, from before it was saved as UTF-8.",
            "원래 바이트가 이미 U+FFFD로 바뀐 채 저장되었고, 그것을 다시 잘못 읽은 결과입니다(占쏙옙, 锟斤拷). 이 텍스트만으로는 되살릴 수 없습니다. UTF-8로 저장하기 전의 백업이나 이전 커밋을 찾아보세요."
        ),
        Loss::QuestionMarks => say!(
            lang,
            "These question marks may stand for characters that were saved in a charset that lacks them, such as a latin1 column. Nothing can come back from this text; only the source has them.",
            "latin1 컬럼처럼 해당 글자가 없는 문자 집합으로 저장되면서 물음표로 바뀐 것일 수 있습니다. 이 텍스트만으로는 되살릴 수 없으며 원본에만 남아 있습니다."
        ),
    }
}
