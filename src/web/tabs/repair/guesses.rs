//! The text with its lost characters guessed, each of which the user can change.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::i18n::repair::labels;
use crate::repair::{Guess, Repair};
use crate::run::Run;
use crate::web::compose::{Composer, Product};
use crate::web::settings::{Choices, Spot, ViewOption};
use crate::web::sheet::{Action, Block, Button, Card, Mark, Marked, Payload, Rich};

pub fn card(composer: &mut Composer, repair: Repair, output: &str, guesses: &[Guess]) -> Option<Card> {
    let lang = composer.lang;
    let rest = &output[guesses.last()?.output.end..];
    let spots = spots(output, guesses);
    let picks = picks(&composer.view.choices, &spots, guesses);
    let (chosen, marks) = filled_in(output, guesses, &picks);
    let text = Rc::new([&chosen, rest].concat());
    let copy = if guesses.len() == Guess::LISTED && rest.contains(char::REPLACEMENT_CHARACTER) {
        let listed_length = filled_in(output, guesses, &Vec::from_iter(guesses.iter().map(likeliest))).0.len();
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
        card.blocks.push(alternatives(composer, spots[index], guess, picks[index]));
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

fn spots(output: &str, guesses: &[Guess]) -> Vec<Spot> {
    let neighbour = |character: Option<char>| character.filter(|character| !character.is_whitespace()).unwrap_or(' ');
    let mut counts = BTreeMap::new();
    let spot = |guess: &Guess| {
        let before = neighbour(output[..guess.output.start].chars().next_back());
        let after = neighbour(output[guess.output.end..].chars().next());
        let nth = *counts.entry((before, after)).and_modify(|count| *count += 1).or_insert(0);
        Spot { before, after, nth }
    };
    guesses.iter().map(spot).collect()
}

/// The character for each guess. A choice counts only while it still fits the bytes that are left there.
fn picks(choices: &Choices, spots: &[Spot], guesses: &[Guess]) -> Vec<char> {
    let pick = |(index, guess): (usize, &Guess)| {
        let chosen = choices.characters.get(&spots[index]).filter(|character| guess.options.contains(character));
        let by_index = || guess.options.get(*choices.by_index.get(&index)?);
        chosen.or_else(by_index).copied().unwrap_or(likeliest(guess))
    };
    guesses.iter().enumerate().map(pick).collect()
}

fn likeliest(guess: &Guess) -> char {
    guess.options.first().copied().unwrap_or(char::REPLACEMENT_CHARACTER)
}

/// The output up to its last guess, with the guesses filled in, and a mark to click on each.
fn filled_in(output: &str, guesses: &[Guess], picks: &[char]) -> (String, Vec<Marked>) {
    let mut text = String::new();
    let mut marks = Vec::new();
    let mut copied = 0;
    for (index, guess) in guesses.iter().enumerate() {
        text.push_str(&output[copied..guess.output.start]);
        let start = text.len();
        text.push(picks[index]);
        let action = Some(Action::set(ViewOption::Selected(Some(index))));
        marks.push(Marked { action, ..Marked::new(start..text.len(), Mark::Guessed) });
        copied = guess.output.end;
    }
    (text, marks)
}

/// A button for each character that the selected guess could be.
fn alternatives(composer: &Composer, spot: Spot, guess: &Guess, current: char) -> Block {
    let button = |&character: &char| {
        let mut choices = composer.view.choices.clone();
        choices.characters.insert(spot, character);
        let label = Rich::character(character).to_visible_string();
        Button { label, action: Action::set(ViewOption::Choices(choices)), primary: character == current }
    };
    let prompt = Rich::fixed(composer.say(labels::IN_PLACE_OF)).and(Rich::marked(&current.to_string(), Mark::Guessed));
    Block::Note(prompt, guess.options.iter().map(button).collect())
}
