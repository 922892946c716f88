//! The text with its lost characters guessed, each of which the user can change.

use std::rc::Rc;

use crate::i18n::repair::labels;
use crate::repair::{Guess, Repair};
use crate::run::Run;
use crate::web::compose::{Composer, Product};
use crate::web::settings::{Choices, ViewOption};
use crate::web::sheet::{Action, Block, Button, Card, Mark, Marked, Payload, Rich};

pub fn card(composer: &mut Composer, repair: Repair, output: &str, guesses: &[Guess]) -> Option<Card> {
    let lang = composer.lang;
    let rest = &output[guesses.last()?.output.end..];
    let (chosen, marks) = filled_in(output, guesses, &composer.view.choices);
    let text = Rc::new([&chosen, rest].concat());
    let copy = if guesses.len() == Guess::LISTED && rest.contains(char::REPLACEMENT_CHARACTER) {
        let listed_length = filled_in(output, guesses, &Choices::default()).0.len();
        with_unlisted_guesses(composer, repair, chosen, listed_length)
    } else {
        composer.payload("guessed", &text)
    };
    let mut card = Card::new(labels::GUESSED.of(lang))
        .subtitle(labels::CLICK_A_GUESS.of(lang))
        .button(Button::new(labels::COPY_WITH_GUESSES.of(lang), Action::Copy(copy)))
        .block(composer.text("guessed", &text, marks));
    if let Some(index) = composer.view.selected
        && let Some(guess) = guesses.get(index)
    {
        card.blocks.push(alternatives(composer, index, guess));
    }
    Some(card)
}

/// Only the first guesses of a long text are listed, and the others are made if it is copied. `chosen`
/// takes the place of the first `listed_length` bytes.
fn with_unlisted_guesses(composer: &mut Composer, repair: Repair, chosen: String, listed_length: usize) -> Payload {
    let tables = composer.tables;
    let input = composer.input.clone();
    let whole = composer.offer("guessed", move |(), _| {
        let guessed = repair.with_guesses(&mut Run::new(tables), &input)?;
        Ok(Some(Product::Text([&chosen, guessed.get(listed_length..).unwrap_or_default()].concat())))
    });
    whole.recipe(()).into()
}

fn chosen_character(choices: &Choices, index: usize, guess: &Guess) -> char {
    let chosen = choices.0.get(&index).and_then(|&option| guess.options.get(option));
    chosen.or(guess.options.first()).copied().unwrap_or(char::REPLACEMENT_CHARACTER)
}

/// The output up to its last guess, with the guesses filled in, and a mark to click on each.
fn filled_in(output: &str, guesses: &[Guess], choices: &Choices) -> (String, Vec<Marked>) {
    let mut text = String::new();
    let mut marks = Vec::new();
    let mut copied = 0;
    for (index, guess) in guesses.iter().enumerate() {
        text.push_str(&output[copied..guess.output.start]);
        let start = text.len();
        text.push(chosen_character(choices, index, guess));
        let action = Some(Action::set(ViewOption::Selected(Some(index))));
        marks.push(Marked { action, ..Marked::new(start..text.len(), Mark::Guessed) });
        copied = guess.output.end;
    }
    (text, marks)
}

/// A button for each character that the selected guess could be.
fn alternatives(composer: &Composer, index: usize, guess: &Guess) -> Block {
    let current = chosen_character(&composer.view.choices, index, guess);
    let button = |(option, &character): (usize, &char)| {
        let mut choices = composer.view.choices.clone();
        choices.0.insert(index, option);
        let label = Rich::character(character).to_visible_string();
        Button { label, action: Action::set(ViewOption::Choices(choices)), primary: character == current }
    };
    let prompt = Rich::fixed(composer.say(labels::IN_PLACE_OF)).and(Rich::marked(&current.to_string(), Mark::Guessed));
    Block::Note(prompt, guess.options.iter().enumerate().map(button).collect())
}
