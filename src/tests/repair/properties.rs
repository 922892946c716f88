use crate::charset::rank;
use crate::repair::{Codepage, Repair};
use crate::tests::support::model;
use proptest::prelude::*;
use strum::VariantArray;

use super::{measure, report, support};

/// Scraps of everything that Repair reacts to.
pub fn awkward() -> impl Strategy<Value = String> {
    #[rustfmt::skip]
    let scraps = [
        "%", "%EC", "%95", "%25", "%B3%AF", "\\", "\\u", "\\uD83D", "\\xEA", "\\353", "&", "&amp;", "&#", "54620;", "=?", "?=",
        "=?UTF-8?B?7ZWc?=", "?Q?", "filename*=", "UTF-8''", "C:\\", "/?a=1", "®ion=", "?", "?? ??", "_", " ", "\n", "\r\n", "�", "��",
        "ì•ˆ", "Ã", "¾È³ç", "덈뀞", "占쏙옙", "한", "ㅎㅏㄴ", "ㅏ", "\u{1112}\u{1161}", "í\u{A0}½", "\0",
        "=EA=B0", "=80", "=\n", "=", "<EC>", "<95><88>", "<U+", "_xD55C_", "_x", "&rAA-", "name*0=", "; name*1=", "\u{3099}", "か",
        "\x1B$B", "$B", "F|K\\", "\x1B(B", "(B", "\x1B$)C", "\x0E>H3g\x0F", "湉瑳污⁬", "ºÎ¿¡", "ì", "Ã ", "–«", "😀",
    ];
    let scrap = prop_oneof![8 => prop::sample::select(scraps.to_vec()).prop_map(String::from), 1 => any::<char>().prop_map(String::from)];
    prop::collection::vec(scrap, 0..14).prop_map(|scraps| scraps.concat())
}

fn tools() -> impl Strategy<Value = Repair> {
    let charset = || prop::option::weighted(0.3, prop::sample::select(Codepage::VARIANTS));
    (any::<[bool; 4]>(), charset(), charset()).prop_map(|([guess, escapes, jamo, parameters], written, read)| {
        let tool = Repair::default().guess(guess).all_escapes(escapes).join_jamo(jamo).restore_parameters(parameters);
        tool.written_in(written).read_as(read)
    })
}

proptest! {
    #![proptest_config(support::seeded())]

    #[test]
    fn details_point_into_the_texts_and_change_no_answer(input in awkward(), tool in tools()) {
        let report = support::run(&tool, &input);
        prop_assert_eq!(&measure::repair(tool, &input), &report.text);
        for guess in &report.details.guesses {
            prop_assert!(report.text.get(guess.output.clone()).is_some() && !guess.options.is_empty());
        }
        for stretch in &report.details.repairs {
            prop_assert!(input.get(stretch.input.clone()).is_some() && report.text.get(stretch.output.clone()).is_some());
        }
    }

    #[test]
    fn text_outside_the_reported_stretches_is_untouched(input in awkward()) {
        let report = report(&input);
        let mut read = 0;
        let mut written = 0;
        for stretch in &report.details.repairs {
            prop_assert_eq!(input.get(read..stretch.input.start).unwrap_or(""), &report.text[written..stretch.output.start]);
            read = stretch.input.end;
            written = stretch.output.end;
        }
        prop_assert_eq!(&input[read..], &report.text[written..]);
    }

    #[test]
    fn a_line_does_not_depend_on_its_line_end_or_on_lines_of_ascii(line in awkward(), other in "[a-z ,.]{0,20}") {
        let line = line.replace(['\r', '\n'], "");
        let among_others = report(&format!("{other}\n{line}\r\n\n{other}")).text;
        prop_assert_eq!(among_others, format!("{other}\n{}\r\n\n{other}", report(&line).text));
    }

    #[test]
    fn any_bytes_can_be_read_and_ranked(bytes in prop::collection::vec(any::<u8>(), 0..64)) {
        let text = crate::read(&bytes).unwrap_or_else(|error| error.report().readable().to_owned());
        prop_assert!(text.len() >= bytes.len() / 4);
        let readings = rank(model(), &bytes);
        prop_assert!(readings.is_sorted_by(|a, b| a.likelihood >= b.likelihood));
        for reading in readings {
            prop_assert_eq!(reading.charset.decode(&bytes).unwrap(), reading.text);
        }
    }
}
