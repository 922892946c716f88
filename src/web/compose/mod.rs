//! What a tab builds its sheet with. Anything that may be large stays here as a function, and is
//! worked out when the page asks for it.

pub mod csv;
mod rows;
mod store;

use std::marker::PhantomData;
use std::rc::Rc;

pub use rows::{MarkedText, Rows, TextRow};
use serde::de::DeserializeOwned;
pub use store::{Made, Offer, Product, Store};

use super::protocol::Job;
use super::settings::View;
use super::sheet::{Action, Block, Button, Card, Handle, Item, Listing, Marked, OUTPUT, Payload, Recipe, Rich, Row};
use crate::charset::Charset;
use crate::files::Provenance;
use crate::i18n::{Lang, Phrase, common};
use crate::input::{self, Input, Remark};
use crate::run::Tables;

/// A text of up to this many bytes is drawn whole, and travels with its buttons.
pub const SMALL_TEXT: usize = 48 << 10;
/// A longer one is cut into blocks of about this size, of which a window is drawn.
const TEXT_BLOCK: usize = 1024;
const TEXT_WINDOW: usize = 4;

/// A typed input of so many lines is shown as a file is.
const MANY_LINES: usize = 16;

/// A table of up to this many cells is drawn whole, and of a larger one a window of rows.
const SMALL_TABLE: usize = 600;
const TABLE_WINDOW: usize = 32;

#[derive(Clone)]
pub struct Table {
    id: &'static str,
    columns: Vec<String>,
    total: usize,
    row: Rc<dyn Fn(usize) -> Row>,
}

pub struct Composer {
    pub lang: Lang,
    pub view: View,
    pub tables: Tables,
    pub input: Rc<String>,
    pub remarks: Rc<[Remark]>,
    /// Where the input came from, if it is a file.
    pub file: Option<Provenance>,
    /// Whether the input is a file or a long text, which gets the viewer and has its details folded.
    pub is_long: bool,
    /// The text that the tab has drawn as `output`.
    pub output: Option<MarkedText>,
    revision: u32,
    store: Store,
}

impl Composer {
    pub fn new(job: &Job, tables: Tables, Input { text, remarks }: Input) -> Self {
        Self {
            lang: job.lang,
            view: job.settings.view.clone(),
            tables,
            is_long: job.is_held || text.lines().nth(MANY_LINES - 1).is_some(),
            output: None,
            input: text.into_owned().into(),
            remarks: remarks.into(),
            file: None,
            revision: job.revision,
            store: Store { job: job.id, ..Store::default() },
        }
    }

    pub fn into_store(self) -> Store {
        self.store
    }

    /// The charsets other than UTF-8 that the reader found a file to be in.
    pub fn detected_charsets(&self) -> impl Iterator<Item = Charset> {
        self.remarks.iter().filter_map(|remark| match remark.kind {
            input::Issue::ReadAs { charset } if charset != Charset::UTF_8 => Some(charset),
            _ => None,
        })
    }

