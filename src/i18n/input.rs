//! What is said of an input whatever the tool.

use super::{Describe, Lang, code_point, excerpt, number};
use crate::charset::Doubt;
use crate::input::{Issue, MAX_INPUT, MAX_ZIP_BYTES, MAX_ZIP_ENTRIES, Package};

impl Describe for Issue {
    fn describe(&self, lang: Lang) -> String {
        match *self {
            Self::TooLarge => say!(
                lang,
                "The input is larger than the limit of {limit} MiB.",
                "입력이 한도인 {limit} MiB를 넘습니다.",
                limit = MAX_INPUT >> 20
            ),
            Self::NotText => say!(
                lang,
                "This is binary data, not text. If it is a spreadsheet or a document, save it as CSV or plain text first.",
                "텍스트가 아니라 바이너리 데이터입니다. 스프레드시트나 문서라면 먼저 CSV나 텍스트 파일로 저장하세요."
            ),
            Self::Packaged { kind } => kind.describe(lang),
            Self::ZipTooLarge => say!(
                lang,
                "The ZIP file is past the limit of {size} GiB and {entries} entries.",
                "ZIP 파일이 한도({size} GiB, 항목 {entries}개)를 넘습니다.",
                size = MAX_ZIP_BYTES >> 30,
                entries = number(MAX_ZIP_ENTRIES)
            ),
            Self::DamagedZip => say!(
                lang,
                "The ZIP file is cut off or damaged, or is one part of a split archive. Get a whole copy of it.",
                "ZIP 파일이 잘렸거나 손상되었거나, 분할 압축의 일부입니다. 온전한 파일을 다시 받으세요."
            ),
            Self::SeveralFiles => say!(
                lang,
                "This tab reads one file at a time. “Repair text” takes several at once.",
                "이 탭에서는 파일을 하나씩만 열 수 있습니다. 여러 파일은 깨진 글자 복구 탭에서 여세요."
            ),
            Self::DamagedArchive => say!(
                lang,
                "The gzip file is cut off or damaged. The text ends here, and may be incomplete or wrong.",
                "gzip 파일이 잘렸거나 손상되었습니다. 여기까지만 읽었으며, 내용이 빠졌거나 틀릴 수 있습니다."
            ),
            Self::NotUtf8 => say!(
                lang,
                "The bytes here are not valid UTF-8. A character may have been cut off, or the text may be in another charset.",
                "이 위치의 바이트는 올바른 UTF-8이 아닙니다. 글자가 중간에 잘렸거나 문자 집합이 다를 수 있습니다."
            ),
            Self::InvalidBytes { charset } => say!(
                lang,
                "The bytes here are not valid {charset}. A character may have been cut off, or the text may be in another charset.",
                "이 위치의 바이트는 올바른 {charset} 문자가 아닙니다. 글자가 중간에 잘렸거나 문자 집합이 다를 수 있습니다."
            ),
            Self::LoneSurrogate { unit } => say!(
                lang,
                "{unit} is half of a UTF-16 surrogate pair, and no charset can store it. The string was probably cut in the middle of an emoji.",
                "UTF-16 서로게이트 쌍의 반쪽({unit})만 있어 어떤 문자 집합으로도 저장할 수 없습니다. 이모지 중간에서 문자열이 잘린 것으로 보입니다.",
                unit = code_point(unit)
            ),
            Self::Unpacked => {
                say!(lang, "The input is a gzip file, and was unpacked.", "gzip 파일의 압축을 풀어서 읽었습니다.")
            }
            Self::ReadAs { charset } => say!(
                lang,
                "The bytes are not UTF-8, and were read as {charset}.",
                "UTF-8이 아니어서 {charset} 문자 집합으로 읽었습니다."
            ),
            Self::CharsetDoubtful(ref doubt) => say!(
                lang,
                "{doubt} If you know the charset, name it (--from on the command line).",
                "{doubt} 문자 집합을 알고 있다면 직접 지정하세요(명령줄에서는 --from).",
                doubt = doubt.describe(lang)
            ),
            Self::NamesAFile => say!(
                lang,
                "This was taken as the text itself, but a file has this name. To read the file, put --file before it.",
                "같은 이름의 파일이 있지만 파일이 아닌 텍스트로 처리했습니다. 파일을 읽으려면 앞에 --file을 붙이세요."
            ),
            Self::LineEndsConverted => say!(
                lang,
                "The pasted text had CR line ends, which became LF. To keep them, open it as a file.",
                "붙여 넣은 내용의 CR 줄바꿈이 LF로 바뀌었습니다. 그대로 두려면 파일로 여세요."
            ),
            Self::LineEndEscaped => say!(
                lang,
                "The result holds a line end, which stays escaped so that each line gives one line. --whole and --json give it as it is.",
                "입력과 결과의 행이 어긋나지 않도록 결과 속 줄바꿈은 이스케이프한 채로 둡니다. --whole이나 --json을 쓰면 그대로 출력합니다."
            ),
        }
    }
}

