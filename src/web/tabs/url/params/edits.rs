//! The recipes behind the fields and buttons of a parameter's row.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::url::{Edit, Link, Style};
use crate::web::compose::{Composer, Offer, Product};
use crate::web::sheet::Recipe;

/// An [`Edit`] without the text that is yet to be typed.
#[derive(Serialize, Deserialize)]
pub enum Change {
    Name(Style),
    Value(Style),
    /// With the value as it was before the first keystroke.
    Url(String),
    Convert,
    Remove,
}

/// Names a parameter: where the outermost one starts in the input, and an index for each URL inside that.
#[derive(Clone)]
pub struct Spot {
    pub start: usize,
    pub path: Vec<usize>,
}

/// The argument also has the length of the value that holds an inner parameter. An index names
/// another parameter once one is removed, and a second press on Remove must not take that.
pub struct Edits {
    offer: Offer<(Change, Vec<usize>, Option<usize>)>,
    link: Rc<Link>,
}

impl Edits {
    pub fn offer(composer: &mut Composer, link: &Rc<Link>) -> Self {
        let kept = link.clone();
        let offer =
            composer.offer("parameter", move |(change, path, length): (Change, Vec<usize>, Option<usize>), recipe| {
                let Some(pair) = recipe.item.and_then(|item| kept.pair_at(item.offset)) else { return Ok(None) };
                if length.is_some_and(|length| length != kept.param(&pair).value.len()) {
                    return Ok(None);
                }
                let edit = match &change {
                    Change::Name(style) => Edit::Name(&recipe.typed, style),
                    Change::Value(style) => Edit::Value(&recipe.typed, style),
                    Change::Url(first_value) => Edit::Url(&recipe.typed, first_value),
                    Change::Convert => Edit::Convert,
                    Change::Remove => Edit::Remove,
                };
                let product =
                    if matches!(edit, Edit::Remove) && path.is_empty() { Product::Removal } else { Product::Change };
                Ok(kept.edited(&pair, &path, edit).map(product))
            });
        Self { offer, link: link.clone() }
    }

    pub fn recipe(&self, spot: &Spot, change: Change) -> Recipe {
        let removes_inner = matches!(change, Change::Remove) && !spot.path.is_empty();
        let holder = removes_inner.then(|| self.link.pair_at(spot.start)).flatten();
        let length = holder.map(|pair| self.link.param(&pair).value.len());
        self.offer.recipe_at(spot.start, (change, spot.path.clone(), length))
    }
}
