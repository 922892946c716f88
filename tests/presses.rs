//! The reducer with real engines that answer only when told to, so that presses can overtake them.
#![cfg(feature = "web")]

use std::collections::VecDeque;

use urlens::web::engine::{Engine, Output, Source};
use urlens::web::protocol::{Failure, Job};
use urlens::web::settings::stored::Saved;
use urlens::web::settings::{Setting, Settings, Tab};
use urlens::web::sheet::{Action, Block, Cell, Item, Recipe, Row, Sheet};
use urlens::web::state::{Effect, Input, Intent, Make, Purpose, State, Status};

#[derive(Default)]
struct Page {
    state: State,
    unanswered: VecDeque<Make>,
    clipboard: String,
    saved: Saved,
}

fn text_of(input: &Input) -> String {
    String::from_utf16(input.units()).unwrap()
}

fn run(job: &Job, input: &Input) -> (Sheet, Engine) {
    let mut engine = Engine::embedded(job.tab);
    (engine.run(job, Source::from(text_of(input).as_str())).unwrap(), engine)
}

fn option(tab: Tab, name: &str, value: &str) -> Setting {
    Settings::default().named(tab, name).unwrap().with_stored(value).unwrap()
}

impl Page {
    /// A page that shows the result of a pasted text.
    fn showing(tab: Tab, text: &str) -> Self {
        let mut page = Self::default();
        page.send(Intent::Route(tab));
        page.enter(text);
        page.settle();
        page
    }

    fn send(&mut self, intent: Intent) {
        for effect in self.state.reduce(intent) {
            match effect {
                Effect::Make(make) => self.unanswered.push_back(*make),
                Effect::Copy(text) => self.clipboard = text,
                Effect::Save(preference) => self.saved.set(preference),
                _ => {}
            }
        }
    }

    fn enter(&mut self, value: &str) {
        self.send(Intent::Type(value.encode_utf16().collect()));
    }

    fn answer_one(&mut self) {
        let Make { job, input, recipe, purpose } = self.unanswered.pop_front().unwrap();
        let made = run(&job, &input).1.make(&recipe).unwrap().map(|made| match made {
            Output::Text(text, shift) => (text, shift),
            Output::File(_) => panic!("a file for {recipe:?}"),
        });
        match purpose {
            Purpose::Input { ticket } => {
                self.send(Intent::Made { ticket, made: made.map(|(text, shift)| (Input::typed(&text), shift)) });
            }
            _ => self.clipboard = made.unwrap().0,
        }
    }

    /// Lets the engine catch up, and gives the input.
    fn settle(&mut self) -> String {
        while !self.unanswered.is_empty() {
            self.answer_one();
        }
        if let Some(job) = self.state.job() {
            let sheet = run(&job, &self.state.draft().input).0.into();
            self.send(Intent::Finished { job: job.id, sheet });
        }
        text_of(&self.state.draft().input)
    }

    fn after(&mut self, intent: Intent) -> String {
        self.send(intent);
        self.settle()
    }

    fn sheet(&self) -> &Sheet {
        self.state.sheet.as_ref().unwrap()
    }

    fn copy(&mut self) {
        let button = self.sheet().result.buttons.iter().find(|button| button.label == "Copy").unwrap();
        self.send(Intent::Press(button.action.clone()));
    }

    fn parameter(&self, row: usize) -> Vec<Cell> {
        let rows = self.sheet().cards.iter().flat_map(|card| &card.blocks).find_map(|block| match block {
            Block::Table { id, listing, .. } if id == "params" => Some(&listing.items),
            _ => None,
        });
        let Item::Row(Row { cells, .. }) = &rows.unwrap()[row] else { panic!("not a row") };
        cells.clone()
    }

    fn remove(&mut self, row: usize) {
        let Cell::Buttons(buttons) = &self.parameter(row)[3] else { panic!("no buttons") };
        self.send(Intent::Press(buttons[0].action.clone()));
    }

    /// Types in a field of the sheet that is shown, one value after another.
    fn edit(&mut self, row: usize, column: usize, values: &[&str]) {
        let Cell::Field { edit, keeps, .. } = &self.parameter(row)[column] else { panic!("no field") };
        if let Some(setting) = keeps {
            self.send(Intent::Press(Action::set(setting.clone())));
        }
        for value in values {
            self.send(Intent::Press(Action::Edit(Recipe { typed: (*value).into(), ..edit.clone() })));
        }
    }
}

