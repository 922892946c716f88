use crate::charset::{Charset, likeliest, rank};
use crate::percent::{CharsetChoice, Decode, Encode, Mode, Newline, PieceKind, Plus, escape_at};
use crate::run::Tables;
use crate::text::Findings;
use crate::tool::{Answer, Tool};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use proptest::prelude::*;
use proptest::sample::select;
use strum::VariantArray;

use crate::tests::support::{convert, model, new_run, run, seeded};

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
    (choice, select(&[Plus::Keep, Plus::Space, Plus::Query][..]), any::<[bool; 2]>())
        .prop_map(|(charset, plus, [repeat, lenient])| Decode { charset, plus, repeat, lenient })
}

/// Short lines, with every sign that is reported for sound input.
fn lines() -> impl Strategy<Value = Vec<String>> {
    let line = r"([a-cB1 \t+/=?&#]|https://|xn--|\\u00E9|&#1|=\?|\?B\?|%[2-7][0-9A-F]|%25[24]1|%2520|%EC%95%88|%CC%81|%E2%80%8B|[한e\u{301}\u{200B}\u{1112}\u{1161}\u{FFFD}]){0,9}";
    proptest::collection::vec(line, 1..8)
}

/// Returns whether the tool took the lines at once.
fn check_lines_at_once(tool: &impl Tool, lines: &[String]) -> bool {
    let (mut text, mut findings) = (String::new(), Findings::default());
    if tool.convert_lines(&new_run(), &(lines.join("\n") + "\n"), &mut text, &mut findings) == Answer::None {
        return false;
    }
    let (mut expected_text, mut expected, mut start) = (String::new(), Findings::default(), 0);
    for line in lines {
        let mut own = Findings::default();
        assert_eq!(convert(tool, line, &mut expected_text, &mut own), Answer::Right);
        expected.absorb_at(own, start);
        expected_text.push('\n');
        start += line.len() + 1;
    }
    findings.sort();
    expected.sort();
    assert_eq!((text, findings.kept()), (expected_text, expected.kept()));
    true
}

#[test]
fn a_long_text_is_counted_whole() {
    let text = "한 🦆".repeat(30_000);
    let encoded = run(&Encode::default(), &text);
    let decoded = run(&Decode::default(), &encoded.text);
    assert!(decoded.text == text);
    for mapping in [encoded.details.mapping, decoded.details.mapping] {
        let counts: Vec<_> = mapping.iter().map(|row| (row.character, row.count)).collect();
        assert_eq!(counts, [('한', 30_000), (' ', 30_000), ('🦆', 30_000)]);
    }
}

#[test]
fn an_escape_may_stand_or_be_cut_off_anywhere_in_a_block() {
    for length in (0..50).chain(1010..1060) {
        let before = "a".repeat(length);
        assert_eq!(run(&Decode::default(), &format!("{before}%ed%95%9C")).output(), Some(&*format!("{before}한")));
        for cut in ["%", "%4", "%4g", "%g4", "%%41", "%ED%95"] {
            assert_eq!(run(&Decode::default(), &format!("{before}{cut}")).output(), None, "{length} {cut}");
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn lines_at_once_give_what_each_gives_alone(
        lines in lines(), mode in select(Mode::VARIANTS), plus in select(&[Plus::Keep, Plus::Space, Plus::Query][..]), other in any_decode(),
    ) {
        let is_taken = check_lines_at_once(&Encode { mode, ..Encode::default() }, &lines);
        prop_assert_eq!(is_taken, ![Mode::Header, Mode::JsEscape].contains(&mode));
        let is_taken = check_lines_at_once(&Decode { plus, ..Decode::default() }, &lines);
        prop_assert!(is_taken);
        check_lines_at_once(&other, &lines);
    }

    #[test]
    fn the_mapping_counts_every_decoded_piece(lines in lines(), times in 1..40_usize, plus in select(&[Plus::Keep, Plus::Space, Plus::Query][..]), repeat: bool) {
        let (decode, input) = (Decode { plus, repeat, ..Decode::default() }, (lines.join("\n") + "%ec%95%88").repeat(times));
        let mut expected: Vec<(char, &str, usize)> = Vec::new();
        decode.pieces(Tables::embedded(), &input, |piece| {
            let escape = &input[piece.span];
            match expected.iter_mut().find(|row| row.1 == escape) {
                _ if piece.kind == PieceKind::Literal => {}
                Some(row) => row.2 += 1,
                None => expected.push((piece.text.parse().unwrap(), escape, 1)),
            }
        }).unwrap();
        let mapping = run(&decode, &input).details.mapping;
        prop_assert_eq!(mapping.iter().map(|row| (row.character, &*row.escape, row.count)).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn the_likeliest_charset_is_the_first_ranked(text in "[a-c 가-갛あ-お一-丁é-ëа-д]{0,9}", charset in charset(), more: Option<u8>) {
        let bytes = [&*charset.encoding().encode(&text).0, more.as_slice()].concat();
        prop_assert_eq!(likeliest(model(), &bytes), rank(model(), &bytes).first().map(|reading| reading.charset));
    }

    #[test]
    fn counting_equals_the_scalar_loop(text in text()) {
        prop_assert_eq!(crate::text::scan::count(b'%', text.as_bytes()), text.matches('%').count());
    }

    #[test]
    fn visiting_equals_the_scalar_loop(text in text()) {
        let set = crate::text::scan::ByteSet::NON_ASCII.with(b"\0%");
        let bytes = text.repeat(3).into_bytes();
        let mut visited = Vec::new();
        set.find_map(&bytes, |at| {
            visited.push(at);
            None::<()>
        });
        prop_assert_eq!(visited, Vec::from_iter((0..bytes.len()).filter(|&at| set.contains(bytes[at]))));
    }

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
        decode.pieces(Tables::embedded(), &input, |piece| {
            assert_eq!(piece.span.start, end);
            end = piece.span.end;
            text.push_str(piece.text);
        }).unwrap();
        prop_assert_eq!(end, input.len());
        let report = run(&decode, &input);
        let layers = &report.details.layers;
        prop_assert_eq!(text, if layers.count() > 0 { layers.after(0) } else { report.text.clone() });
        prop_assert_eq!(report.output().is_none(), report.findings.has_error());
    }
}
