//! Lays a long input and its result out as numbered lines, and finds each finding among them.

use std::rc::Rc;

use crate::web::compose::{Composer, MarkedText, Rows, SMALL_TEXT, TextRow};
use crate::web::sheet::{Item, Listing, Pane, Position, Spot, Viewer};

/// A small text of up to this many rows is drawn whole.
const FEW_ROWS: usize = 2000;

/// Rows that are drawn at a time. Three eighths of them must fill the viewer at its tallest.
const WINDOW: usize = 112;
const WRAPPED_WINDOW: usize = 32;

/// A text of so few lines is always wrapped.
const FEW_LINES: usize = 3;

pub struct Layout {
    input: Rc<Side>,
    result: Option<Rc<Side>>,
}

struct Side {
    rows: Rows,
    /// The rows of the lines with findings. None are known of a result whose lines are not the input's.
    flagged: Vec<usize>,
}

impl Layout {
    /// `flagged_lines` are the numbers of the input's lines with findings.
    pub fn new(input: MarkedText, result: Option<MarkedText>, mut flagged_lines: Vec<usize>) -> Self {
        flagged_lines.sort_unstable();
        let rows = Rows::new(input);
        // A finding at the very end of a text that ends its last line is shown on that line.
        flagged_lines.iter_mut().for_each(|line| *line = rows.lines.min(*line));
        let input = Side::new(rows, &flagged_lines);
        let result = result.map(|result| {
            let rows = Rows::of_result(result, input.rows.lines);
            let is_aligned = rows.lines == input.rows.lines;
            Side::new(rows, if is_aligned { &flagged_lines } else { &[] })
        });
        Self { input, result }
    }

    pub fn input_lines(&self) -> usize {
        self.input.rows.lines
    }

    pub fn viewer(&self, composer: &mut Composer) -> Viewer {
        Viewer { input: self.input.pane(composer), result: self.result.as_ref().map(|side| side.pane(composer)) }
    }

    /// Where the finding is that starts at this offset of the input.
    pub fn spot(&self, offset: usize) -> Option<Spot> {
        let row = self.input.rows.find(|row| row.span.end <= offset)?;
        let result = self.result.as_ref().and_then(|side| {
            let same_line = side.rows.find(|other| other.line < row.line)?;
            side.position(&same_line).filter(|_| same_line.ends_line)
        });
        let along = (offset - row.span.start) as f32 / row.span.len() as f32;
        Some(Spot { input: self.input.position(&row)?, result, along })
    }
}

impl Side {
    fn new(rows: Rows, flagged_lines: &[usize]) -> Rc<Self> {
        let last = flagged_lines.last().copied().unwrap_or(0);
        let up_to_the_last = rows.iter().take_while(|row| row.line <= last);
        let flagged =
            up_to_the_last.filter(|row| flagged_lines.binary_search(&row.line).is_ok()).map(|row| row.index).collect();
        Rc::new(Self { rows, flagged })
    }

    fn position(&self, row: &TextRow) -> Option<Position> {
        Some(Position { all: row.index, flagged: self.flagged.binary_search(&row.index).ok()? })
    }

    fn must_wrap(&self) -> bool {
        self.rows.lines <= FEW_LINES
    }

    fn pane(self: &Rc<Self>, composer: &mut Composer) -> Pane {
        let can_filter = !self.flagged.is_empty() && self.rows.lines > 1;
        Pane {
            all: self.listing(composer, self.rows.total, |_, index| index),
            flagged: can_filter.then(|| self.listing(composer, self.flagged.len(), |side, index| side.flagged[index])),
            must_wrap: self.must_wrap(),
        }
    }

    fn listing(self: &Rc<Self>, composer: &mut Composer, total: usize, row: fn(&Self, usize) -> usize) -> Listing {
        let window = if self.rows.size() <= SMALL_TEXT && total <= FEW_ROWS {
            total
        } else if self.must_wrap() {
            WRAPPED_WINDOW
        } else {
            WINDOW
        };
        let side = self.clone();
        composer.listing(total, window, move |index| Item::Line(side.rows.draw(row(&side, index))))
    }
}
