//! What an engine keeps of a sheet: functions for the rows and texts that were too large to send.

use std::marker::PhantomData;
use std::ops::Range;

use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::files::zip::Piece;
use crate::run::Missing;
use crate::text::Splice;
use crate::web::sheet::{Anchor, Handle, Item, Recipe};

/// What a recipe gives.
pub enum Product {
    Text(String),
    /// A download that need not be UTF-8 text.
    File(Vec<Piece>),
    /// A change to the input. The items around it can be followed through it.
    Change(Splice),
    /// The same, for one that takes an item out.
    Removal(Splice),
}

/// `None` if the result has nothing that fits the recipe.
pub type Made = Result<Option<Product>, Missing>;

pub(super) type Maker = Box<dyn Fn(&Recipe) -> Made>;

#[derive(Default)]
pub struct Store {
    pub job: u32,
    pub(super) listings: Vec<Box<dyn Fn(usize) -> Item>>,
    pub(super) makers: FxHashMap<String, Maker>,
}

impl Store {
    pub fn items(&self, source: Handle, range: Range<usize>) -> Option<Vec<Item>> {
        if source.job != self.job {
            return None;
        }
        Some(range.map(self.listings.get(source.index)?).collect())
    }

    pub fn make(&self, recipe: &Recipe) -> Made {
        self.makers.get(&recipe.name).map_or(Ok(None), |make| make(recipe))
    }
}

/// Writes the recipes for a kind of text that a tab offers. `A` tells those texts apart.
pub struct Offer<A> {
    pub(super) name: String,
    pub(super) revision: u32,
    pub(super) argument: PhantomData<A>,
}

impl<A: Serialize> Offer<A> {
    pub fn recipe(&self, argument: A) -> Recipe {
        let argument = postcard::to_allocvec(&argument).expect("arguments hold nothing that postcard lacks");
        Recipe { name: self.name.clone(), argument, ..Recipe::default() }
    }

    /// The recipe for the item that starts at `offset` of the input.
    pub fn recipe_at(&self, offset: usize, argument: A) -> Recipe {
        Recipe { item: Some(Anchor { revision: self.revision, offset }), ..self.recipe(argument) }
    }
}
