//! How the user looks at a long input. None of it changes the job.

use crate::web::sheet::Spot;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Viewing {
    /// Whether the viewer has the input in place of the result.
    pub shows_input: bool,
    pub flagged_only: bool,
    pub wraps: bool,
    /// The finding that was last asked for.
    pub spot: Option<Spot>,
    /// Counts those requests, so that asking for the same finding again scrolls back to it.
    pub requests: u32,
}

impl Viewing {
    pub(super) fn reveal(&mut self, spot: Spot) {
        self.shows_input |= spot.result.is_none();
        self.spot = Some(spot);
        self.requests += 1;
    }
}
