//! The page's state, and the reducer that changes it. Nothing here touches the DOM.

use std::rc::Rc;

use strum::VariantArray;
use wasm_bindgen::JsValue;

use super::pace::Pace;
use super::stored::Saved;
use crate::i18n::{Lang, Phrase};
use crate::web::protocol::{Failure, Host, Job, Thread};
use crate::web::settings::{Key, Settings};
use crate::web::sheet::{Handle, Sheet};
use crate::web::tabs::Tab;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// The textarea's value, in UTF-16 so that a lone surrogate survives.
    Typed(Rc<[u16]>),
    /// A file, or a string that is long or has a CR. It stays in JavaScript's memory, and out of the textarea.
    Held { content: JsValue, size: usize, origin: Origin },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    /// It gets the line ends that a textarea would give it.
    Paste,
    File(String),
    /// A fix, an edit or another tab made it.
    Engine,
}

impl Input {
    pub fn typed(text: &str) -> Self {
        Self::Typed(text.encode_utf16().collect())
    }

    /// The name of a download that is made from this input: `decoded.txt` of `access.log` is `access-decoded.txt`.
    pub fn name_for(&self, download: &str) -> String {
        let Self::Held { origin: Origin::File(file), .. } = self else { return format!("urlens-{download}") };
        let stem = file.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| !stem.is_empty());
        format!("{}-{download}", stem.unwrap_or(file))
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Typed(units) if units.is_empty())
    }
}

impl Default for Input {
    fn default() -> Self {
        Self::typed("")
    }
}

/// What the user has put into one tab.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    pub input: Input,
    pub settings: Settings,
    /// The input that was last replaced by anything but typing.
    pub previous: Option<Input>,
    /// Counts those replacements. Only they are written to the textarea, since writing to it
    /// while the user types would break IME composition.
    pub replacements: u32,
    /// The field whose keystrokes made the input what it is.
    pub field: Option<Handle>,
    had_cr: bool,
    pace: Pace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Status {
    #[default]
    Idle,
    /// The finished share, if it is known.
    Working(Option<f32>),
    Failed(Failure),
}

#[derive(Debug)]
pub enum Event {
    Route(Tab),
    Lang(Lang),
    Theme(Theme),

    Typed(Rc<[u16]>),
    PastedCr,
    Replace(Input),
    /// A button or a field has rewritten the input of a tab, which need no longer be open.
    Rewritten(Tab, Input, Option<Handle>),
    Undo,
    /// Opens a tab with an input and changes to its options.
    Open(Tab, Input, Vec<(Key, String)>),
    /// The same, but the other options go back to their defaults: an example or a share link.
    Load(Tab, Input, Vec<(Key, String)>),

    /// The user set a control, which is saved for the next visit.
    Choose(Key, String),
    /// A button changed options for this input, which is not.
    Set(Vec<(Key, String)>),

    Retry,
    Progress(f32),
    Finished(u32, Rc<Sheet>),
    Failed(Failure),
    Toast(Option<Phrase>),
}

#[derive(Debug, Default)]
pub struct State {
    pub tab: Tab,
    pub lang: Lang,
    pub saved: Saved,
    drafts: [Draft; Tab::VARIANTS.len()],
    /// Grows whenever the result has to be worked out again.
    pub job: u32,
    pub status: Status,
    /// The newest result for this tab, which may be of an earlier job while one is running.
    pub sheet: Option<Rc<Sheet>>,
    pub toast: Option<Phrase>,
}

impl State {
    pub fn new(lang: Lang, saved: Saved) -> Self {
        let drafts = saved.options.clone().map(|settings| Draft { settings, ..Draft::default() });
        Self { lang, saved, drafts, ..Self::default() }
    }

    pub fn draft(&self) -> &Draft {
        &self.drafts[self.tab as usize]
    }

    pub fn host(&self) -> Host {
        let draft = self.draft();
        Host { engine: self.tab.engine(), thread: draft.size().map_or(Thread::Worker, |size| draft.pace.thread(size)) }
    }

