use serde::Serialize;

use crate::charset::{Charset, Doubt};
use crate::text::{Kind, Severity};

/// What can be said of an input whatever the tool.
#[derive(Clone, Debug, PartialEq, Serialize, strum::IntoStaticStr)]
#[serde(tag = "code", content = "facts", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Issue {
    TooLarge,
    /// A picture, a document or other binary data.
    NotText,
    /// The same, for a ZIP file or a document that is one.
    #[serde(rename = "not-text")]
    #[strum(serialize = "not-text")]
    Packaged {
        kind: Package,
    },
    #[serde(rename = "too-large")]
    #[strum(serialize = "too-large")]
    ZipTooLarge,
    #[serde(rename = "damaged-archive")]
    #[strum(serialize = "damaged-archive")]
    DamagedZip,
    /// Several files were opened in a tab that reads one.
    SeveralFiles,
    /// A gzip file is cut off or corrupt, and the text ends here.
    DamagedArchive,
    /// A line that is read as UTF-8 has other bytes. U+FFFD stands for them.
    NotUtf8,
    /// The same in another charset.
    InvalidBytes {
        charset: Charset,
    },
    /// Half of a UTF-16 pair, which a Rust string cannot hold. U+FFFD stands for it.
    LoneSurrogate {
        unit: u16,
    },

    /// The input was a gzip file.
    Unpacked,
    /// The bytes were not UTF-8, and this charset was detected.
    ReadAs {
        charset: Charset,
    },
    /// Another charset reads about as well as the detected one, or none reads well.
    CharsetDoubtful(Doubt),
    /// The text on the command line is the name of a file.
    NamesAFile,
    /// A result held CR or LF, which would have shifted the lines after it.
    LineEndEscaped,
    /// Pasted text held CR, which a textarea turns into LF.
    LineEndsConverted,
}

/// What a file in the ZIP format is. Only its directory tells the documents apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Package {
    Zip,
    Spreadsheet,
    Word,
    Slides,
    Hwpx,
    OpenDocument,
    Book,
}

impl Issue {
    pub(super) fn invalid_in(charset: Charset) -> Self {
        if charset == Charset::UTF_8 { Self::NotUtf8 } else { Self::InvalidBytes { charset } }
    }

    /// Whether some bytes were no character in their charset.
    pub fn is_invalid_bytes(&self) -> bool {
        matches!(self, Self::NotUtf8 | Self::InvalidBytes { .. })
    }
}

impl Kind for Issue {
    fn code(&self) -> &'static str {
        self.into()
    }

    fn severity(&self) -> Severity {
        match self {
            Self::TooLarge
            | Self::NotText
            | Self::Packaged { .. }
            | Self::ZipTooLarge
            | Self::DamagedZip
            | Self::SeveralFiles
            | Self::DamagedArchive
            | Self::NotUtf8
            | Self::InvalidBytes { .. }
            | Self::LoneSurrogate { .. } => Severity::Error,
            Self::CharsetDoubtful(_) | Self::NamesAFile => Severity::Warning,
            Self::Unpacked | Self::ReadAs { .. } | Self::LineEndEscaped | Self::LineEndsConverted => Severity::Note,
        }
    }
}