    pub fn say(&self, phrase: Phrase) -> &'static str {
        phrase.of(self.lang)
    }

    /// Offers a kind of text to buttons and fields. The name must mean the same on every sheet of the
    /// tab, since a press on one sheet may be carried out on the next.
    pub fn offer<A: DeserializeOwned>(&mut self, name: &str, make: impl Fn(A, &Recipe) -> Made + 'static) -> Offer<A> {
        let maker = move |recipe: &Recipe| match postcard::from_bytes(&recipe.argument) {
            Ok(argument) => make(argument, recipe),
            Err(_) => Ok(None),
        };
        let earlier = self.store.makers.insert(name.to_owned(), Box::new(maker));
        debug_assert!(earlier.is_none(), "two texts are called {name}");
        Offer { name: name.to_owned(), revision: self.revision, argument: PhantomData }
    }

    /// Offers one text, which is made when it is asked for.
    pub fn later(&mut self, name: &str, make: impl Fn() -> String + 'static) -> Recipe {
        self.offer(name, move |(), _| Ok(Some(Product::Text(make())))).recipe(())
    }

    /// Offers a text that is at hand. A small one travels with its button.
    pub fn payload(&mut self, name: &str, text: &Rc<String>) -> Payload {
        let kept = text.clone();
        let recipe = self.later(name, move || kept.to_string());
        self.ready(recipe, text)
    }

    /// A recipe with the text that it gives for this job, if that is small.
    pub fn ready(&self, recipe: Recipe, text: &str) -> Payload {
        if text.len() > SMALL_TEXT {
            return Payload::Made(recipe);
        }
        Payload::Ready { recipe, job: self.store.job, text: text.to_owned() }
    }

    /// Copy and, for a long text, Download, which is then the main button.
    pub fn copy_buttons(&self, payload: &Payload, file_name: &str) -> Vec<Button> {
        let copy = Button::new(self.say(common::COPY), Action::Copy(payload.clone()));
        match self.download_button(payload, file_name) {
            Some(download) => vec![copy, download.primary()],
            None => vec![copy.primary()],
        }
    }

    /// Only a large text has one, and whatever is made of a long input.
    pub fn download_button(&self, payload: &Payload, file_name: &str) -> Option<Button> {
        let recipe = match payload {
            Payload::Made(recipe) => recipe,
            Payload::Ready { recipe, .. } if self.is_long => recipe,
            Payload::Ready { .. } | Payload::Literal(_) => return None,
        };
        let action = Action::Download { name: file_name.into(), content: recipe.clone() };
        Some(Button::new(self.say(common::DOWNLOAD), action))
    }

    /// Folds a card of details if the input is long, since the lines are then what the user came for.
    pub fn fold_if_long(&self, card: Card) -> Card {
        if self.is_long { card.folded() } else { card }
    }

    /// A text of any length. `marks` must be in order and must not overlap. In the viewer, a line end
    /// under a mark counts as made by the conversion, and shifts no line's number.
    pub fn text(&mut self, id: &str, text: &Rc<String>, marks: Vec<Marked>) -> Block {
        let text = MarkedText { text: text.clone(), marks: marks.into() };
        if id == OUTPUT {
            self.output = Some(text.clone());
        }
        Block::Text { id: id.into(), listing: self.text_listing(text) }
    }

    pub fn text_listing(&mut self, MarkedText { text, marks }: MarkedText) -> Listing {
        if text.len() <= SMALL_TEXT {
            return self.listing(1, 1, move |_| Item::Text(Rich::with_marks(&text, &marks)));
        }
        self.listing(text.len().div_ceil(TEXT_BLOCK), TEXT_WINDOW, move |index| {
            Item::Text(Rich::window(&text, block_start(&text, index)..block_start(&text, index + 1), &marks))
        })
    }

    /// A table of any length. A column of buttons has an empty heading.
    pub fn table(
        &self,
        id: &'static str,
        columns: &[&str],
        total: usize,
        row: impl Fn(usize) -> Row + 'static,
    ) -> Table {
        Table { id, columns: columns.iter().map(|&heading| heading.into()).collect(), total, row: Rc::new(row) }
    }

    /// A table whose rows are at hand, to draw at once.
    pub fn rows(&mut self, id: &'static str, columns: &[&str], rows: Vec<Row>) -> Block {
        let table = self.table(id, columns, rows.len(), move |index| rows[index].clone());
        self.draw(&table)
    }

    pub fn draw(&mut self, table: &Table) -> Block {
        let row = table.row.clone();
        let listing = self.list(table.total, table.columns.len(), move |index| Item::Row(row(index)));
        Block::Table { id: table.id.into(), columns: table.columns.clone(), listing }
    }

    /// A button that downloads every row.
    pub fn csv(&mut self, table: &Table) -> Button {
        let Table { id, columns, total, row } = table.clone();
        let name = format!("{id}.csv");
        let content = self.later(&name, move || csv::write(&columns, (0..total).map(|index| row(index).cells)));
        Button::new("CSV", Action::Download { name, content })
    }

    /// A list whose items are each as slow to draw as `width` cells.
    pub fn list(&mut self, total: usize, width: usize, item: impl Fn(usize) -> Item + 'static) -> Listing {
        self.listing(total, if total * width <= SMALL_TABLE { total } else { TABLE_WINDOW }, item)
    }

    /// A list of which `window` items are drawn at a time.
    pub fn listing(&mut self, total: usize, window: usize, item: impl Fn(usize) -> Item + 'static) -> Listing {
        let items = (0..window.min(total)).map(&item).collect();
        self.store.listings.push(Box::new(item));
        Listing { source: Handle { job: self.store.job, index: self.store.listings.len() - 1 }, total, items }
    }
}

/// Where a block starts: after a line end or else a space, if one is near, and never inside an escape.
fn block_start(text: &str, index: usize) -> usize {
    let near = text.ceil_char_boundary(index * TEXT_BLOCK);
    if index == 0 || near == text.len() {
        return near;
    }
    let ahead = &text[near..text.floor_char_boundary(near + TEXT_BLOCK / 2)];
    near + ahead.find('\n').or_else(|| ahead.find(' ')).map(|at| at + 1).or_else(|| ahead.find('%')).unwrap_or(0)
}
