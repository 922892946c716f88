//! What the page and an engine say to each other. A message is a JavaScript array of the
//! postcard bytes and one attachment, so that a large text is never copied into the page's memory.

use std::ops::Range;

use js_sys::{Array, Uint8Array};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use super::settings::{Settings, Tab};
use super::sheet::{Handle, Item, Recipe, Sheet};
use crate::i18n::Lang;
use crate::run::Table;
use crate::suggest::Hunch;
use crate::text::Span;

/// The most UTF-16 units that a textarea lays out without a noticeable pause. More is held outside.
pub const MAX_TYPED: u32 = 16_000;

/// Each engine links only its own tabs, and the page links none, which keeps the download before a
/// first result small. The first two are named after the tables that make up most of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum EngineName {
    #[default]
    Charset,
    Unicode,
    Repair,
}

impl EngineName {
    pub fn of(tab: Tab) -> Self {
        match tab {
            Tab::Encode | Tab::Decode => Self::Charset,
            Tab::Repair => Self::Repair,
            Tab::Url | Tab::Domain | Tab::Chars => Self::Unicode,
        }
    }
}

/// All that decides a sheet, but for the input itself.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Job {
    /// Differs whenever the input or anything else here does.
    pub id: u32,
    /// Counts the changes to this tab's input.
    pub revision: u32,
    pub tab: Tab,
    pub settings: Settings,
    pub lang: Lang,
    /// That of the opened file, or empty.
    pub file_name: String,
    /// Whether the input is not in the textarea, and so needs the viewer.
    pub is_held: bool,
    /// Whether a string's CRs stay, as a file's do.
    pub keeps_cr: bool,
    /// Whether the textarea turned pasted CRs into LFs.
    pub had_cr: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Instruction {
    Start,
    /// Attached: the table's bytes.
    Install(Table),
    /// Attached: the input, as a string, a file or an array of files.
    Run(Job),
    /// Asks for some items of a listing on the last sheet.
    Window(Handle, Range<usize>),
    /// Asks for a text from a job's result. Attached: the input, in case the engine no longer has that result.
    Make {
        job: Job,
        recipe: Recipe,
        as_file: bool,
    },
    /// Asks what the engine makes of input that was given to another tab. Its last result stays.
    Preview(Hunch),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Response {
    /// Shows that the engine is alive.
    Accepted,
    Progress(f32),
    // Each instruction ends with exactly one of the following.
    Ready,
    /// The instruction has to be given again once this table is installed.
    Missing(Table),
    Sheet(Box<Sheet>),
    Items(Vec<Item>),
    /// Attached: a string or a blob. With a shift, it is the input with that one change.
    Made(Option<Shift>),
    /// `None` if the hunch was wrong.
    Preview(Option<String>),
    /// The result has nothing by that name any more.
    Gone,
    Failed(Failure),
}

/// How a rewrite moved the input: `span` gave way to `length` other bytes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shift {
    pub span: Span,
    pub length: usize,
    /// Whether an item that started in the span is gone, and not only changed.
    pub removes: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Failure {
    Download,
    Crash,
    File,
    Cancelled,
}

pub fn pack(message: &impl Serialize, attachment: &JsValue) -> JsValue {
    let bytes = postcard::to_allocvec(message).expect("messages hold nothing that postcard lacks");
    Array::of2(&Uint8Array::from(bytes.as_slice()), attachment).into()
}

pub fn unpack<T: DeserializeOwned>(data: &JsValue) -> Option<(T, JsValue)> {
    let parts = Array::from(data);
    Some((postcard::from_bytes(&Uint8Array::new(&parts.get(0)).to_vec()).ok()?, parts.get(1)))
}
