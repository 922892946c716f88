//! What the user gave a tab to work on.

use std::rc::Rc;

use js_sys::{Array, JsString};
use wasm_bindgen::JsValue;

use crate::files::split_name;
use crate::i18n::excerpt;
use crate::web::protocol::MAX_TYPED;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// The textarea's value, in UTF-16 so that a lone surrogate survives.
    Typed(Rc<[u16]>),
    /// A file, or a string that is long or has a CR. It stays in JavaScript's memory, and out of the textarea.
    Held { content: JsValue, size: usize, origin: Origin },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    /// It gets the line ends that a textarea would give it.
    Paste,
    File(String),
    /// Several files, by name.
    Files(Vec<String>),
    /// A fix, an edit or another tab made it.
    Engine,
}

impl Input {
    pub fn typed(text: &str) -> Self {
        Self::Typed(text.encode_utf16().collect())
    }

    pub fn pasted(text: JsString) -> Self {
        match text.length() {
            0..=MAX_TYPED => Self::Typed(text.iter().collect()),
            size => Self::Held { content: text.into(), size: size as usize, origin: Origin::Paste },
        }
    }

    /// A text that an engine made. One with a CR is held, since the textarea would change its line ends.
    pub fn made(text: JsString) -> Self {
        if text.length() <= MAX_TYPED && !text.includes("\r", 0) {
            return Self::pasted(text);
        }
        Self::Held { size: text.length() as usize, content: text.into(), origin: Origin::Engine }
    }

    /// The same for a text that came with a button.
    pub(super) fn literal(text: &str) -> Self {
        if text.len() <= MAX_TYPED as usize && !text.contains('\r') {
            Self::typed(text)
        } else {
            Self::made(text.into())
        }
    }

    /// `None` if there are no files.
    pub fn files(list: &web_sys::FileList) -> Option<Self> {
        let files: Vec<web_sys::File> = (0..list.length()).filter_map(|index| list.get(index)).collect();
        let size = files.iter().map(|file| file.size()).sum::<f64>() as usize;
        let (content, origin) = match &files[..] {
            [] => return None,
            [file] => (file.into(), Origin::File(file.name())),
            _ => (Array::from_iter(&files).into(), Origin::Files(files.iter().map(|file| file.name()).collect())),
        };
        Some(Self::Held { content, size, origin })
    }

    pub fn file_name(&self) -> Option<&str> {
        if let Self::Held { origin: Origin::File(name), .. } = self { Some(name) } else { None }
    }

    /// The name of the file, or the start of the files' names.
    pub fn title(&self) -> Option<String> {
        match self {
            Self::Held { origin: Origin::Files(names), .. } => Some(excerpt(&names.join(", "))),
            _ => self.file_name().map(Into::into),
        }
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Typed(units) if units.is_empty())
    }

    pub fn is_held(&self) -> bool {
        matches!(self, Self::Held { .. })
    }

    pub fn is_file(&self) -> bool {
        matches!(self, Self::Held { origin: Origin::File(_), .. })
    }

    /// What the textarea shows of it.
    pub fn units(&self) -> &[u16] {
        if let Self::Typed(units) = self { units } else { &[] }
    }

    /// In UTF-16 units, or in bytes for a file.
    pub fn size(&self) -> usize {
        match self {
            Self::Typed(units) => units.len(),
            Self::Held { size, .. } => *size,
        }
    }

    /// The string or file for an engine.
    pub fn to_js(&self) -> JsValue {
        match self {
            Self::Typed(units) => JsString::from_char_code(units).into(),
            Self::Held { content, .. } => content.clone(),
        }
    }

    /// The name of a download that is made from this input: `decoded.txt` of `access.log` is `access-decoded.txt`.
    pub(super) fn name_for(&self, download: &str) -> String {
        format!("{}-{download}", self.file_name().map_or("urlens", |name| split_name(name).0))
    }
}

impl Default for Input {
    fn default() -> Self {
        Self::typed("")
    }
}

/// The one stretch in which two values of the textarea differ.
pub(super) struct Difference {
    pub start: usize,
    pub removed: usize,
    pub inserted: usize,
}

impl Difference {
    pub fn between(old: &[u16], new: &[u16]) -> Self {
        let start = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        let from_the_end = old[start..].iter().rev().zip(new[start..].iter().rev());
        let same_end = from_the_end.take_while(|(old, new)| old == new).count();
        Self { start, removed: old.len() - start - same_end, inserted: new.len() - start - same_end }
    }
}