const FOUR: &str = "https://x.kr/?a=1&b=2&c=3&d=4";

#[test]
fn presses_remove_what_was_pressed_in_any_order() {
    let pairs = ["a=1", "b=2", "c=3", "d=4"];
    for first in 0..4 {
        for second in 0..4 {
            for is_first_answered in [false, true] {
                let mut page = Page::showing(Tab::Url, FOUR);
                page.remove(first);
                if is_first_answered {
                    page.answer_one();
                }
                page.remove(second);
                let left: Vec<_> = (0..4).filter(|&row| row != first && row != second).map(|row| pairs[row]).collect();
                assert_eq!(page.settle(), format!("https://x.kr/?{}", left.join("&")));
                assert_eq!(page.state.toast, None);
            }
        }
    }
}

#[test]
fn a_second_press_spares_a_twin() {
    let mut page = Page::showing(Tab::Url, "https://x.kr/?a=1&a=1&a=1");
    page.remove(0);
    page.remove(0);
    assert_eq!(page.settle(), "https://x.kr/?a=1&a=1");
}

#[test]
fn edits_removals_and_a_copy_are_carried_out_in_their_order() {
    let mut page = Page::showing(Tab::Url, FOUR);
    page.edit(1, 1, &["", "한", "한 글"]);
    page.remove(0);
    page.edit(3, 0, &["", "last"]);
    page.remove(2);
    page.copy();
    let expected = "https://x.kr/?b=%ED%95%9C%20%EA%B8%80&last=4";
    assert_eq!(page.settle(), expected);
    assert_eq!(page.clipboard, expected);
}

#[test]
fn a_charset_lasts_through_edits_and_not_into_another_link() {
    let mut page = Page::showing(Tab::Url, "https://x.kr/?q=%B3%AF%BE%BE");
    page.edit(0, 1, &[""]);
    page.settle();
    page.edit(0, 0, &["word"]);
    page.settle();
    page.edit(0, 1, &["지도"]);
    assert_eq!(page.settle(), "https://x.kr/?word=%C1%F6%B5%B5");

    page.enter("https://y.kr/?q=");
    page.settle();
    page.edit(0, 1, &["지도"]);
    assert_eq!(page.settle(), "https://y.kr/?q=%EC%A7%80%EB%8F%84");
}

#[test]
fn presses_inside_a_nested_url_keep_to_their_parameters() {
    let mut page = Page::showing(Tab::Url, "https://x.kr/?u=%2F%3Fa%3D1%26b%3D2%26c%3D3");
    page.edit(1, 1, &["x"]);
    page.edit(2, 1, &["y"]);
    page.edit(3, 1, &["z"]);
    assert_eq!(page.settle(), "https://x.kr/?u=%2F%3Fa%3Dx%26b%3Dy%26c%3Dz");
    page.remove(1);
    page.remove(1);
    assert_eq!(page.settle(), "https://x.kr/?u=%2F%3Fb%3Dy%26c%3Dz");
}

#[test]
fn a_name_can_be_emptied_and_typed_anew() {
    for (url, row, expected) in [("?a&b=2", 0, "?z&b=2"), ("?a=1&b", 1, "?a=1&z"), ("?a", 0, "?z"), ("?a=1", 0, "?z=1")]
    {
        let mut page = Page::showing(Tab::Url, &format!("https://x.kr/{url}"));
        page.edit(row, 0, &["", "z"]);
        assert_eq!(page.settle(), format!("https://x.kr/{expected}"));
    }
}

#[test]
fn an_emptied_value_keeps_its_charset() {
    let mut page = Page::showing(Tab::Url, "https://x.kr/?q=%BE%C8%B3%E7");
    page.edit(0, 1, &["", "한"]);
    assert_eq!(page.settle(), "https://x.kr/?q=%C7%D1");
}

#[test]
fn copy_gives_the_result_of_what_was_typed_last() {
    let mut page = Page::showing(Tab::Encode, "a b");
    page.copy();
    assert_eq!(page.clipboard, "a%20b");
    page.enter("a b c");
    page.copy();
    page.settle();
    assert_eq!(page.clipboard, "a%20b%20c");
}

#[test]
fn a_press_never_overwrites_what_was_typed_since() {
    let mut page = Page::showing(Tab::Url, FOUR);
    page.remove(0);
    page.remove(1);
    page.enter("https://x.kr/?e=5&a=1&b=2&c=3&d=4");
    assert_eq!(page.settle(), "https://x.kr/?e=5&a=1&b=2&c=3&d=4");
    assert!(page.state.toast.is_some());
}

