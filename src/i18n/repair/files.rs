//! What is said of a file that is handed back.

use crate::chars::StorageCharset;
use crate::charset::Charset;
use crate::files::zip::Fault;
use crate::files::{Change, Plan};
use crate::i18n::{Describe, Lang, common, number, plural};

phrases! {
    SAVE_FOR_EXCEL: "Save for Excel", "Excel용으로 저장";
    SAVE_UNREPAIRED: "Save with only the charset converted", "문자 집합만 바꿔 저장";
    OTHER_FORMATS: "Other formats", "다른 형식으로 저장";
    CHARSET_TO_WRITE: "Save in", "저장할 문자 집합";
    ADD_BOM: "Add a byte order mark (BOM)", "BOM 붙이기";
    SAVE_WITHOUT_BOM: "Save as UTF-8 without a BOM", "BOM 없는 UTF-8로 저장";
    NEEDS_MARKER: "needs a marker", "BOM 필요";
    CANNOT_SAVE: "cannot be saved", "저장할 수 없음";
    ROW: "Row", "행";
    TABLE: "Cells", "셀 미리 보기";

    SAVE_ZIP: "Save the ZIP", "ZIP 저장";
    OTHER_SYSTEMS_SHOW: "Other systems show", "다른 시스템에서 보이는 이름";
    NEW_NAME: "New name", "새 이름";
    NAMES_ARE_SOUND: "Every name in this archive is sound, and needs no change.", "이 압축 파일의 이름은 모두 정상이어서 고칠 것이 없습니다.";
    NAMES_IN_DOUBT: "Some names are a close call. Check them before you save, and choose the charset under “Read as” if they are wrong.",
        "확실하지 않은 이름이 있습니다. 저장하기 전에 확인하고, 틀렸다면 문자 집합을 직접 고르세요.";
    NAMES_COLLIDE: "Two files would get the same name, so the archive cannot be saved. Rename one of them where the archive was made.",
        "두 파일의 이름이 같아져서 저장할 수 없습니다. 압축 파일을 만든 곳에서 한쪽 이름을 바꾸세요.";

    SAVE_ALL: "Save all as a ZIP", "모두 ZIP으로 저장";
    EACH_FILE: "Each file was repaired on its own and keeps its name. Open one alone to see its details.",
        "파일마다 따로 복구했으며 이름은 그대로입니다. 자세한 내용은 파일을 하나씩 열어서 확인하세요.";
    FILE: "File", "파일";
    WHAT_CHANGES: "What changes", "바뀌는 내용";
}

pub fn save_as(lang: Lang, charset: StorageCharset) -> String {
    say!(lang, "Save as {charset}", "{charset} 파일로 저장")
}

pub fn read_as(lang: Lang, charsets: &[Charset]) -> String {
    say!(lang, "read as {names}", "{names} 파일", names = names_of(charsets))
}

fn names_of(charsets: &[Charset]) -> String {
    charsets.iter().map(|charset| common::charset_label(charset.name())).collect::<Vec<_>>().join(", ")
}

/// What was wrong with the file and what will change, and then anything to look out for.
impl Describe for Plan {
    fn describe(&self, lang: Lang) -> String {
        let mut sentences = vec![what_changes(lang, self)];
        if let Some(declared) = &self.declared {
            sentences.push(declaration_corrected(lang, declared, self.saving.charset));
        }
        if self.is_doubtful {
            sentences.push(say!(
                lang,
                "Some of it is a close call, so check it before you save.",
                "확실하지 않은 곳이 있으니 저장하기 전에 확인하세요."
            ));
        }
        if self.lost > 0 {
            sentences.push(match lang {
                Lang::En => format!("{} cannot be brought back.", plural(self.lost, "character")),
                Lang::Ko => format!("{}자는 되살릴 수 없습니다.", number(self.lost)),
            });
        }
        sentences.join(" ")
    }
}

