//! What is inside a value, as rows to put under it.

use std::cell::RefCell;
use std::rc::Rc;

use crate::i18n::url::{inside as words, labels};
use crate::i18n::{Describe, Lang, common, excerpt};
use crate::url::{Content, Inside};
use crate::web::compose::{Composer, Offer, Product};
use crate::web::sheet::{Action, Block, Button, Cell, Mark, Rich, Row};

/// So many bytes of a document are drawn. Copy gives all.
const SHOWN: usize = 16 << 10;

#[derive(Clone)]
pub struct Opened {
    label: String,
    pub text: String,
    remark: Rich,
    /// How many documents it lies inside.
    pub depth: usize,
}

impl Opened {
    /// A row for what a value holds, and for each layer inside that. `holder` names the value, if no row above does.
    pub fn all(lang: Lang, holder: &str, inside: Inside) -> Vec<Self> {
        let mut rows = Vec::new();
        Self::gather(lang, holder, inside, 0, &mut rows);
        rows
    }

    fn gather(lang: Lang, holder: &str, inside: Inside, depth: usize, rows: &mut Vec<Self>) {
        let holder = excerpt(inside.name.as_deref().unwrap_or(holder));
        let named = |label: &str| if holder.is_empty() { label.to_owned() } else { format!("{holder}: {label}") };
        let label = named(&inside.describe(lang));
        let Inside { content, mut text, inside: mut members, .. } = inside;
        let mut remark = Rich::default();
        match content {
            Content::Jwt { header, expires, .. } => {
                rows.push(Self { label: named(words::HEADER.of(lang)), text: header, remark, depth });
                let expiry = match expires {
                    Some(time) if time.unix_milliseconds() < now() => {
                        Rich::marked(&words::expiry(lang, time, true), Mark::Differs)
                    }
                    Some(time) => words::expiry(lang, time, false).into(),
                    None => words::NO_EXPIRY.of(lang).into(),
                };
                remark = expiry.and(" ").and(words::NOT_CHECKED.of(lang));
                members.retain(|member| member.name.as_deref() != Some("exp"));
            }
            Content::Jwe => remark = words::ENCRYPTED.of(lang).into(),
            Content::TooLarge => remark = words::too_large(lang).into(),
            Content::Time => text = words::readable_time(&text),
            _ => {}
        }
        rows.push(Self { label, text, remark, depth });
        for member in members {
            Self::gather(lang, "", member, depth + 1, rows);
        }
    }

    /// Its row, and one for any remark. Each is `width` cells wide, of which the text takes all but the first and last.
    pub fn rows(&self, lang: Lang, depth: usize, width: usize, copy: Action) -> Vec<Row> {
        let row = |label: Rich, text: Cell, buttons: Vec<Button>| {
            let cells = [Cell::Prose(label), text].into_iter().chain(vec![Cell::Joined; width - 3]);
            Row { continues: true, depth: depth + self.depth, ..Row::new(cells.chain([Cell::Buttons(buttons)])) }
        };
        let is_worth_copying = self.text.len() > 40 || self.text.contains('\n');
        let buttons = Vec::from_iter(is_worth_copying.then(|| Button::new(common::COPY.of(lang), copy)));
        let text = Cell::Code(Rich::clipped_at(SHOWN, &self.text, &[]));
        let mut rows = vec![row(Rich::marked(&self.label, Mark::Muted), text, buttons)];
        if !self.remark.0.is_empty() {
            rows.push(row(Rich::default(), Cell::Prose(self.remark.clone()), Vec::new()));
        }
        rows
    }
}

/// The whole texts behind the Copy buttons of one table.
pub struct Copies {
    texts: Rc<RefCell<Vec<String>>>,
    offer: Offer<(usize, usize)>,
}

impl Copies {
    pub fn new(composer: &mut Composer, table: &str) -> Self {
        let texts = Rc::new(RefCell::new(Vec::<String>::new()));
        let kept = texts.clone();
        // A press may be carried out on a later sheet, where the index names another text.
        let offer = composer.offer(&format!("{table}-text"), move |(index, length): (usize, usize), _| {
            Ok(kept.borrow().get(index).filter(|text| text.len() == length).cloned().map(Product::Text))
        });
        Self { texts, offer }
    }

    pub fn action(&self, text: &str) -> Action {
        if text.len() <= SHOWN {
            return Action::Copy(text.into());
        }
        let mut texts = self.texts.borrow_mut();
        let index = texts.iter().position(|kept| kept == text).unwrap_or_else(|| {
            texts.push(text.into());
            texts.len() - 1
        });
        Action::Copy(self.offer.recipe((index, text.len())).into())
    }
}

/// A table of nothing but opened values.
pub fn table(composer: &mut Composer, id: &'static str, opened: Vec<Opened>) -> Block {
    let lang = composer.lang;
    let copies = Copies::new(composer, id);
    let rows = opened.iter().flat_map(|opened| opened.rows(lang, 0, 3, copies.action(&opened.text))).collect();
    composer.rows(id, &[labels::INSIDE.of(lang), labels::DECODED.of(lang), ""], rows)
}

/// Milliseconds since 1970.
fn now() -> u64 {
    if cfg!(target_arch = "wasm32") {
        js_sys::Date::now() as u64
    } else {
        std::time::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_millis() as u64)
    }
}