#[test]
fn a_late_fix_goes_to_its_own_tab() {
    let mut page = Page::showing(Tab::Url, FOUR);
    page.remove(0);
    page.remove(1);
    page.send(Intent::Route(Tab::Decode));
    page.enter("other");
    assert_eq!(page.settle(), "other");
    assert_eq!(page.after(Intent::Route(Tab::Url)), "https://x.kr/?c=3&d=4");
}

#[test]
fn cancel_drops_the_presses_that_wait() {
    let mut page = Page::showing(Tab::Url, FOUR);
    page.remove(0);
    page.remove(1);
    assert_eq!(page.after(Intent::Cancel), FOUR);
}

#[test]
fn undo_goes_back_through_examples_with_their_options() {
    let mut page = Page::showing(Tab::Encode, "mine");
    page.send(Intent::Choose(option(Tab::Encode, "mode", "form")));
    let mine = page.state.draft().settings.clone();
    for example in ["first", "second"] {
        page.send(Intent::Load(Tab::Encode, Input::typed(example), Box::default()));
    }
    assert_eq!(page.after(Intent::Undo), "first");
    assert_eq!(page.after(Intent::Undo), "mine");
    assert_eq!(page.state.draft().settings, mine);
    assert_eq!(page.after(Intent::Redo), "first");
    assert_eq!(page.state.draft().settings, Settings::default());
}

#[test]
fn undo_takes_back_a_streak_of_keys_and_leaves_the_options() {
    let mut page = Page::showing(Tab::Encode, "pasted");
    for value in ["pasted ", "pasted ㅎ", "pasted 하", "pasted 한", "pasted ", "pasted", "paste"] {
        page.enter(value);
    }
    page.send(Intent::Choose(option(Tab::Encode, "mode", "form")));
    assert_eq!([(); 4].map(|()| page.after(Intent::Undo)), ["pasted 한", "pasted", "", ""]);
    assert_ne!(page.state.draft().settings, Settings::default());
}

#[test]
fn undo_waits_for_the_press_before_it_and_takes_back_one_field_at_once() {
    let mut page = Page::showing(Tab::Url, FOUR);
    page.edit(0, 1, &["12"]);
    page.edit(1, 1, &["23", "234", "2345"]);
    assert_eq!(page.after(Intent::Undo), "https://x.kr/?a=12&b=2&c=3&d=4");
    assert_eq!(page.after(Intent::Undo), FOUR);
}

#[test]
fn sending_to_a_tab_can_be_undone_there() {
    let mut page = Page::showing(Tab::Decode, "mine");
    page.send(Intent::Route(Tab::Encode));
    page.enter("a");
    assert_eq!(page.after(Intent::Press(Action::send(Tab::Decode, "sent"))), "sent");
    assert_eq!(page.after(Intent::Undo), "mine");
    assert_eq!(page.after(Intent::Route(Tab::Encode)), "a");
}

#[test]
fn the_newest_job_wins() {
    let mut page = Page::default();
    page.enter("a");
    let job = page.state.job().unwrap().id;
    page.enter("ab");
    page.send(Intent::Finished { job, sheet: Default::default() });
    assert_eq!((page.state.status, page.state.sheet.is_some()), (Status::Working(None), false));
    page.settle();
    assert_eq!((page.state.status, page.state.sheet.is_some()), (Status::Idle, true));
}

#[test]
fn a_failure_keeps_the_input() {
    let mut page = Page::showing(Tab::Encode, "a");
    page.send(Intent::Failed(Failure::Crash));
    page.send(Intent::Retry);
    assert_eq!((&page.state.draft().input, page.state.status), (&Input::typed("a"), Status::Working(None)));
}

#[test]
fn only_chosen_options_are_saved() {
    let mut page = Page::default();
    page.send(Intent::Choose(option(Tab::Encode, "mode", "uri")));
    page.send(Intent::Choose(option(Tab::Encode, "expected", "secret")));
    page.send(Intent::Press(Action::set(option(Tab::Encode, "charset", "EUC-KR"))));
    assert_eq!(page.saved.write(), "encode.mode=uri&v=1");
    assert_eq!(page.state.draft().settings.changed(Tab::Encode).len(), 3);
}
