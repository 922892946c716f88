//! The Web Worker: it runs the core, and keeps the last result so that the page holds only windows.

mod composer;
mod csv;
mod job;
mod notices;
mod source;

use std::cell::{Cell, RefCell};

pub use composer::{Composer, Store, Table, Words};
pub use job::{Draft, Runner};
use js_sys::{Array, Date, Uint8Array};
pub use source::Source;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, DedicatedWorkerGlobalScope, MessageEvent, Response};

use super::protocol::{self, Failure, Job, Order, Reply};
use super::sheet::{Handle, Kept, Sheet};
use crate::data::Pack;
use crate::progress;

thread_local! {
    static STORE: RefCell<Store> = RefCell::default();
    static EDITING: RefCell<Option<(Handle, composer::MakeText)>> = RefCell::default();
}

type RunTab = fn(Runner) -> (Sheet, Store);

pub fn main(run_tab: RunTab) {
    progress::listen(send_progress);
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
        let (order, attachment) = protocol::unpack(&event.data()).expect("page and worker are of one build");
        send(&Reply::Accepted, &JsValue::NULL);
        spawn_local(async move {
            let (reply, attachment) = serve(run_tab, order, attachment).await;
            send(&reply, &attachment);
        });
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    send(&Reply::Ready, &JsValue::NULL);
}

async fn serve(run_tab: RunTab, order: Order, attachment: JsValue) -> (Reply, JsValue) {
    if matches!(order, Order::Run(_)) {
        // Frees the last result before the next is made.
        STORE.take();
    }
    loop {
        let answer = answer(run_tab, &order, &attachment).unwrap_or((Reply::Gone, JsValue::NULL));
        let Some(pack) = Pack::take_missed() else { return answer };
        match fetch(pack.file).await {
            Ok(bytes) => pack.install(bytes),
            Err(_) => return (Reply::Failed(Failure::Download), JsValue::NULL),
        }
    }
}

fn answer(run_tab: RunTab, order: &Order, attachment: &JsValue) -> Option<(Reply, JsValue)> {
    let text = |kept| STORE.with_borrow(|store| store.text(kept));
    Some(match order {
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
    let Ok(source) = Source::read(input) else { return Reply::Failed(Failure::File) };
    let (sheet, store) = run_tab(Runner { job, source });
    STORE.set(store);
    Reply::Sheet(Box::new(sheet))
}

fn edit(kept: &Kept) -> Option<String> {
    let going_on = EDITING.take().filter(|(source, _)| *source == kept.source).map(|(_, function)| function);
    let function = going_on.or_else(|| STORE.with_borrow(|store| store.function(kept.source)))?;
    EDITING.set(Some((kept.source, function.clone())));
    Some(function(kept.index, &kept.typed))
}

async fn fetch(file: &str) -> Result<Vec<u8>, JsValue> {
    let response: Response = JsFuture::from(scope().fetch_with_str(file)).await?.unchecked_into();
    // Some hosts answer a missing file with their front page.
    let is_page = response.headers().get("content-type")?.is_some_and(|kind| kind.starts_with("text/html"));
    if !response.ok() || is_page {
        return Err(response.into());
    }
    Ok(Uint8Array::new(&JsFuture::from(response.array_buffer()?).await?).to_vec())
}

fn send_progress(share: f32) {
    thread_local! {
        static LAST: Cell<(f32, f64)> = const { Cell::new((0.0, 0.0)) };
    }
    let (last_share, last_time) = LAST.get();
    if (share - last_share).abs() >= 0.01 {
        let now = Date::now();
        let is_due = now - last_time >= 100.0;
        LAST.set((share, if is_due { now } else { last_time }));
        if is_due {
            send(&Reply::Progress(share), &JsValue::NULL);
        }
    }
}

fn send(reply: &Reply, attachment: &JsValue) {
    scope().post_message(&protocol::pack(reply, attachment)).expect("bytes, strings and blobs can be cloned");
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
