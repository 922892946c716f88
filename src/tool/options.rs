//! Each option is declared once, with its type. The command line, the library's builder, the
//! page's controls and the stored formats all come from that declaration.

use std::fmt::Debug;
use std::num::NonZeroUsize;

use crate::charset::Charset;

/// A struct of options. [`options!`] implements this.
pub trait Options: Clone + Default + 'static {
    /// One of the options with a value for it.
    type Option: Clone + Debug + PartialEq;

    fn set(&mut self, option: Self::Option);

    /// The same option as this one, with its present value.
    fn present(&self, option: &Self::Option) -> Self::Option;

    /// Every option with its present value, in the order of their declaration.
    fn all(&self) -> Vec<Self::Option>;
}

/// A value as share links and saved settings hold it.
pub trait Stored: Sized {
    fn to_stored(&self) -> String;

    fn from_stored(text: &str) -> Option<Self>;
}

/// Declares a struct of options, and the enum that names one of them with a value.
///
/// An option's doc comment is also its help in the command line, and its `#[arg]` goes to clap. Its
/// variant's name in kebab-case stands in share links, so it must never change.
macro_rules! options {
    (
        $(#[$attribute:meta])*
        pub struct $name:ident;
        pub enum $option:ident {
            $($(#[doc = $doc:literal])+ $(#[arg($($arg:tt)*)])? $variant:ident($field:ident: $type:ty),)*
        }
    ) => {
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "cli", derive(clap::Args), group(skip))]
        $(#[$attribute])*
        #[non_exhaustive]
        pub struct $name {
            $($(#[doc = $doc])+ $(#[cfg_attr(feature = "cli", arg($($arg)*))])? pub $field: $type,)*
        }

        impl $name {
            $($(#[doc = $doc])+
            #[must_use]
            pub fn $field(mut self, $field: impl Into<$type>) -> Self {
                self.$field = $field.into();
                self
            })*
        }

        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize, strum::IntoStaticStr)]
        #[strum(serialize_all = "kebab-case")]
        pub enum $option {
            $($variant($type),)*
        }

        impl $option {
            pub fn to_stored(&self) -> String {
                match self {
                    $(Self::$variant(value) => $crate::tool::Stored::to_stored(value),)*
                }
            }

            /// The same option with the value that a text stands for.
            pub fn with_stored(&self, text: &str) -> Option<Self> {
                match self {
                    $(Self::$variant(_) => $crate::tool::Stored::from_stored(text).map(Self::$variant),)*
                }
            }
        }

        impl $crate::tool::Options for $name {
            type Option = $option;

            fn set(&mut self, option: $option) {
                match option {
                    $($option::$variant(value) => self.$field = value,)*
                }
            }

            fn present(&self, option: &$option) -> $option {
                let Self { $($field,)* } = self.clone();
                match option {
                    $($option::$variant(_) => $option::$variant($field),)*
                }
            }

            fn all(&self) -> Vec<$option> {
                let Self { $($field,)* } = self.clone();
                vec![$($option::$variant($field),)*]
            }
        }
    };
}

/// Stores values as they are displayed and parsed.
macro_rules! stored_as_text {
    ($($type:ty),*) => {
        $(impl $crate::tool::Stored for $type {
            fn to_stored(&self) -> String {
                self.to_string()
            }

            fn from_stored(text: &str) -> Option<Self> {
                text.trim().parse().ok()
            }
        })*
    };
}

pub(crate) use {options, stored_as_text};

stored_as_text!(usize, NonZeroUsize);

impl Stored for Charset {
    fn to_stored(&self) -> String {
        self.to_string()
    }

    fn from_stored(text: &str) -> Option<Self> {
        Self::of_file(text).ok()
    }
}

impl Stored for String {
    fn to_stored(&self) -> String {
        self.clone()
    }

    fn from_stored(text: &str) -> Option<Self> {
        Some(text.to_owned())
    }
}

/// An option that can be given several times has a value on each line.
impl Stored for Vec<String> {
    fn to_stored(&self) -> String {
        self.join("\n")
    }

    fn from_stored(text: &str) -> Option<Self> {
        Some(text.lines().map(str::to_owned).collect())
    }
}

impl Stored for bool {
    fn to_stored(&self) -> String {
        if *self { "on" } else { "" }.to_owned()
    }

    fn from_stored(text: &str) -> Option<Self> {
        match text {
            "on" => Some(true),
            "" => Some(false),
            _ => None,
        }
    }
}

impl<T: Stored> Stored for Option<T> {
    fn to_stored(&self) -> String {
        self.as_ref().map(T::to_stored).unwrap_or_default()
    }

    fn from_stored(text: &str) -> Option<Self> {
        if text.is_empty() { Some(None) } else { T::from_stored(text).map(Some) }
    }
}
