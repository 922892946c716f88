//! Values that lag behind on purpose.

use yew::prelude::*;

use crate::web::browser::Timer;

/// Shorter work needs no progress bar.
const NOTICEABLE_MS: i32 = 300;

/// Too short to notice, and long enough for a frame to reach the screen undisturbed.
pub const SETTLE_MS: i32 = 40;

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

/// The last value that has stood still for a moment.
#[hook]
pub fn use_settled<T>(value: T) -> T
where
    T: Clone + PartialEq + 'static,
{
    let settled = use_state_eq(|| value.clone());
    let setter = settled.setter();
    use_effect_with(value, move |value| {
        let value = value.clone();
        let timer = Timer::after(SETTLE_MS, move || setter.set(value));
        move || drop(timer)
    });
    (*settled).clone()
}
