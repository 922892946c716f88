//! The answer: where a wrapped link lands, the input once it is edited, or else the readable form.

use std::rc::Rc;

use crate::i18n::url::labels;
use crate::i18n::{Describe, common};
use crate::text::Span;
use crate::tool::Answer;
use crate::url::{Analyze, Link, PartKind, Verdict, clean, hops, parts_of};
use crate::web::compose::{Composer, Product};
use crate::web::sheet::{Action, Block, Button, Card, Mark, Marked, Rich};
use crate::web::tabs::Outcome;
use crate::web::tabs::links::host;

pub fn card(composer: &mut Composer, outcome: &Outcome<Analyze>, verdict: Verdict) -> Card {
    let Outcome { answer, output, details: link, .. } = outcome;
    let lang = composer.lang;
    let card = Card::new(common::RESULT.of(lang));
    let mut card = match verdict {
        Verdict::List if link.href().is_some() => {
            // Bytes of the file may have been lost, which spoils only their own lines.
            let card = match answer {
                Answer::Right => card.subtitle(labels::AS_READ.of(lang)),
                Answer::None => card.badge(Mark::Fault, common::PARTLY_READ.of(lang)),
            };
            return with_text(composer, card, "output", output, Vec::new());
        }
        Verdict::Uncertain => card.badge(Mark::Guessed, labels::UNCERTAIN.of(lang)),
        Verdict::Parsed if *answer == Answer::Right => card,
        _ => {
            let no_output = composer.text("output", &Rc::default(), Vec::new());
            return card.badge(Mark::Fault, labels::NOT_A_URL.of(lang)).block(no_output);
        }
    };

    if link.href().is_none() {
        let cookies: Vec<_> = link.cookies().map(|cookie| format!("{}={}", cookie.name, cookie.value)).collect();
        let card = card.subtitle(if cookies.is_empty() { "" } else { labels::COOKIES_DECODED.of(lang) });
        return with_text(composer, card, "output", &cookies.join("\n").into(), Vec::new());
    }
    let shown = if composer.view.was_edited {
        let input = composer.input.clone();
        let marks = coloured(link.outline());
        card = with_text(composer, card.subtitle(labels::EDITED.of(lang)), "output", &input, marks);
        input
    } else if link.destination().is_some() {
        return destination(composer, link);
    } else {
        let readable = Rc::new(link.readable().unwrap_or_default());
        let subtitle = if readable == *output { labels::AS_READ } else { labels::READABLE };
        card =
            with_text(composer, card.subtitle(subtitle.of(lang)), "output", &readable, coloured(parts_of(&readable)));
        readable
    };
    if composer.view.was_edited {
        card.blocks.extend(host::unmasked(output).map(Block::note));
    }
    if shown != *output {
        let copy = Action::Copy(composer.payload("sent", output));
        card.buttons.insert(0, Button::new(labels::COPY_AS_SENT.of(lang), copy));
    }
    card.blocks.extend(trackers(composer, link));
    card
}

fn with_text(composer: &mut Composer, card: Card, id: &str, text: &Rc<String>, marks: Vec<Marked>) -> Card {
    // A press of Copy may be carried out on a later sheet, which has another kind of answer.
    let payload = composer.payload("output", text);
    let buttons = composer.copy_buttons(&payload, "url.txt");
    Card { buttons, ..card }.block(composer.text(id, text, marks))
}

fn destination(composer: &mut Composer, link: &Link) -> Card {
    let lang = composer.lang;
    let (wrappers, urls): (Vec<_>, Vec<_>) =
        hops(&link.nested).map(|(wrapper, url)| (wrapper.describe(lang), url)).unzip();
    let url = Rc::new(urls.last().copied().unwrap_or_default().to_owned());
    let card = Card::new(labels::DESTINATION.of(lang)).subtitle(labels::through(lang, &wrappers.join(" › ")));
    let marks = Marked::without_overlaps(
        host::marks_in(&url).into_iter().chain(coloured(parts_of(&url).filter(|(kind, _)| *kind != PartKind::Host))),
    );
    let mut card = with_text(composer, card, "destination", &url, marks);
    card.blocks.extend(host::unmasked(&url).map(Block::note));
    card.blocks.push(Block::note(Rich::marked(labels::NOT_FETCHED.of(lang), Mark::Muted)));

    let cleaned = clean(&url);
    if !cleaned.removed.is_empty() {
        let copy = Action::Copy(composer.payload("cleaned-destination", &cleaned.url.into()));
        let button = Button::new(labels::COPY_CLEAN.of(lang), copy);
        card.blocks.push(Block::Note(labels::trackers(lang, &cleaned.removed).into(), vec![button]));
    }
    card
}

/// Names the trackers beside the button that removes them.
fn trackers(composer: &mut Composer, link: &Rc<Link>) -> Option<Block> {
    let names: Vec<_> = link.trackers().iter().map(|pair| link.param(pair).name).collect();
    if names.is_empty() || !link.can_be_edited() {
        return None;
    }
    let link = link.clone();
    let remove = composer.offer("clean", move |(), _| Ok(link.without_trackers().map(Product::Change)));
    let button = Button::new(composer.say(labels::CLEAN), Action::Replace(remove.recipe(()).into()));
    Some(Block::Note(labels::trackers(composer.lang, &names).into(), vec![button]))
}

/// What a browser would send, and what it has changed for that.
pub fn as_sent(composer: &mut Composer, link: &Link, output: &Rc<String>) -> Option<Card> {
    let lang = composer.lang;
    let changes: Vec<_> = link.changes().iter().map(|change| change.describe(lang)).collect();
    if changes.is_empty() && link.readable()? == **output {
        return None;
    }
    let copy = Button::new(common::COPY.of(lang), Action::Copy(composer.payload("browser-form", output)));
    let card = Card::new(labels::AS_SENT.of(lang)).folded().button(copy);
    let card = card.block(composer.text("sent", output, Vec::new()));
    Some(if changes.is_empty() { card } else { card.subtitle(labels::changed(lang, &changes.join(", "))) })
}

fn coloured(parts: impl Iterator<Item = (PartKind, Span)>) -> Vec<Marked> {
    const MOST_PARTS: usize = 1000;
    parts.take(MOST_PARTS).map(|(kind, span)| Marked::new(span, hue(kind))).collect()
}

/// No two neighbours share one, and the host has its own. A green scheme would read as "safe".
pub fn hue(kind: PartKind) -> Mark {
    match kind {
        PartKind::Host => Mark::PartA,
        PartKind::Password | PartKind::Port | PartKind::Query => Mark::PartB,
        PartKind::User | PartKind::Segment | PartKind::Fragment => Mark::PartC,
        PartKind::Scheme | PartKind::Other => Mark::Muted,
    }
}
