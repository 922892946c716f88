//! What the user gave a tab to work on.

use std::rc::Rc;

use js_sys::JsString;
use wasm_bindgen::JsValue;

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

    pub fn file(file: web_sys::File) -> Self {
        Self::Held { size: file.size() as usize, origin: Origin::File(file.name()), content: file.into() }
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
        let Self::Held { origin: Origin::File(file), .. } = self else { return format!("urlens-{download}") };
        let stem = file.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| !stem.is_empty());
        format!("{}-{download}", stem.unwrap_or(file))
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
