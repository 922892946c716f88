//! What is really in a string.

mod hangul;
mod invisible;
mod issue;
mod normal;
mod oddities;

pub use hangul::Repertoire;
pub use invisible::{hidden, stand_in, without_hidden};
pub use issue::{Issue, Run};
pub use normal::composed;
pub use oddities::{find_oddities, find_unstorable};
