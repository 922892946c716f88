//! What a tab builds its sheet with. Anything that may be large stays here as a function, and is
//! worked out when the page asks for it.

use std::ops::Range;
use std::rc::Rc;

use super::csv;
use crate::i18n::{Lang, Phrase, common};
use crate::text::Kind;
use crate::web::protocol::{Host, Job};
use crate::web::settings::Settings;
use crate::web::sheet::{Action, Block, Button, Handle, Item, Kept, Listing, Marked, Payload, Rich, Row};

/// A text of up to this many bytes is drawn whole, and travels with its buttons.
const SMALL_TEXT: usize = 48 << 10;
/// A longer one is cut into blocks of about this size, of which a window is drawn.
const TEXT_BLOCK: usize = 1024;
const TEXT_WINDOW: usize = 4;

/// A table of up to this many cells is drawn whole, and of a larger one a window of rows.
const SMALL_TABLE: usize = 600;
const TABLE_WINDOW: usize = 32;

/// Puts a finding into words.
pub type Words = fn(&Kind, Lang) -> String;

pub(super) type MakeText = Rc<dyn Fn(usize, &str) -> String>;

#[derive(Default)]
pub struct Store {
    host: Host,
    job: u32,
    listings: Vec<Box<dyn Fn(usize) -> Item>>,
    texts: Vec<MakeText>,
}

impl Store {
    pub fn items(&self, source: Handle, range: Range<usize>) -> Option<Vec<Item>> {
        Some(range.map(self.listings.get(source.index).filter(|_| source.job == self.job)?).collect())
    }

    pub fn text(&self, kept: &Kept) -> Option<String> {
        Some(self.function(kept.source)?(kept.index, &kept.typed))
    }

    pub(super) fn function(&self, source: Handle) -> Option<MakeText> {
        self.texts.get(source.index).filter(|_| source.job == self.job).cloned()
    }

    fn handle(&self, index: usize) -> Handle {
        Handle { host: self.host, job: self.job, index }
    }
}

pub struct Table {
    id: &'static str,
    columns: Vec<String>,
    total: usize,
    row: Rc<dyn Fn(usize) -> Row>,
}

pub struct Composer {
    pub lang: Lang,
    pub words: Words,
    pub settings: Settings,
    pub input: Rc<String>,
    pub(super) store: Store,
}

impl Composer {
    pub(super) fn new(job: &Job, words: Words, input: String) -> Self {
        let store = Store { host: job.host, job: job.id, ..Store::default() };
        Self { lang: job.lang, words, settings: job.settings.clone(), input: input.into(), store }
    }

    pub fn say(&self, phrase: Phrase) -> &'static str {
        phrase.of(self.lang)
    }

    /// Keeps a function of a row's index and of what the user typed, for a button or a field.
    pub fn keep(&mut self, make: impl Fn(usize, &str) -> String + 'static) -> Kept {
        self.store.texts.push(Rc::new(make));
        let source = self.store.handle(self.store.texts.len() - 1);
        Kept { source, index: 0, typed: String::new() }
    }

    /// Keeps a conversion of the input, such as a finding's fix.
    pub fn derive(&mut self, convert: impl Fn(&str) -> String + 'static) -> Kept {
        let input = self.input.clone();
        self.keep(move |_, _| convert(&input))
    }

    pub fn payload(&mut self, text: &Rc<String>) -> Payload {
        let text = text.clone();
        if text.len() <= SMALL_TEXT { text.as_str().into() } else { self.keep(move |_, _| text.to_string()).into() }
    }

    /// Copy, after Download if the text is large.
    pub fn copy_buttons(&mut self, text: &Rc<String>, file_name: &str) -> Vec<Button> {
        let payload = self.payload(text);
        let download = self.download_button(&payload, file_name);
        download.into_iter().chain([Button::new(self.say(common::COPY), Action::Copy(payload)).primary()]).collect()
    }

    /// Only a large text has one.
    pub fn download_button(&self, payload: &Payload, file_name: &str) -> Option<Button> {
        let Payload::Kept(kept) = payload else { return None };
        Some(Button::new(
            self.say(common::DOWNLOAD),
            Action::Download { name: file_name.into(), content: kept.clone() },
        ))
    }

    /// A text of any length. `marks` must be in order and must not overlap.
    pub fn text(&mut self, id: &str, text: &Rc<String>, marks: Vec<Marked>) -> Block {
        Block::Text { id: id.into(), listing: self.text_listing(text, marks) }
    }

    pub(super) fn text_listing(&mut self, text: &Rc<String>, marks: Vec<Marked>) -> Listing {
        let text = text.clone();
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
        let (columns, total, row) = (table.columns.clone(), table.total, table.row.clone());
        let content = self.keep(move |_, _| csv::write(&columns, (0..total).map(|index| row(index).cells)));
        Button::new("CSV", Action::Download { name: format!("{}.csv", table.id), content })
    }

    pub(super) fn list(&mut self, total: usize, width: usize, item: impl Fn(usize) -> Item + 'static) -> Listing {
        self.listing(total, if total * width <= SMALL_TABLE { total } else { TABLE_WINDOW }, item)
    }

    fn listing(&mut self, total: usize, window: usize, item: impl Fn(usize) -> Item + 'static) -> Listing {
        let items = (0..window.min(total)).map(&item).collect();
        self.store.listings.push(Box::new(item));
        Listing { source: self.store.handle(self.store.listings.len() - 1), total, items }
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
