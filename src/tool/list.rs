//! The loop over a list with an item on each line.

use super::Answer;
use crate::run::Progress;
use crate::text::{Span, lines};

/// Gives each line of the input one line of the output, which `convert` fills or leaves empty.
/// The list has an answer if any of its lines has.
pub fn convert_each_line(
    input: &str,
    output: &mut String,
    progress: &Progress,
    mut convert: impl FnMut(Span, &mut String) -> Answer,
) -> Answer {
    let mut answer = Answer::None;
    for line in lines::spans(input) {
        progress.report(line.start, input.len());
        if line.start > 0 {
            output.push('\n');
        }
        let start = output.len();
        if convert(line, output) == Answer::Right && output.len() > start {
            answer = Answer::Right;
        }
    }
    answer
}
