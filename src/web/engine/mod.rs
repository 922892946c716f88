//! An engine: it runs the core, and keeps the last result so that the page holds only windows of it.

mod archives;
mod blobs;
mod notices;
mod sheet;
mod source;
mod viewer;
pub mod worker;

use std::ops::Range;
use std::rc::Rc;

pub use source::Source;

use super::compose::{Product, Store};
use super::protocol::{EngineName, Job, Shift};
use super::settings::Tab;
use super::sheet::{Handle, Item, Recipe, Sheet};
use crate::chars::Chars;
use crate::domain::Domain;
use crate::files::zip::Piece;
use crate::percent::{Decode, Encode};
use crate::repair::Repair;
use crate::run::{Memory, Missing, Progress, Run, Tables};
use crate::suggest::{self, Hunch};

/// A sheet, and what stays in the engine of it.
struct Shown {
    sheet: Sheet,
    kept: Kept,
}

struct Kept {
    input: Rc<String>,
    store: Store,
}

/// What an engine makes for a recipe.
#[derive(Debug)]
pub enum Output {
    /// With a shift, it is the input with that one change.
    Text(String, Option<Shift>),
    File(Vec<Piece>),
}

type Show = fn(&Job, Source, &mut Run) -> Result<Shown, Missing>;

/// That of the engine's one tool which other tabs' hunches ask for.
type Preview = fn(&Hunch, &mut Run) -> Result<Option<String>, Missing>;

pub struct Engine {
    show: Show,
    preview: Preview,
    tables: Tables,
    progress: Progress,
    /// It lasts from one keystroke to the next.
    memory: Memory,
    kept: Option<Kept>,
}

impl Engine {
    /// The engine of Encode and Decode.
    pub fn charset() -> Self {
        Self::new(suggest::preview::<Decode>, |job, source, run| match job.tab {
            Tab::Encode => sheet::show::<Encode>(job, source, run),
            Tab::Decode => sheet::show::<Decode>(job, source, run),
            tab => unreachable!("{tab:?} has another engine"),
        })
    }

    /// The engine of URL, Domain and Characters.
    pub fn unicode() -> Self {
        Self::new(suggest::preview::<Domain>, |job, source, run| match job.tab {
            Tab::Url => sheet::show_links(job, source, run),
            Tab::Domain => sheet::show::<Domain>(job, source, run),
            Tab::Chars => sheet::show::<Chars>(job, source, run),
            tab => unreachable!("{tab:?} has another engine"),
        })
    }

    pub fn repair() -> Self {
        Self::new(suggest::preview::<Repair>, archives::show)
    }

    /// For use outside a browser, where nothing is downloaded. It links every engine.
    pub fn embedded(tab: Tab) -> Self {
        let engine = match EngineName::of(tab) {
            EngineName::Charset => Self::charset(),
            EngineName::Unicode => Self::unicode(),
            EngineName::Repair => Self::repair(),
        };
        Self { tables: Tables::embedded(), ..engine }
    }

    fn new(preview: Preview, show: Show) -> Self {
        Self {
            show,
            preview,
            tables: Tables::default(),
            progress: Progress::default(),
            memory: Memory::default(),
            kept: None,
        }
    }

    pub fn run(&mut self, job: &Job, source: Source) -> Result<Sheet, Missing> {
        // Frees the last result before the next is made.
        self.kept = None;
        let Shown { sheet, kept } = self.work_out(job, source)?;
        self.kept = Some(kept);
        Ok(sheet)
    }

    /// Some items of a listing on the last sheet.
    pub fn items(&self, source: Handle, range: Range<usize>) -> Option<Vec<Item>> {
        self.kept.as_ref()?.store.items(source, range)
    }

    pub fn has_result_of(&self, job: &Job) -> bool {
        self.kept.as_ref().is_some_and(|kept| kept.store.job == job.id)
    }

    /// The text for a recipe, from the last result.
    pub fn make(&self, recipe: &Recipe) -> Result<Option<Output>, Missing> {
        self.kept.as_ref().map_or(Ok(None), |kept| kept.make(recipe))
    }

    /// The same from the result of another job, such as that of a tab which is no longer open.
    pub fn make_anew(&mut self, job: &Job, source: Source, recipe: &Recipe) -> Result<Option<Output>, Missing> {
        self.work_out(job, source)?.kept.make(recipe)
    }

    fn work_out(&mut self, job: &Job, source: Source) -> Result<Shown, Missing> {
        let memory = std::mem::take(&mut self.memory);
        let mut run = Run { progress: self.progress.clone(), memory, ..Run::new(self.tables) };
        let shown = (self.show)(job, source, &mut run);
        self.memory = run.memory;
        shown
    }
}

impl Kept {
    fn make(&self, recipe: &Recipe) -> Result<Option<Output>, Missing> {
        let (splice, removes) = match self.store.make(recipe)? {
            None => return Ok(None),
            Some(Product::Text(text)) => return Ok(Some(Output::Text(text, None))),
            Some(Product::File(pieces)) => return Ok(Some(Output::File(pieces))),
            Some(Product::Change(splice)) => (splice, false),
            Some(Product::Removal(splice)) => (splice, true),
        };
        let shift = Shift { span: splice.span.clone(), length: splice.text.len(), removes };
        Ok(Some(Output::Text(splice.apply(&self.input), Some(shift))))
    }
}
