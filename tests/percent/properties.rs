use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use proptest::prelude::*;
use proptest::sample::select;
use strum::VariantArray;
use urlens::charset::Charset;
use urlens::percent::{CharsetChoice, Decode, Encode, Mode, Newline, Plus, escape_at};

use crate::support::{run, seeded};

/// Long enough to cross the vector loops' blocks and batches.
fn text() -> impl Strategy<Value = String> {
    prop_oneof!["(?s).{0,40}", "[ -~]{0,60}", "[a-c %+\r\n가-힣あ-ん一-龥é🦆]{0,700}"]
}

fn damaged() -> impl Strategy<Value = String> {
    "(%[0-9A-Fa-f]{2}|%[89E][0-9A-F]|%EC%95%88|%25|%25[0-9A-F]{2}|%1B%24B|%1B\\(B|%uD83D|%u[D0][CE0]00|[%+&a1 \r\n한]){0,24}"
}

fn charset() -> impl Strategy<Value = Charset> {
    prop_oneof![select(&Charset::NAMES[..8]), select(&Charset::NAMES[..])].prop_map(|name| name.parse().unwrap())
}

fn any_decode() -> impl Strategy<Value = Decode> {
    let choice = prop_oneof![Just(CharsetChoice::Auto), charset().prop_map(CharsetChoice::Fixed)];
    (choice, select(&[Plus::Keep, Plus::Space][..]), any::<[bool; 2]>())
        .prop_map(|(charset, plus, [repeat, lenient])| Decode { charset, plus, repeat, lenient })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn encoding_equals_the_scalar_crate(text in text()) {
        const STRICT: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');
        let ours = Encode { mode: Mode::Rfc3986, ..Encode::default() }.apply(&text);
        prop_assert_eq!(ours, utf8_percent_encode(&text, STRICT).to_string());
    }

    #[test]
    fn decoding_equals_the_scalar_crate(before in text(), damage in damaged(), after in text()) {
        let input = Encode::default().apply(&before) + &damage.replace("%u", "") + &Encode::default().apply(&after);
        prop_assume!(!input.contains("%u"));
        let is_well_formed = input.match_indices('%').all(|(at, _)| escape_at(&input, at).is_some());
        let expected = percent_decode_str(&input).decode_utf8().ok().filter(|_| is_well_formed);
        let report = run(&Decode::default(), &input);
        prop_assert_eq!(report.output(), expected.as_deref());
    }

    #[test]
    fn what_a_charset_can_hold_comes_back(text in text(), mode in select(Mode::VARIANTS), charset in charset()) {
        let survives = |&character: &char| {
            let text = character.to_string();
            charset.encode(&text).is_some_and(|bytes| charset.decode(&bytes).is_some_and(|back| back == text))
        };
        let text: String = text.chars().filter(survives).collect();
        let encode = Encode { mode, charset, ..Encode::default() };
        let Some(charset) = encode.output_charset() else { return Ok(()) };
        let plus = if mode.writes_space_as_plus() { Plus::Space } else { Plus::Keep };
        let report = run(&Decode { charset: CharsetChoice::Fixed(charset), plus, ..Decode::default() }, &encode.apply(&text));
        let prefix = if mode == Mode::Header { format!("{charset}''") } else { String::new() };
        prop_assert_eq!(report.output().map(str::to_owned), Some(prefix + &text));
    }

    #[test]
    fn encoded_pieces_make_up_the_output(
        text in prop_oneof![text(), damaged()], mode in select(Mode::VARIANTS), charset in charset(),
        [keep_escapes, each_line] in any::<[bool; 2]>(), newline in select(&[None, Some(Newline::Lf), Some(Newline::Crlf)][..]),
    ) {
        let encode = Encode { mode, charset, keep_escapes, newline, each_line };
        let pieces = encode.pieces(&text);
        prop_assert_eq!(pieces.len(), Encode { mode: Mode::Header, ..encode }.pieces(&text).len());
        prop_assert_eq!(pieces.into_iter().map(|(_, piece)| piece).collect::<String>(), run(&encode, &text).text);
    }

    #[test]
    fn decoded_pieces_tile_the_input(input in damaged(), decode in any_decode()) {
        let (mut end, mut text) = (0, String::new());
        decode.pieces(&input, |piece| {
            assert_eq!(piece.span.start, end);
            end = piece.span.end;
            text.push_str(piece.text);
        });
        prop_assert_eq!(end, input.len());
        let report = run(&decode, &input);
        prop_assert_eq!(&text, report.details.layers.first().unwrap_or(&report.text));
        prop_assert_eq!(report.output().is_none(), report.findings.has_error());
    }
}