    /// What the engine should be doing.
    pub fn job(&self) -> Option<Job> {
        let Draft { input, settings, had_cr, .. } = self.draft();
        let held = matches!(input, Input::Held { .. });
        let job = Job {
            id: self.job,
            host: self.host(),
            tab: self.tab,
            settings: settings.clone(),
            lang: self.lang,
            held,
            keeps_cr: matches!(input, Input::Held { origin: Origin::Engine, .. }),
            had_cr: *had_cr,
        };
        (!input.is_empty()).then_some(job)
    }

    pub fn reduce(&mut self, event: Event) {
        let draft = &mut self.drafts[self.tab as usize];
        match event {
            Event::Route(tab) if tab == self.tab => return,
            Event::Route(tab) => (self.tab, self.sheet) = (tab, None),
            Event::Lang(lang) => (self.lang, self.saved.lang) = (lang, Some(lang)),
            Event::Theme(theme) => return self.saved.theme = Some(theme),

            // One insertion can give many events, the later ones after its text has left the textarea.
            Event::Typed(units) if units.is_empty() && matches!(draft.input, Input::Held { .. }) => return,
            Event::Typed(units) => draft.edit(Input::Typed(units)),
            Event::PastedCr => return draft.had_cr = true,
            Event::Replace(input) => {
                // The old preview would pass for the new input's.
                self.sheet.take_if(|_| matches!(input, Input::Held { .. }));
                draft.replace(input);
            }
            Event::Rewritten(tab, input, field) => {
                self.drafts[tab as usize].rewrite(input, field);
                if tab != self.tab {
                    return;
                }
            }
            Event::Undo => {
                let previous = draft.previous.take().unwrap_or_default();
                return self.reduce(Event::Replace(previous));
            }
            Event::Open(tab, input, changes) => {
                self.reduce(Event::Route(tab));
                self.reduce(Event::Replace(input));
                return self.reduce(Event::Set(changes));
            }
            Event::Load(tab, input, settings) => {
                self.drafts[tab as usize].settings = Settings::default();
                return self.reduce(Event::Open(tab, input, settings));
            }

            Event::Choose(key, value) => {
                draft.settings.set(key, &value);
                if !key.is_private() {
                    self.saved.options[self.tab as usize].set(key, &value);
                }
            }
            Event::Set(changes) => changes.iter().for_each(|(key, value)| draft.settings.set(*key, value)),

            Event::Retry => {}
            Event::Progress(share) if matches!(self.status, Status::Working(_)) => {
                return self.status = Status::Working(Some(share));
            }
            Event::Finished(job, sheet) if job == self.job => {
                draft.pace = draft.size().map_or_else(Pace::default, |size| Pace::after(size, sheet.milliseconds));
                return (self.status, self.sheet) = (Status::Idle, Some(sheet));
            }
            Event::Progress(_) | Event::Finished(..) => return,
            Event::Failed(_) if self.draft().input.is_empty() => return,
            Event::Failed(failure) => return (self.status, self.sheet) = (Status::Failed(failure), None),
            Event::Toast(toast) => return self.toast = toast,
        }
        self.job += 1;
        self.status = Status::Working(None);
        if self.draft().input.is_empty() {
            (self.status, self.sheet) = (Status::Idle, None);
        }
    }
}

impl Draft {
    /// The length of the input and the options together, unless the input is held.
    fn size(&self) -> Option<usize> {
        let Input::Typed(units) = &self.input else { return None };
        Some(self.settings.iter().fold(units.len(), |size, (_, value)| size + value.len()))
    }

    fn edit(&mut self, input: Input) {
        self.had_cr &= matches!(&input, Input::Typed(units) if units.contains(&b'\n'.into()));
        self.settings.retain(|key| !key.points_into_input());
        self.field = None;
        let old = std::mem::replace(&mut self.input, input);
        if matches!(old, Input::Held { .. }) {
            self.previous = Some(old);
        }
    }

    fn replace(&mut self, input: Input) {
        if !self.input.is_empty() && self.input != input {
            self.previous = Some(self.input.clone());
        }
        self.edit(input);
        self.replacements += 1;
        self.had_cr = false;
    }

