//! The reference text, and the charsets that each language is written in.

use std::fs;
use std::path::PathBuf;

use urlens::Charset;
use yore::CodePage;
use yore::code_pages::{CP437, CP737, CP850, CP852, CP855, CP857, CP862, CP869};

pub const CHARSETS: [(&str, &[&str]); 18] = [
    ("ar", &["windows-1256", "iso-8859-6"]),
    ("cs", &["windows-1250", "iso-8859-2", "cp852"]),
    ("de", &["windows-1252", "macintosh", "cp850", "cp437"]),
    ("el", &["windows-1253", "iso-8859-7", "cp737"]),
    ("es", &["windows-1252", "macintosh", "cp850"]),
    ("fr", &["windows-1252", "iso-8859-15", "macintosh", "cp850"]),
    ("he", &["windows-1255", "iso-8859-8", "cp862"]),
    ("ja", &["shift_jis", "euc-jp", "iso-2022-jp"]),
    ("ko", &["euc-kr", "utf-16le", "utf-32be"]),
    ("lt", &["windows-1257", "iso-8859-13", "iso-8859-4", "iso-8859-10"]),
    ("pl", &["windows-1250", "iso-8859-2", "iso-8859-16", "cp852"]),
    ("ru", &["windows-1251", "koi8-r", "ibm866", "iso-8859-5", "x-mac-cyrillic", "cp855"]),
    ("th", &["windows-874"]),
    ("tr", &["windows-1254", "iso-8859-3", "cp857"]),
    ("uk", &["windows-1251", "koi8-u", "x-mac-cyrillic"]),
    ("vi", &["windows-1258"]),
    ("zh-Hans", &["gbk", "gb18030"]),
    ("zh-Hant", &["big5"]),
];

pub struct Corpus(Vec<(&'static str, Vec<String>)>);

impl Corpus {
    pub fn load(source: &str) -> Self {
        let root = std::env::var_os("URLENS_REFERENCE_DATA").expect("URLENS_REFERENCE_DATA is set");
        let folder = PathBuf::from(root).join("text").join(source);
        let lines_of = |language: &str| {
            let files =
                ["", "-names", "-words"].map(|kind| fs::read_to_string(folder.join(format!("{language}{kind}.txt"))));
            let mut lines: Vec<String> =
                files.iter().flatten().flat_map(|file| file.lines()).map(str::to_owned).collect();
            assert!(!lines.is_empty(), "{} has no {language}", folder.display());
            Dice::default().shuffle(&mut lines);
            lines
        };
        Self(CHARSETS.map(|(language, _)| (language, lines_of(language))).into())
    }

    /// The lines that a charset can hold and that are not all ASCII, in a fixed random order.
    pub fn lines(&self, language: &str, charset: &str) -> Vec<String> {
        let lines = self.0.iter().filter(|(known, _)| *known == language).flat_map(|(_, lines)| lines);
        lines.filter(|line| !line.is_ascii() && encode(charset, line).is_some()).cloned().collect()
    }

    /// Short texts, as a cell or a search has: the lines, cut into stretches of at most two words and eight characters.
    pub fn cells(&self, language: &str, charset: &str) -> Vec<String> {
        let mut cells = Vec::new();
        for line in self.lines(language, charset) {
            let words: Vec<&str> = line.split_whitespace().collect();
            cells.extend(
                words.chunks(2).map(|pair| pair.join(" ").chars().take(8).collect::<String>().trim().to_owned()),
            );
        }
        cells.retain(|cell| !cell.is_ascii());
        Dice::default().shuffle(&mut cells);
        cells
    }
}

/// The bytes of a text, if they give the same text back.
pub fn encode(charset: &str, text: &str) -> Option<Vec<u8>> {
    let page: &dyn CodePage = match charset {
        "utf-16le" => return Some(text.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        "utf-32be" => return Some(text.chars().flat_map(|c| u32::from(c).to_be_bytes()).collect()),
        "cp437" => &CP437,
        "cp737" => &CP737,
        "cp850" => &CP850,
        "cp852" => &CP852,
        "cp855" => &CP855,
        "cp857" => &CP857,
        "cp862" => &CP862,
        "cp869" => &CP869,
        _ => {
            let charset: Charset = charset.parse().expect("the label is known");
            let bytes = charset.encode(text)?;
            return (charset.decode(&bytes)? == text).then(|| bytes.to_vec());
        }
    };
    page.encode(text).ok().map(Into::into)
}

/// The same random numbers on every run.
#[derive(Default)]
pub struct Dice(u64);

impl Dice {
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % limit
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }
}
