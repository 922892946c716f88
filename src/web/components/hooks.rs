//! Values that lag behind on purpose.

use yew::prelude::*;

use crate::web::page::browser::{self, Timer};

/// Shorter work needs no progress bar.
const NOTICEABLE_MS: i32 = 300;

/// Whether the condition has held for long enough to be noticed.
#[hook]
pub fn use_lasting(condition: bool) -> bool {
    let has_lasted = use_state_eq(|| false);
    let setter = has_lasted.setter();
    use_effect_with(condition, move |&condition| {
        setter.set(false);
        let timer = condition.then(|| Timer::after(NOTICEABLE_MS, move || setter.set(true)));
        move || drop(timer)
    });
    condition && *has_lasted
}

/// The value as it was when the last frame was painted.
#[hook]
pub fn use_after_paint<T>(value: T) -> T
where
    T: Clone + PartialEq + 'static,
{
    let painted = use_state_eq(|| value.clone());
    let setter = painted.setter();
    use_effect_with(value, move |value| {
        let value = value.clone();
        browser::after_paint(move || setter.set(value));
    });
    (*painted).clone()
}
