//! A parameter's row, and under it those of what its value holds: a document, or a URL's own parameters.

use std::rc::Rc;

use super::charset;
use super::edits::{Change, Edits, Spot};
use crate::chars::hidden;
use crate::i18n::url::labels;
use crate::i18n::{Lang, common};
use crate::tool::MAX_DEPTH;
use crate::url::{Link, MAX_OPENED_VALUES, Pair, Param, Params, Place, Style};
use crate::web::settings::{Setting, ViewOption};
use crate::web::sheet::{Action, Block, Button, Cell, Mark, Rich, Row};
use crate::web::tabs::links::host::unmasked;
use crate::web::tabs::url::opened::{Copies, Opened};

/// So many bytes fit in a field.
const EDITABLE: usize = 8000;

/// So many bytes of a value are shown as typed, in a narrow column.
const AS_TYPED: usize = 100;

/// Once a table has so many rows, nothing more is opened.
const MOST_ROWS: usize = 500;

pub struct Rows {
    lang: Lang,
    link: Rc<Link>,
    edits: Option<Edits>,
    copies: Copies,
    /// The row whose charset menu is open.
    selected: Option<usize>,
}

/// One parameter, and where it is.
struct Item<'a> {
    params: Params<'a>,
    param: Param<'a>,
    spot: Spot,
    /// `2`, or `2.1` for the first parameter inside the second.
    number: String,
}

impl Rows {
    pub fn new(lang: Lang, link: &Rc<Link>, edits: Option<Edits>, copies: Copies, selected: Option<usize>) -> Self {
        Self { lang, link: link.clone(), edits, copies, selected }
    }

    /// The rows of these parameters with what they hold, and the charset menu if one of them has it open.
    pub fn opened(&self, pairs: impl Iterator<Item = Pair>) -> (Vec<Row>, Vec<Block>) {
        let mut rows = Vec::new();
        let mut menu = Vec::new();
        for (index, pair) in pairs.enumerate() {
            self.open(&self.item(&pair, index), &mut rows, &mut menu);
        }
        (rows, menu)
    }

    pub fn closed(&self, pair: &Pair, index: usize) -> Row {
        self.row(&self.item(pair, index), None, true)
    }

    fn item(&self, pair: &Pair, index: usize) -> Item<'_> {
        let start = if self.edits.is_some() { self.link.start_of(pair) } else { 0 };
        let spot = Spot { start, path: Vec::new() };
        Item { params: self.link.own_params(), param: self.link.param(pair), spot, number: (index + 1).to_string() }
    }

    fn open(&self, item: &Item, rows: &mut Vec<Row>, menu: &mut Vec<Block>) {
        let Item { params, param, spot, number } = item;
        let depth = spot.path.len() + 1;
        let has_room = rows.len() < MOST_ROWS && depth < MAX_DEPTH;
        let inner = has_room.then(|| params.url_in(param)).flatten();
        let inside = (has_room && inner.is_none()).then(|| param.inside()).flatten();

        let index = self.edits.is_some().then_some(rows.len());
        let row = self.row(item, index, inner.is_none() && inside.is_none());
        if row.chosen {
            let convert = self.edits.as_ref().map(|edits| Action::Replace(edits.recipe(spot, Change::Convert).into()));
            *menu = charset::menu(self.lang, *params, param, convert);
        }
        rows.push(row);

        for opened in inside.into_iter().flat_map(|inside| Opened::all(self.lang, "", inside)) {
            rows.extend(opened.rows(self.lang, depth, 4, self.copies.action(&opened.text)));
        }
        let Some(inner) = inner else { return };
        if inner.layer_count() > 0 {
            let url = self.field(
                item,
                labels::url_in(self.lang, number),
                &inner.text,
                Change::Url(param.value.clone()),
                None,
            );
            let cells = [Cell::Prose(Rich::marked("URL", Mark::Muted)), url, Cell::Joined, Cell::Buttons(Vec::new())];
            rows.push(Row { continues: true, depth, ..Row::new(cells) });
        }
        let params = params.of(&inner);
        for (index, pair) in params.pairs().take(MAX_OPENED_VALUES).enumerate() {
            let spot = Spot { start: spot.start, path: [spot.path.as_slice(), &[index]].concat() };
            let number = format!("{number}.{}", index + 1);
            self.open(&Item { params, param: params.read(&pair), spot, number }, rows, menu);
        }
    }

    /// With an `index`, the row's charset can be chosen. A value that is opened below is not shown a third time, as typed.
    fn row(&self, item: &Item, index: Option<usize>, shows_as_typed: bool) -> Row {
        let Item { params, param, spot, number } = item;
        let lang = self.lang;
        let chosen = index.is_some() && index == self.selected;
        let mut notes = Vec::new();
        match param.raw_value {
            None => notes.push(Rich::marked(labels::BARE_KEY.of(lang), Mark::Muted)),
            Some(raw) if raw != param.value && shows_as_typed => notes.push(Rich::clipped_at(AS_TYPED, raw, &[])),
            Some(_) => {}
        }
        notes.push(charset::tag(
            lang,
            *params,
            param,
            index.map(|index| ViewOption::Selected((!chosen).then_some(index))),
        ));
        // A field cannot mark the odd letter of a look-alike.
        notes.extend(unmasked(&param.value));
        if param.place == Place::Fragment {
            notes.push(Rich::marked(labels::IN_FRAGMENT.of(lang), Mark::Muted));
        }
        let notes = notes.into_iter().filter(|note| !note.0.is_empty()).reduce(|line, note| line.and(" ").and(note));

        let mut buttons = Vec::new();
        if !fits_a_field(&param.value) || (self.edits.is_none() && param.value.len() > AS_TYPED) {
            buttons.push(Button::new(common::COPY.of(lang), self.copies.action(&param.value)));
        }
        if let Some(edits) = &self.edits {
            buttons
                .push(Button::new(labels::REMOVE.of(lang), Action::Replace(edits.recipe(spot, Change::Remove).into())));
        }
        let keeps = charset::keeping(*params, param);
        let cells = [
            self.field(
                item,
                labels::name_of(lang, number),
                &param.name,
                Change::Name(Style::of_name(param)),
                keeps.clone(),
            ),
            self.field(
                item,
                labels::value_of(lang, number),
                &param.value,
                Change::Value(Style::of_value(param)),
                keeps,
            ),
            Cell::Code(notes.unwrap_or_default()),
            Cell::Buttons(buttons),
        ];
        Row { chosen, continues: !spot.path.is_empty(), depth: spot.path.len(), ..Row::new(cells) }
    }

    fn field(&self, item: &Item, label: String, text: &str, change: Change, keeps: Option<Setting>) -> Cell {
        match &self.edits {
            Some(edits) if fits_a_field(text) => {
                Cell::Field { label, value: text.into(), edit: edits.recipe(&item.spot, change), keeps }
            }
            _ => Cell::Code(Rich::clipped(text, &[])),
        }
    }
}

/// A text field would drop line ends and hide what is invisible.
fn fits_a_field(text: &str) -> bool {
    text.len() <= EDITABLE && !text.contains('\n') && hidden(text).all(|(_, c)| c.is_whitespace() && !c.is_control())
}
