//! The options of the tabs. They are typed everywhere but in [`stored`].

mod choices;
pub mod stored;
mod tab;
mod view;

pub use choices::{Choices, Spot};
use serde::{Deserialize, Serialize};
pub use tab::Tab;
pub use view::{View, ViewOption};

use crate::chars::{Chars, CharsOption};
use crate::domain::{Domain, DomainOption};
use crate::percent::{Decode, DecodeOption, Encode, EncodeOption};
use crate::repair::{Repair, RepairOption};
use crate::tool::Options;
use crate::url::{Analyze, AnalyzeOption};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    Light,
    Dark,
}

impl Theme {
    #[must_use]
    pub fn opposite(self) -> Self {
        if self == Self::Dark { Self::Light } else { Self::Dark }
    }
}

/// Gathers the tools' own options, with those of the [`View`].
macro_rules! settings {
    ($($tab:ident($field:ident: $tool:ty, $option:ty),)*) => {
        /// The options of one tab, which uses those of its own tool and of the view.
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        pub struct Settings {
            $(pub $field: $tool,)*
            pub view: View,
        }

        /// One option with a value for it.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum Setting {
            $($tab($option),)*
            View(ViewOption),
        }

        $(impl From<$option> for Setting {
            fn from(option: $option) -> Self {
                Self::$tab(option)
            }
        })*

        impl Setting {
            /// The option's name in stored formats, which is also the id of its control.
            pub fn name(&self) -> &'static str {
                match self {
                    $(Self::$tab(option) => option.into(),)*
                    Self::View(option) => option.into(),
                }
            }

            pub fn to_stored(&self) -> String {
                match self {
                    $(Self::$tab(option) => option.to_stored(),)*
                    Self::View(option) => option.to_stored(),
                }
            }

            /// The same option with the value that a text stands for.
            pub fn with_stored(&self, text: &str) -> Option<Self> {
                match self {
                    $(Self::$tab(option) => option.with_stored(text).map(Self::$tab),)*
                    Self::View(option) => option.with_stored(text).map(Self::View),
                }
            }
        }

        impl Settings {
            pub fn set(&mut self, setting: Setting) {
                match setting {
                    $(Setting::$tab(option) => self.$field.set(option),)*
                    Setting::View(option) => self.view.set(option),
                }
            }

            /// The same option as this one, with its present value.
            pub fn present(&self, option: &Setting) -> Setting {
                match option {
                    $(Setting::$tab(option) => Setting::$tab(self.$field.present(option)),)*
                    Setting::View(option) => Setting::View(self.view.present(option)),
                }
            }

            fn of_tool(&self, tab: Tab) -> Vec<Setting> {
                match tab {
                    $(Tab::$tab => self.$field.all().into_iter().map(Setting::$tab).collect(),)*
                }
            }
        }
    };
}

settings! {
    Encode(encode: Encode, EncodeOption),
    Decode(decode: Decode, DecodeOption),
    Url(url: Analyze, AnalyzeOption),
    Domain(domain: Domain, DomainOption),
    Repair(repair: Repair, RepairOption),
    Chars(chars: Chars, CharsOption),
}

impl From<ViewOption> for Setting {
    fn from(option: ViewOption) -> Self {
        Self::View(option)
    }
}

impl Settings {
    /// Every option of a tab with its present value.
    pub fn of_tab(&self, tab: Tab) -> Vec<Setting> {
        let mut all = self.of_tool(tab);
        // The page shows guesses on a card of their own, and never as the result.
        all.retain(|setting| !matches!(setting, Setting::Repair(RepairOption::Guess(_))));
        // A tool's own option hides one of the view that has the same name.
        for setting in self.view.all().into_iter().map(Setting::View) {
            if all.iter().all(|own| own.name() != setting.name()) {
                all.push(setting);
            }
        }
        all
    }

    /// The options of a tab that are not at their defaults.
    pub fn changed(&self, tab: Tab) -> Vec<Setting> {
        let defaults = Self::default().of_tab(tab);
        self.of_tab(tab).into_iter().filter(|setting| !defaults.contains(setting)).collect()
    }

    /// The tab's option of this name, with its present value.
    pub fn named(&self, tab: Tab, name: &str) -> Option<Setting> {
        self.of_tab(tab).into_iter().find(|setting| setting.name() == name)
    }

    /// Drops the options that lose their meaning when the input changes.
    pub fn forget_input(&mut self) {
        self.repair.written_in = None;
        self.repair.read_as = None;
        self.url.charset.clear();
        self.view.from = None;
        self.view.was_edited = false;
        self.view.was_file = false;
        self.view.flagged_only = false;
        self.view.link_filter = None;
        self.view.without_trackers = false;
        self.view.selected = None;
        self.view.choices.by_index.clear();
    }

    /// Drops the options that last through edits, but are not meant for another input.
    pub fn forget_for_another_input(&mut self) {
        self.repair.to = None;
        self.repair.bom = false;
        self.view.choices = Choices::default();
    }
}

impl Setting {
    /// Whether the value is made of the user's text or is about one input, and so is never saved.
    pub fn is_private(&self) -> bool {
        use ViewOption::{
            Choices, CompareWith, Expected, FlaggedOnly, From, LinkFilter, Selected, WasEdited, WasFile,
            WithoutTrackers,
        };
        matches!(
            self,
            Self::Url(AnalyzeOption::Base(_) | AnalyzeOption::Charset(_))
                | Self::Domain(DomainOption::CompareWith(_))
                | Self::Repair(RepairOption::WrittenIn(_) | RepairOption::ReadAs(_))
                | Self::Repair(RepairOption::To(_) | RepairOption::Bom(_))
                | Self::View(
                    From(_)
                        | WasFile(_)
                        | WasEdited(_)
                        | Expected(_)
                        | FlaggedOnly(_)
                        | LinkFilter(_)
                        | WithoutTrackers(_)
                        | CompareWith(_)
                        | Selected(_)
                        | Choices(_)
                )
        )
    }
}