fn what_changes(lang: Lang, plan: &Plan) -> String {
    let new = plan.saving.charset;
    let old = if plan.charsets.is_empty() { "UTF-8".into() } else { names_of(&plan.charsets) };
    let marker = if plan.marks_for_excel {
        say!(lang, " with the marker that Excel needs", "(Excel용 BOM 포함)")
    } else {
        "".into()
    };
    match (plan.changes_charset(), plan.has_repairs) {
        (true, true) => say!(
            lang,
            "The file is in {old} and has broken text, which is repaired as it is converted to {new}{marker}.",
            "{old} 파일이며 깨진 글자가 있습니다. 복구한 뒤 {new}{marker} 파일로 저장합니다."
        ),
        (true, false) => say!(
            lang,
            "The file is in {old}, and only its charset changes: to {new}{marker}.",
            "{old} 파일입니다. 내용은 그대로 두고 {new}{marker} 파일로 바꿉니다."
        ),
        (false, true) => say!(
            lang,
            "The file has broken text, which is repaired and saved as {new}{marker}.",
            "깨진 글자가 있습니다. 복구한 뒤 {new}{marker} 파일로 저장합니다."
        ),
        (false, false) if plan.marks_for_excel => say!(
            lang,
            "The file is sound UTF-8, but Excel garbles it without a marker (BOM) at its start, so only that is added.",
            "정상적인 UTF-8 파일이지만 맨 앞에 BOM이 없으면 Excel에서 글자가 깨집니다. BOM만 붙입니다."
        ),
        (false, false) if plan.declared.is_some() || plan.is_doubtful || plan.lost > 0 => {
            say!(lang, "The file is in {old}, and its text stays as it is.", "{old} 파일이며 내용은 그대로 둡니다.")
        }
        (false, false) => {
            say!(lang, "The file is sound {old}, and needs no change.", "정상적인 {old} 파일이어서 고칠 것이 없습니다.")
        }
    }
}

pub fn declaration_corrected(lang: Lang, old: &str, new: StorageCharset) -> String {
    say!(
        lang,
        "The charset that the file declares is corrected from {old} to {new}, or programs would misread it.",
        "프로그램이 잘못 읽지 않도록 파일에 적힌 문자 집합 선언도 고칩니다({old} → {new})."
    )
}

pub fn names_repaired(lang: Lang, changed: usize, total: usize) -> String {
    match lang {
        Lang::En => format!("{} of {} repaired", number(changed), plural(total, "name")),
        Lang::Ko => format!("이름 {}개 중 {}개 복구", number(total), number(changed)),
    }
}

/// `charsets` are the legacy ones that the names are in.
pub fn names_change(lang: Lang, charsets: &[Charset]) -> String {
    if charsets.is_empty() {
        return say!(
            lang,
            "Other systems show some names broken, so only the names change: to UTF-8 that every system reads alike.",
            "일부 이름이 다른 시스템에서 깨져 보입니다. 내용은 그대로 두고 이름만 어디서나 똑같이 보이는 UTF-8로 바꿉니다."
        );
    }
    say!(
        lang,
        "The names are in {old}, which other systems misread, so only the names change: to UTF-8.",
        "이름이 {old} 문자 집합이어서 다른 시스템에서 깨집니다. 내용은 그대로 두고 이름만 UTF-8로 바꿉니다.",
        old = names_of(charsets)
    )
}

pub fn first_cells(lang: Lang, rows: usize, columns: usize) -> String {
    match lang {
        Lang::En => format!("the first {} and {}", plural(rows, "row"), plural(columns, "column")),
        Lang::Ko => format!("처음 {rows}행 {columns}열"),
    }
}

impl Describe for Fault {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Unmarked => say!(lang, "charset not marked", "문자 집합 표시 없음"),
            Self::Decomposed => say!(lang, "letters taken apart (macOS)", "자모 분리(macOS)"),
            Self::Garbled => say!(lang, "garbled before it was zipped", "압축하기 전에 깨짐"),
        }
    }
}

pub fn file_count(lang: Lang, count: usize) -> String {
    match lang {
        Lang::En => plural(count, "file"),
        Lang::Ko => format!("파일 {}개", number(count)),
    }
}

impl Describe for Change {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Text(plan) => plan.describe(lang),
            Self::Renamed { count: 0, .. } => NAMES_ARE_SOUND.describe(lang),
            Self::Renamed { count, is_doubtful: false } => {
                say!(lang, "Names repaired in the archive: {count}.", "압축 파일 안의 이름 {count}개를 고칩니다.")
            }
            Self::Renamed { count, is_doubtful: true } => say!(
                lang,
                "Names repaired in the archive: {count}. Some are a close call, so open it alone to check them.",
                "압축 파일 안의 이름 {count}개를 고칩니다. 확실하지 않은 이름이 있으니 따로 열어서 확인하세요."
            ),
            Self::Kept(issue) => {
                say!(lang, "It is kept as it is. {why}", "그대로 둡니다. {why}", why = issue.describe(lang))
            }
        }
    }
}
