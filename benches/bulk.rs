//! Bulk encoding and decoding of text in memory. Natively it times urlens beside the
//! percent-encoding crate; as wasm it exports urlens's side, for `speed/bulk.bench.mts` to time.

use urlens::{Decode, Encode};

#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub struct Bulk {
    decodes: bool,
    inputs: Vec<String>,
    output: String,
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
impl Bulk {
    pub fn of(operation: &str, inputs: Vec<String>) -> Self {
        Self { decodes: operation == "decode", inputs, output: String::new() }
    }

    /// Converts one input, findings included, and gives the output's length.
    pub fn run(&mut self, index: usize) -> usize {
        self.output.clear();
        let input = &self.inputs[index];
        let outcome = if self.decodes {
            Decode::default().append(input, &mut self.output)
        } else {
            Encode::default().append(input, &mut self.output)
        };
        outcome.expect("sound input");
        self.output.len()
    }

    pub fn output(&self) -> String {
        self.output.clone()
    }
}

#[cfg(target_arch = "wasm32")]
fn main() {}

/// `bulk encode|decode FILE` prints the median milliseconds of urlens, and then of the crate, for one
/// of the inputs that NULs part in the file.
#[cfg(not(target_arch = "wasm32"))]
fn main() {
    use std::hint::black_box;
    use std::time::Instant;

    use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

    const UNRESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');
    const COMPONENT: &AsciiSet = &UNRESERVED.remove(b'!').remove(b'\'').remove(b'(').remove(b')').remove(b'*');

    let args: Vec<String> = std::env::args().collect();
    let file = std::fs::read_to_string(&args[2]).expect("a readable file");
    let inputs: Vec<_> = file.split('\0').map(String::from).collect();
    let mut ours = Bulk::of(&args[1], inputs.clone());
    // Both sides reuse their output's memory, or the time would be the system's for new pages.
    let (mut bytes, mut text) = (Vec::new(), String::new());
    let mut theirs = |index: usize, expected: Option<&str>| {
        let input = black_box(&inputs[index]);
        let output = if args[1] == "decode" {
            bytes.clear();
            bytes.extend(percent_decode_str(input));
            str::from_utf8(&bytes).expect("sound input")
        } else {
            text.clear();
            text.extend(utf8_percent_encode(input, COMPONENT));
            &text
        };
        assert!(expected.is_none_or(|expected| expected == output), "the outputs differ");
        output.len()
    };
    for index in 0..inputs.len() {
        ours.run(index);
        theirs(index, Some(&ours.output()));
    }

    let time = |run: &mut dyn FnMut(usize) -> usize| {
        let start = Instant::now();
        (0..inputs.len()).for_each(|index| _ = black_box(run(index)));
        start.elapsed().as_secs_f64() * 1000.0 / inputs.len() as f64
    };
    let rounds = (0..11).map(|_| (time(&mut |index| ours.run(index)), time(&mut |index| theirs(index, None))));
    let (mut our_times, mut their_times): (Vec<_>, Vec<_>) = rounds.unzip();
    for times in [&mut our_times, &mut their_times] {
        println!("{}", times.select_nth_unstable_by(5, f64::total_cmp).1);
    }
}
