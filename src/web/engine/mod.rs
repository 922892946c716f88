//! An engine: it runs the core, and keeps the last result so that the page holds only windows.

mod composer;
mod csv;
mod job;
mod notices;
mod reading;
mod source;

use std::cell::{Cell, RefCell};

pub use composer::{Composer, Store, Table, Words};
pub use job::{Draft, Runner};
use js_sys::{Array, Date, Function, Uint8Array};
pub use source::Source;
use wasm_bindgen::prelude::*;
use web_sys::Blob;

use super::protocol::{self, Failure, Job, Order, Reply};
use super::sheet::{Handle, Kept, Sheet};
use crate::data::Pack;
use crate::progress;

thread_local! {
    static REPLY: RefCell<Option<Function>> = RefCell::default();
    /// The share that was last heard, and when one was last sent.
    static PROGRESS: Cell<(f32, f64)> = Cell::default();
    static STORE: RefCell<Store> = RefCell::default();
    static EDITING: RefCell<Option<(Handle, composer::MakeText)>> = RefCell::default();
}

type RunTab = fn(Runner) -> (Sheet, Store);

/// Carries out one order, and passes each reply to `reply`.
pub fn serve(run_tab: RunTab, message: &JsValue, reply: Function) {
    REPLY.set(Some(reply));
    PROGRESS.set((0.0, Date::now()));
    progress::listen(send_progress);
    let (order, attachment) = protocol::unpack(message).expect("page and engine are of one build");
    send(&Reply::Accepted, &JsValue::NULL);
    let (reply, attachment) = answer(run_tab, &order, &attachment).unwrap_or((Reply::Gone, JsValue::NULL));
    match Pack::take_missed() {
        Some(pack) => send(&Reply::Missing(pack.file.into()), &JsValue::NULL),
        None => send(&reply, &attachment),
    }
}

fn answer(run_tab: RunTab, order: &Order, attachment: &JsValue) -> Option<(Reply, JsValue)> {
    let text = |kept| STORE.with_borrow(|store| store.text(kept));
    Some(match order {
        Order::Start => (Reply::Ready, JsValue::NULL),
        Order::Install(file) => {
            Pack::named(file)?.install(Uint8Array::new(attachment).to_vec());
            (Reply::Ready, JsValue::NULL)
        }
        Order::Run(job) => (run(run_tab, job, attachment), JsValue::NULL),
        Order::Window(source, range) => {
            (Reply::Items(STORE.with_borrow(|store| store.items(*source, range.clone()))?), JsValue::NULL)
        }
        Order::Text(kept) => (Reply::Content, text(kept)?.into()),
        Order::Edit(kept) => (Reply::Content, edit(kept)?.into()),
        Order::File(kept) => {
            let bytes = Uint8Array::from(text(kept)?.as_bytes());
            (Reply::Content, Blob::new_with_u8_array_sequence(&Array::of1(&bytes)).ok()?.into())
        }
    })
}

fn run(run_tab: RunTab, job: &Job, input: &JsValue) -> Reply {
    // Frees the last result before the next is made.
    STORE.take();
    let Ok(source) = Source::read(input, job.keeps_cr) else { return Reply::Failed(Failure::File) };
    let start = Date::now();
    let (sheet, store) = run_tab(Runner { job, source });
    STORE.set(store);
    Reply::Sheet(Box::new(Sheet { milliseconds: (Date::now() - start) as u32, ..sheet }))
}

fn edit(kept: &Kept) -> Option<String> {
    let going_on = EDITING.take().filter(|(source, _)| *source == kept.source).map(|(_, function)| function);
    let function = going_on.or_else(|| STORE.with_borrow(|store| store.function(kept.source)))?;
    EDITING.set(Some((kept.source, function.clone())));
    Some(function(kept.index, &kept.typed))
}

fn send_progress(share: f32) {
    let (last_share, last_time) = PROGRESS.get();
    if (share - last_share).abs() >= 0.01 {
        let now = Date::now();
        let is_due = now - last_time >= 100.0;
        PROGRESS.set((share, if is_due { now } else { last_time }));
        if is_due {
            send(&Reply::Progress(share), &JsValue::NULL);
        }
    }
}

fn send(reply: &Reply, attachment: &JsValue) {
    let send = REPLY.with_borrow(Clone::clone).expect("replies are sent while an order is served");
    send.call1(&JsValue::NULL, &protocol::pack(reply, attachment)).expect("bytes, strings and blobs can be cloned");
}
