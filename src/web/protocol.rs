//! What the page and an engine say to each other. A message is a JavaScript array of the
//! postcard bytes and one attachment, so that a large text is never copied into the page's memory.

use std::ops::Range;

use js_sys::{Array, Uint8Array};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use super::settings::Settings;
use super::sheet::{Handle, Item, Kept, Sheet};
use super::tabs::{Engine, Tab};
use crate::i18n::Lang;

/// The most UTF-16 units that a textarea lays out without a noticeable pause. More is held outside.
pub const MAX_TYPED: u32 = 16_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Thread {
    #[default]
    Page,
    Worker,
}

/// Where a job runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Host {
    pub engine: Engine,
    pub thread: Thread,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub id: u32,
    pub host: Host,
    pub tab: Tab,
    pub settings: Settings,
    pub lang: Lang,
    /// Whether the input is not in the textarea, and so needs a preview.
    pub held: bool,
    /// Whether a string's CRs stay, as a file's do.
    pub keeps_cr: bool,
    /// Whether the textarea turned pasted CRs into LFs.
    pub had_cr: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Order {
    Start,
    /// Attached: the bytes of the pack with this file name.
    Install(String),
    /// Attached: the input, as a string or a file.
    Run(Job),
    Window(Handle, Range<usize>),
    Text(Kept),
    /// The same, but the function outlives its sheet until another is used in this way.
    Edit(Kept),
    File(Kept),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Reply {
    /// Shows that the engine is alive.
    Accepted,
    Progress(f32),
    // Each order ends with exactly one of the following.
    Ready,
    /// The order has to be given again once the pack with this file name is installed.
    Missing(String),
    Sheet(Box<Sheet>),
    Items(Vec<Item>),
    /// Attached: a string for [`Order::Text`] and [`Order::Edit`], a blob for [`Order::File`].
    Content,
    /// The order was about a sheet that has been replaced.
    Gone,
    Failed(Failure),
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
