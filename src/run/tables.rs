//! The tables that are too large for the page's first download. A native program embeds them,
//! and the page fetches one when a run has missed it.

use serde::{Deserialize, Serialize};

use crate::charset::model::Model;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Table {
    /// How likely each character is in each language.
    Languages,
    /// The names of the Unicode characters.
    Names,
}

impl Table {
    /// The file's name on the site.
    pub fn file(self) -> &'static str {
        match self {
            Self::Languages => "languages.bin",
            Self::Names => "names.txt",
        }
    }
}

/// A run stopped for lack of this table, and has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Missing(pub Table);

/// The tables that are at hand: by default, none.
#[derive(Clone, Copy, Default)]
pub struct Tables {
    model: Option<&'static Model>,
    names: Option<&'static [u8]>,
}

impl Tables {
    /// All tables. Calling this is what links them into a program.
    pub fn embedded() -> Self {
        static MODEL: Model = Model::new(include_bytes!("../charset/model/languages.bin"));
        Self { model: Some(&MODEL), names: Some(include_bytes!("../chars/names/names.txt")) }
    }

    /// Adds a table that was downloaded. It stays in memory for good, as an embedded one does.
    pub fn install(&mut self, table: Table, file: Vec<u8>) {
        match table {
            Table::Languages => self.model = Some(Box::leak(Box::new(Model::new(file.leak())))),
            Table::Names => self.names = Some(file.leak()),
        }
    }

    pub fn model(self) -> Result<&'static Model, Missing> {
        self.model.ok_or(Missing(Table::Languages))
    }

    pub fn names(self) -> Result<&'static [u8], Missing> {
        self.names.ok_or(Missing(Table::Names))
    }
}
