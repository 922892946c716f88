//! What was wrong with a text file, and how it is best saved.

use super::format::split_name;
use super::{Format, Saving, declaration};
use crate::charset::Charset;
use crate::input::{self, Remark};
use crate::repair::{Details, Repair, Verdict};

/// What is known of a file apart from its text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Provenance {
    pub name: String,
    pub has_utf8_bom: bool,
    /// The charset that the user named for it.
    pub from: Option<Charset>,
}

impl Provenance {
    pub fn of(name: &str, bytes: &[u8], from: Option<Charset>) -> Self {
        Self { name: name.into(), has_utf8_bom: bytes.starts_with("\u{FEFF}".as_bytes()), from }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub format: Format,
    pub extension: String,
    pub saving: Saving,
    /// Those other than UTF-8 that the file was read in.
    pub charsets: Vec<Charset>,
    /// Whether the charset or a repair is a close call.
    pub is_doubtful: bool,
    pub has_repairs: bool,
    pub lost: usize,
    /// Whether a byte order mark is added because Excel would take the file for a legacy charset without one.
    pub marks_for_excel: bool,
    /// The charset that the file declares, if that has to be corrected.
    pub declared: Option<String>,
}

impl Plan {
    /// For the `output` and `details` that `tool` gave for a file, which the reader made these `remarks` on.
    pub fn new(tool: &Repair, file: &Provenance, remarks: &[Remark], output: &str, details: &Details) -> Self {
        let (_, extension) = split_name(&file.name);
        let format = Format::of(extension, output);
        let charset = tool.to.unwrap_or_default();
        let marks_for_excel =
            format != Format::Text && charset == Charset::UTF_8.into() && !file.has_utf8_bom && !output.is_ascii();

        let mut charsets = Vec::from_iter(file.from);
        let mut is_doubtful = details.verdict == Verdict::NotSure;
        for remark in remarks {
            match remark.kind {
                input::Issue::ReadAs { charset } => charsets.push(charset),
                input::Issue::CharsetDoubtful(_) => is_doubtful = true,
                _ => {}
            }
        }
        charsets.retain(|&charset| charset != Charset::UTF_8);

        let wrong_labels = declaration::wrong_labels(output, charset, false);
        Self {
            format,
            extension: format.extension(extension).into(),
            saving: Saving { charset, bom: tool.bom || file.has_utf8_bom || marks_for_excel || charset.is_utf16() },
            charsets,
            is_doubtful,
            has_repairs: !details.repairs.is_empty(),
            lost: details.lost,
            marks_for_excel,
            declared: wrong_labels.first().map(|label| output[label.clone()].into()),
        }
    }

    pub fn changes_charset(&self) -> bool {
        match self.charsets[..] {
            [] => self.saving.charset != Charset::UTF_8.into(),
            [only] => self.saving.charset != only.into(),
            _ => true,
        }
    }

    /// Whether saving mends anything.
    pub fn changes_the_file(&self) -> bool {
        self.changes_charset() || self.has_repairs || self.marks_for_excel || self.declared.is_some()
    }
}
