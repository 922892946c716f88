//! Any item of a list that can only be walked from its start, without holding all of it.

use std::cell::RefCell;
use std::rc::Rc;

use crate::url::Link;

/// The items of a link from an index on.
type ItemsFrom<Item> = fn(&Link, usize) -> Box<dyn Iterator<Item = Item> + '_>;

/// One page of items is kept, so a window costs one walk and the whole list a fixed number of them.
pub fn paged<Item: Clone>(
    link: &Rc<Link>,
    total: usize,
    items_from: ItemsFrom<Item>,
) -> impl Fn(usize) -> Item + use<Item> {
    const PAGES: usize = 32;
    let link = link.clone();
    let size = total.div_ceil(PAGES).max(1024);
    let kept = RefCell::new((None, Vec::new()));
    move |index| {
        let (start, items) = &mut *kept.borrow_mut();
        let wanted = index - index % size;
        if *start != Some(wanted) {
            *start = Some(wanted);
            *items = items_from(&link, wanted).take(size).collect();
        }
        items[index - wanted].clone()
    }
}
