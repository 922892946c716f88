//! Shows a share link that the browser refused to copy, so that the user can.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::i18n::{Lang, page};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lang: Lang,
    pub link: String,
    pub close: Callback<MouseEvent>,
}

#[component]
pub fn LinkToCopy(Props { lang, link, close }: &Props) -> Html {
    let field = use_node_ref();
    use_effect_with((field.clone(), link.clone()), |(field, _)| {
        if let Some(field) = field.cast::<HtmlInputElement>() {
            _ = field.focus();
            field.select();
        }
    });
    html! {
        <div class="toast" role="dialog" aria-labelledby="link-to-copy">
            <label>
                <p id="link-to-copy">{ page::COPY_LINK_YOURSELF.of(*lang) }</p>
                <input ref={field} type="text" readonly=true value={link.clone()} />
            </label>
            <button type="button" aria-label={page::CLOSE.of(*lang)} onclick={close}>{ "✕" }</button>
        </div>
    }
}