    /// One Undo takes back all that was typed in a field.
    fn rewrite(&mut self, input: Input, field: Option<Handle>) {
        let before_typing = self.previous.take_if(|_| field.is_some() && field == self.field);
        self.replace(input);
        (self.previous, self.field) = (before_typing.or(self.previous.take()), field);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(events: impl IntoIterator<Item = Event>) -> State {
        let mut state = State::default();
        events.into_iter().for_each(|event| state.reduce(event));
        state
    }

    fn typed(text: &str) -> Event {
        Event::Typed(text.encode_utf16().collect())
    }

    #[test]
    fn the_newest_job_wins() {
        let mut state = after([typed("a"), typed("ab"), Event::Finished(1, Rc::default())]);
        assert_eq!((state.status, state.sheet.is_some()), (Status::Working(None), false));
        state.reduce(Event::Finished(2, Rc::default()));
        assert_eq!((state.status, state.sheet.is_some()), (Status::Idle, true));
    }

    #[test]
    fn only_a_job_that_is_sure_to_be_quick_runs_on_the_pages_thread() {
        let thread = |pasted: usize, milliseconds, next| {
            let mut state = after([typed(&"a".repeat(pasted))]);
            state.reduce(Event::Finished(1, Rc::new(Sheet { milliseconds, ..Sheet::default() })));
            state.reduce(next);
            state.host().thread
        };
        let length = |count| typed(&"b".repeat(count));
        assert_eq!(after([length(1)]).host().thread, Thread::Page);
        assert_eq!(after([length(1000)]).host().thread, Thread::Worker);
        assert_eq!(thread(1000, 3, length(1001)), Thread::Page);
        assert_eq!(thread(1000, 30, length(1001)), Thread::Worker);
        assert_eq!(thread(1000, 3, length(1900)), Thread::Worker);
        assert_eq!(thread(5000, 3, length(5001)), Thread::Worker);
        assert_eq!(thread(1, 3, Event::Choose(Key::Expected, "b".repeat(1000))), Thread::Worker);
    }

    #[test]
    fn a_failure_keeps_the_input() {
        let state = after([typed("a"), Event::Failed(Failure::Crash), Event::Retry]);
        assert_eq!((&state.draft().input, state.status), (&Input::typed("a"), Status::Working(None)));
    }

    #[test]
    fn sending_to_a_tab_can_be_undone_there() {
        let send = Event::Open(Tab::Decode, Input::typed("sent"), Vec::new());
        let mut state = after([Event::Route(Tab::Decode), typed("mine"), Event::Route(Tab::Encode), typed("a"), send]);
        assert_eq!((state.tab, &state.draft().input), (Tab::Decode, &Input::typed("sent")));
        state.reduce(Event::Undo);
        assert_eq!(state.draft().input, Input::typed("mine"));
        state.reduce(Event::Route(Tab::Encode));
        assert_eq!(state.draft().input, Input::typed("a"));
    }

    #[test]
    fn one_undo_takes_back_the_keystrokes_of_one_field() {
        let edit =
            |text, job| Event::Rewritten(Tab::Encode, Input::typed(text), Some(Handle { job, ..Handle::default() }));
        let state = after([typed("a"), edit("ab", 1), edit("abc", 2), edit("abcd", 2), edit("abcde", 2), Event::Undo]);
        assert_eq!(state.draft().input, Input::typed("ab"));
    }

    #[test]
    fn a_late_fix_goes_to_its_own_tab() {
        let fix = Event::Rewritten(Tab::Encode, Input::typed("fixed"), None);
        let mut state = after([typed("faulty"), Event::Route(Tab::Decode), typed("other"), fix]);
        assert_eq!(state.draft().input, Input::typed("other"));
        state.reduce(Event::Route(Tab::Encode));
        assert_eq!(state.draft().input, Input::typed("fixed"));
    }

    #[test]
    fn only_chosen_options_are_saved() {
        let fix = Event::Set(vec![(Key::Charset, "EUC-KR".into())]);
        let state = after([Event::Choose(Key::Mode, "uri".into()), Event::Choose(Key::Expected, "secret".into()), fix]);
        assert_eq!(state.saved.write(), "encode.mode=uri&v=1");
        assert_eq!(state.draft().settings.iter().count(), 3);
    }
}
