//! What the user can press or set.

use serde::{Deserialize, Serialize};

use super::Action;
use crate::charset::Charset;
use crate::i18n::{Lang, common};
use crate::web::settings::Setting;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Button {
    pub label: String,
    pub action: Action,
    pub primary: bool,
}

impl Button {
    pub fn new(label: impl Into<String>, action: Action) -> Self {
        Self { label: label.into(), action, primary: false }
    }

    pub fn primary(self) -> Self {
        Self { primary: true, ..self }
    }
}

/// Shows and changes one option.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Control {
    pub label: String,
    /// The option, at its default.
    pub default: Setting,
    pub kind: ControlKind,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ControlKind {
    Select(Vec<Choice>),
    /// The option when the switch is on.
    Switch(Setting),
    Text {
        placeholder: String,
    },
    Number {
        placeholder: String,
    },
}

impl Control {
    /// The first choice must be the default.
    pub fn select(label: &str, choices: impl IntoIterator<Item = Choice>) -> Self {
        let choices: Vec<_> = choices.into_iter().collect();
        Self { label: label.into(), default: choices[0].setting.clone(), kind: ControlKind::Select(choices) }
    }

    pub fn switch<O: Into<Setting>>(label: &str, option: fn(bool) -> O) -> Self {
        Self { label: label.into(), default: option(false).into(), kind: ControlKind::Switch(option(true).into()) }
    }

    pub fn text<O: Into<Setting>>(label: &str, option: fn(Option<String>) -> O, placeholder: &str) -> Self {
        let kind = ControlKind::Text { placeholder: placeholder.into() };
        Self { label: label.into(), default: option(None).into(), kind }
    }

    pub fn number<N, O: Into<Setting>>(label: &str, option: fn(Option<N>) -> O, placeholder: &str) -> Self {
        let kind = ControlKind::Number { placeholder: placeholder.into() };
        Self { label: label.into(), default: option(None).into(), kind }
    }

    /// The id of its element.
    pub fn name(&self) -> &'static str {
        self.default.name()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub setting: Setting,
    pub label: String,
    /// The heading that it stands under, if any.
    pub group: Option<String>,
}

impl Choice {
    pub fn new(setting: impl Into<Setting>, label: impl Into<String>) -> Self {
        Self { setting: setting.into(), label: label.into(), group: None }
    }

    /// A choice for each of the charsets: the common few first, and the rest under a heading.
    pub fn charsets<O: Into<Setting>>(
        lang: Lang,
        charsets: impl Iterator<Item = Charset>,
        option: impl Fn(Charset) -> O,
    ) -> Vec<Self> {
        const COMMON: [&str; 7] = ["UTF-8", "EUC-KR", "UTF-16LE", "Shift_JIS", "GBK", "Big5", "windows-1252"];
        let choice = |charset: Charset| Self {
            group: (!COMMON.contains(&charset.name())).then(|| common::OTHER_CHARSETS.of(lang).into()),
            ..Self::new(option(charset), common::charset_label(charset.name()))
        };
        let (common, rest): (Vec<_>, Vec<_>) = charsets.map(choice).partition(|choice| choice.group.is_none());
        [common, rest].concat()
    }
}
