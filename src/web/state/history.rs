//! The Undo and Redo stacks of one tab.

use std::collections::VecDeque;

use super::Input;
use crate::web::settings::Settings;
use crate::web::sheet::Recipe;

/// The oldest steps are forgotten past either limit. The newest is always kept.
const MAX_STEPS: usize = 200;
const MAX_SIZE: usize = 256 << 20;

/// An input to go back to.
#[derive(Debug)]
pub struct Step {
    pub input: Input,
    /// The options that it had. Taking back keystrokes leaves the options alone, so those have none.
    pub settings: Option<Settings>,
}

/// Changes of the same streak that follow one another are taken back together.
#[derive(Debug, PartialEq)]
pub enum Streak {
    Typing,
    Deleting,
    /// Keystrokes in the field that has this recipe.
    Field(Recipe),
}

#[derive(Clone, Copy, Debug)]
pub enum Direction {
    Back,
    Forward,
}

#[derive(Debug, Default)]
pub struct History {
    earlier: VecDeque<Step>,
    later: VecDeque<Step>,
    streak: Option<Streak>,
}

impl History {
    /// Remembers how things stood before a change, unless the change goes on with the last one's streak.
    pub fn record(&mut self, before: Step, streak: Option<Streak>) {
        self.later.clear();
        if streak.is_some() && streak == self.streak {
            return;
        }
        self.streak = streak;
        self.earlier.push_back(before);
        let size = |steps: &VecDeque<Step>| steps.iter().map(|step| step.input.size() as u64).sum::<u64>();
        while self.earlier.len() > MAX_STEPS || (self.earlier.len() > 1 && size(&self.earlier) > MAX_SIZE as u64) {
            self.earlier.pop_front();
        }
    }

    pub fn end_streak(&mut self) {
        self.streak = None;
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Trades the present input and options for the next step in that direction.
    pub fn travel(&mut self, direction: Direction, input: &Input, settings: &Settings) -> Option<Step> {
        self.streak = None;
        let (from, to) = match direction {
            Direction::Back => (&mut self.earlier, &mut self.later),
            Direction::Forward => (&mut self.later, &mut self.earlier),
        };
        let step = from.pop_back()?;
        to.push_back(Step { input: input.clone(), settings: step.settings.is_some().then(|| settings.clone()) });
        Some(step)
    }
}