impl Describe for Package {
    fn describe(&self, lang: Lang) -> String {
        let name = match self {
            Self::Zip => {
                return say!(
                    lang,
                    "This is a ZIP file or a document such as .xlsx, not text. Repair mends the names in a ZIP file (urlens repair --file). Save a document as CSV or plain text first.",
                    "텍스트가 아니라 ZIP 파일이거나 .xlsx 같은 문서입니다. ZIP 안의 깨진 이름은 복구(urlens repair --file)로 고치고, 문서는 먼저 CSV나 텍스트 파일로 저장하세요."
                );
            }
            Self::Spreadsheet => {
                return say!(
                    lang,
                    "This is an Excel workbook (.xlsx), which has no charset to convert. If its cells are garbled, repair the CSV file that it was made from, or copy the cells and paste them here.",
                    "Excel 통합 문서(.xlsx)에는 바꿀 문자 집합이 없습니다. 셀의 글자가 깨졌다면 원본 CSV 파일을 열거나, 셀을 복사해서 붙여 넣으세요."
                );
            }
            Self::Word => say!(lang, "a Word document (.docx)", "Word 문서(.docx)"),
            Self::Slides => say!(lang, "a PowerPoint presentation (.pptx)", "PowerPoint 문서(.pptx)"),
            Self::Hwpx => say!(lang, "a Hancom Office document (.hwpx)", "한글 문서(.hwpx)"),
            Self::OpenDocument => say!(lang, "an OpenDocument file (.odt, .ods)", "OpenDocument 문서(.odt, .ods)"),
            Self::Book => say!(lang, "an e-book (.epub)", "전자책(.epub)"),
        };
        say!(
            lang,
            "This is {name}, which has no charset to convert. If its text is garbled, copy that text and paste it here.",
            "{name}에는 바꿀 문자 집합이 없습니다. 글자가 깨졌다면 그 부분을 복사해서 붙여 넣으세요."
        )
    }
}

impl Describe for Doubt {
    fn describe(&self, lang: Lang) -> String {
        let readings =
            self.readings.iter().map(|reading| format!("“{}” ({})", excerpt(&reading.text), reading.charset));
        let readings = readings.collect::<Vec<_>>().join(", ");
        if self.reads_poorly {
            say!(
                lang,
                "No supported charset reads these bytes well, so the text may be wrong. The first of these readings was taken: {readings}.",
                "지원하는 문자 집합 중에 자연스럽게 읽히는 것이 없어 내용이 틀릴 수 있습니다. 다음 중 첫 번째로 읽었습니다: {readings}."
            )
        } else {
            say!(
                lang,
                "The charset is not certain. The first of these readings was taken: {readings}.",
                "문자 집합이 확실하지 않습니다. 다음 중 첫 번째로 읽었습니다: {readings}."
            )
        }
    }
}
