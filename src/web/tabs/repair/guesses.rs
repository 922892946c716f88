//! The text with its lost characters guessed, each of which the user can change.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::with_guesses;
use crate::i18n::repair::labels;
use crate::repair::{Guess, Repair};
use crate::web::engine::Composer;
use crate::web::settings::Key;
use crate::web::sheet::{Action, Block, Button, Card, Mark, Marked, Rich};

/// Which option the user picked for which guess, both by index. As a setting it reads `0:2,5:1`.
#[derive(Clone, Default)]
struct Choices(FxHashMap<usize, usize>);

impl Choices {
    fn parse(text: &str) -> Self {
        let pair =
            |entry: &str| entry.split_once(':').and_then(|(guess, option)| guess.parse().ok().zip(option.parse().ok()));
        Self(text.split(',').filter_map(pair).collect())
    }

    fn with(&self, guess: usize, option: usize) -> String {
        let mut choices = self.0.clone();
        choices.insert(guess, option);
        choices.iter().map(|(guess, option)| format!("{guess}:{option}")).collect::<Vec<_>>().join(",")
    }

    fn character(&self, index: usize, guess: &Guess) -> char {
        let chosen = self.0.get(&index).and_then(|&option| guess.options.get(option));
        chosen.or(guess.options.first()).copied().unwrap_or(char::REPLACEMENT_CHARACTER)
    }

    /// The output up to its last guess, with the guesses filled in, and a mark to click on each.
    fn apply(&self, output: &str, guesses: &[Guess]) -> (String, Vec<Marked>) {
        let (mut text, mut marks, mut done) = (String::new(), Vec::new(), 0);
        for (index, guess) in guesses.iter().enumerate() {
            text.push_str(&output[done..guess.output.start]);
            let start = text.len();
            text.push(self.character(index, guess));
            let action = Some(Action::set(Key::Selected, index));
            marks.push(Marked { action, ..Marked::new(start..text.len(), Mark::Guessed) });
            done = guess.output.end;
        }
        (text, marks)
    }
}

pub fn card(composer: &mut Composer, repair: &Repair, output: &str, guesses: &[Guess]) -> Option<Card> {
    let rest = &output[guesses.last()?.output.end..];
    let (lang, choices) = (composer.lang, Choices::parse(composer.settings.text(Key::Choices)));
    let (chosen, marks) = choices.apply(output, guesses);
    let text = Rc::new([&chosen, rest].concat());
    // Only the first guesses of a long text are listed. The others are made if it is copied.
    let copy = if rest.contains(char::REPLACEMENT_CHARACTER) && guesses.len() == Guess::LISTED {
        let (repair, listed) = (*repair, Choices::default().apply(output, guesses).0.len());
        composer
            .derive(move |input| [&chosen, with_guesses(&repair, input).get(listed..).unwrap_or_default()].concat())
            .into()
    } else {
        composer.payload(&text)
    };
    let mut card = Card::new(labels::GUESSED.of(lang))
        .subtitle(labels::CLICK_A_GUESS.of(lang))
        .button(Button::new(labels::COPY_WITH_GUESSES.of(lang), Action::Copy(copy)))
        .block(composer.text("guessed", &text, marks));
    if let Some(index) = composer.settings.get(Key::Selected)
        && let Some(guess) = guesses.get::<usize>(index)
    {
        let current = choices.character(index, guess);
        let button = |(option, &character): (usize, &char)| Button {
            primary: character == current,
            ..Button::new(
                Rich::character(character).to_visible_string(),
                Action::set(Key::Choices, choices.with(index, option)),
            )
        };
        let prompt = Rich::fixed(labels::IN_PLACE_OF.of(lang)).and(Rich::marked(&current.to_string(), Mark::Guessed));
        card.blocks.push(Block::Note(prompt, guess.options.iter().enumerate().map(button).collect()));
    }
    Some(card)
}
