use crate::percent::{Plus, unescape};
use crate::run::{Run, Tables};
use crate::text::{Findings, Severity, Splice};
use crate::tool::{Answer, Report, Request, Tool};
use crate::url::{Analyze, Link, parse};
use proptest::prelude::*;

use super::{Edit, analyze, edited, params};
use crate::tests::support::{new_run, reference, run, seeded};

fn assert_parts_tile(link: &Link) {
    assert_eq!(link.parts().map(|part| &link.input()[part.span]).collect::<String>(), link.input());
}

pub fn assert_readable_parses_back(report: &Report<Analyze>) {
    if let Some(readable) = report.details.readable() {
        assert_eq!(parse(&readable, None).ok().as_deref(), report.output(), "{readable}");
    }
}

/// The first parameter gets `value` and the last is removed, and the rest stay as they are.
fn assert_edits_are_local(link: &Link, value: &str) {
    let after = |edit| analyze(&edited(link, edit).unwrap()).details;
    let raw = |link: &Link| {
        link.params().map(|param| format!("{} {:?}", param.raw_name, param.raw_value)).collect::<Vec<_>>()
    };
    let (before, added) = (raw(link), after(Edit::Add { name: "n", value }));
    assert_eq!(raw(&added)[..before.len()], before);
    assert_eq!(params(&added)[before.len()..], [("n".into(), value.into())]);
    if let Some(last) = before.len().checked_sub(1) {
        let changed = after(Edit::Value(0, value));
        assert_eq!((&raw(&changed)[1..], params(&changed)[0].1.as_str()), (&before[1..], value));
        assert_eq!(raw(&after(Edit::Remove(last))), before[..last]);
    }
}

/// Each value is set to itself, and then each of its characters is replaced. Gives the number of edits.
fn assert_edits_are_exact(link: &Link) -> usize {
    let mut edits = 0;
    for (index, param) in link.params().enumerate() {
        assert_eq!(edited(link, Edit::Value(index, &param.value)).as_deref(), Some(link.input()));
        assert_eq!(edited(link, Edit::Name(index, &param.name)).as_deref(), Some(link.input()));
        // A damaged escape can turn sound, or change how its neighbours read, when one of its characters goes.
        for (at, old) in param.value.char_indices().take(40).filter(|_| !param.value.contains(['%', '\u{1B}'])) {
            let new = if old == 'Z' { "Y" } else { "Z" };
            let value = [&param.value[..at], new, &param.value[at + old.len_utf8()..]].concat();
            let after = edited(link, Edit::Value(index, &value)).unwrap();
            let removed_length = link.input().len() + 1 - after.len();
            let is_the_change = |(start, _): (usize, &str)| {
                let removed = link.input().get(start..start + removed_length).unwrap_or_default();
                let bytes = unescape(removed, Plus::Space);
                let is_old = removed == old.to_string()
                    || param.charset.decode(&bytes).is_some_and(|text| text == old.to_string());
                is_old && after == Splice { span: start..start + removed_length, text: new.into() }.apply(link.input())
            };
            assert!(after.match_indices(new).any(is_the_change), "{old} of {} gave {after}", link.input());
            edits += 1;
        }
    }
    edits
}

pub fn reference_urls() -> String {
    let files = ["wikidata-websites", "wikimedia-commons", "wikipedia-built-from-titles", "wikipedia-ourairports"];
    files.map(|file| reference(&format!("urls/{file}.txt"))).concat()
}

/// Few of the URLs have a query, so each also lends its path to one, and is the value of one.
#[test]
#[ignore = "needs URLENS_REFERENCE_DATA"]
fn edits_of_real_urls() {
    let mut edits = [0; 2];
    for url in reference_urls().lines() {
        edits[0] += assert_edits_are_exact(&analyze(url).details);
        let last = url.rsplit('/').next().unwrap();
        let made_up = format!("https://a.example/?p={last}&u={}", crate::encode(url).to_lowercase());
        edits[1] += assert_edits_are_exact(&analyze(&made_up).details);
    }
    println!("{edits:?} edits in the URLs' own parameters and in those made of them");
    assert!(edits[0] > 1000);
}

#[test]
#[ignore = "needs URLENS_REFERENCE_DATA"]
fn real_urls() {
    let urls = reference_urls();
    let mut warned = 0;
    for url in urls.lines() {
        let report = analyze(url);
        assert_parts_tile(&report.details);
        assert_readable_parses_back(&report);
        assert_both_entries_agree(&Analyze::default(), &[url]);
        assert_edits_are_local(&report.details, "a&b=c #%+");
        warned += usize::from(report.findings.worst() >= Some(Severity::Warning));
    }
    println!("{warned} of {} URLs get a warning", urls.lines().count());
    assert!(warned * 200 < urls.lines().count());
}

/// The JSON of a run that has no language statistics, if it can do without.
fn without_tables(input: &str) -> Option<String> {
    Request::new(&Analyze::default(), input).report(&mut Run::new(Tables::default())).ok().map(|report| whole(&report))
}

fn whole(report: &Report<Analyze>) -> String {
    format!("{} {:?} {}", report.text, report.findings.kept(), serde_json::to_string(&report.details).unwrap())
}

#[test]
fn only_a_charset_that_has_to_be_told_needs_the_statistics() {
    let plain = ["q=%ED%95%9C&r=caf%C3%A9", "off=50%", "q=%D0%B4%D0%B0", "u=https%3A%2F%2Fb.example%2F%25ED%2595%259C"];
    let doubtful = ["q=%B3%AF", "q=%C4%A1%C5%B2", "q=%25B3%25AF", "u=aHR0cHM6Ly9iLmV4YW1wbGUvP3E9JUIzJUFG"];
    for query in plain.into_iter().chain(doubtful) {
        assert_eq!(without_tables(&format!("https://a.example/?{query}")).is_some(), plain.contains(&query), "{query}");
    }
}

/// `convert` scans ordinary URLs, and `inspect` never does. The lines share one run, as in the line filter.
fn assert_both_entries_agree(tool: &Analyze, lines: &[&str]) {
    let (mut quick, mut full) = (new_run(), new_run());
    for line in lines {
        let before = Run { evidence: full.evidence.clone(), ..new_run() };
        let (mut output, mut findings) = (String::new(), Findings::default());
        let answer = Request::new(tool, line).convert(&mut quick, &mut output, &mut findings).unwrap();
        let report = Request::new(tool, line).report(&mut full).unwrap();
        assert_eq!((answer, &output, findings.kept()), (report.answer, &report.text, report.findings.kept()), "{line}");
        assert!(quick.evidence == full.evidence, "{line}");

        let (mut at_once, mut found) = (String::new(), Findings::default());
        let is_one_line = !line.is_empty() && !line.contains(['\r', '\n']);
        if is_one_line && tool.convert_lines(&before, &format!("{line}\n"), &mut at_once, &mut found) == Answer::Right {
            found.sort();
            assert_eq!((at_once, found.kept()), (output + "\n", findings.kept()));
            assert!(before.evidence == full.evidence, "{line}");
        }
    }
}

fn nearly_ordinary() -> impl Strategy<Value = String> {
    let hosts = "a.example a.example a.example a-b.co.kr localhost -a.example a..example a.0x1 1.2.3.4 xn--80ak6aa92e.com \
        paypal.com.a.example paypa1.com bit.ly www.google.co.kr a.example. a.example:443 u@a.example";
    let pieces = "/ / / ? ? & = = a a q= next= url= url www.a.example a.example . .. %2e , ( ) (.) | ! * : :/ + - @ ~ % %2 %20 \
        %25 %2F %3A %5C %09 %26%23300%3B %ED%95%9C %C3%A9 %C4%A1%C5%B2 %D0%B4 %CC%81 %E2%80%8B %E2%80%8D %EF%B8%8F %C2%A0 %B3%AF \
        %1B%24B é ġŲ дом ª \u{345} \u{2BC} 을 。 %C3 http https: hxxp HTTP:// javascript: aHR0cDovL3hu--- aHR0cDovLzB4N2YuMQ 0x7f.1 Abcdefgh1+Abcdefgh2 &amp; # ]";
    let pick = |words: &'static str| prop::sample::select(words.split(' ').collect::<Vec<_>>());
    let rest = prop::collection::vec(pick(pieces), 0..6).prop_map(|pieces| pieces.concat());
    (pick(hosts), pick("/ / /? ? "), rest).prop_map(|(host, start, rest)| format!("https://{host}{start}{rest}"))
}

fn soup() -> impl Strategy<Value = String> {
    let pieces = "https:// http: file: app: hxxp:// // / \\ ? # & = @ : . .. %2e % %25 %2F %3A %ED%95%9C %B3%AF %E2%80%8B + a C| 0x7f 80 \
        xn-- example.com next= [ ] [.] ( ) < > \" ' &amp; \\/ \t \n \u{200B} 한 e\u{301} urldefense.com/v3/__ __; * aHR0c";
    let piece = prop::sample::select(pieces.split(' ').chain([" ", "GET /"]).collect::<Vec<_>>());
    prop::collection::vec(piece, 0..14).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_input_is_tiled_and_gives_one_answer(start in "(https://|https://a.example/)?", rest in soup(), strict: bool, base in prop::option::of(soup())) {
        let (tool, input) = (Analyze { base: base.map(|base| format!("https://b.example/{base}")), strict, charset: Vec::new() }, start + &rest);
        let report = run(&tool, &input);
        assert_parts_tile(&report.details);
        serde_json::to_string(&report.details).unwrap();
        report.details.parts().for_each(|part| drop(report.details.decode(&part, 5)));
        assert_both_entries_agree(&tool, &[&input]);
    }

    #[test]
    fn the_scan_agrees_with_the_full_path(urls in prop::collection::vec(nearly_ordinary(), 40), after_legacy: bool) {
        let first = if after_legacy { "https://a.example/?q=%B3%AF%BE%BE" } else { "" };
        assert_both_entries_agree(&Analyze::default(), &Vec::from_iter([first].into_iter().chain(urls.iter().map(String::as_str))));
    }

    #[test]
    fn a_run_without_the_statistics_gives_the_same(rest in soup(), value in "(%C3%A9|%C4%A1|%D0%B4|%1B%24B|%25|a|%|/){0,4}") {
        let input = format!("https://a.example/{rest}{value}");
        if let Some(without) = without_tables(&input) {
            prop_assert_eq!(without, whole(&analyze(&input)));
        }
    }

    #[test]
    fn the_shortcut_agrees_with_the_parser(start in "(https?://([a-z0-9.-]{1,6}/?)?)?", rest in soup()) {
        let input = start + &rest;
        let report = run(&Analyze::default().strict(true), &input);
        prop_assert_eq!(report.output().map(String::from), parse(&input, None).ok());
        prop_assert_eq!(report.output().is_none(), report.findings.has_error());
        assert_readable_parses_back(&report);
    }

    #[test]
    fn an_edit_changes_only_its_characters(value in "([a-cZ{/:+]|%7e|%3a|%3A|%ED%95%9C|%ea%b0%80|글){0,10}") {
        assert_edits_are_exact(&analyze(&format!("https://a.example:443/?a=%7e&b={value}#/r?c={value}")).details);
    }

    #[test]
    fn a_value_reads_back_whatever_it_replaces(old in "([a2E+]|%EB%82\\+|%u|%ED%95%9C|%2){0,6}(%EB%82|%)?", new in "([a20E +%]|%EB%82|%98|%u|한){0,6}") {
        prop_assume!(crate::Decode::default().report(&old).findings().iter().all(|finding| finding.code() != "invalid-bytes"));
        let tool = Analyze::default().charset(["q=utf-8".parse().unwrap()]);
        let after = edited(&run(&tool, &format!("https://a.example/?q={old}")).details, Edit::Value(0, &new)).unwrap();
        prop_assert_eq!(&params(&run(&tool, &after).details)[0].1, &new, "{}", after);
    }

    #[test]
    fn any_request_is_tiled(start in "curl |curl \\^\"|GET /a\\?b HTTP/1.1\nHost: |Cookie: ", rest in "([ '\"^$%&=;:#/a한\n\\\\]|-[dHGb] |https://|\\\\[xu0]){0,16}") {
        let link = analyze(&(start + &rest)).details;
        assert_parts_tile(&link);
        serde_json::to_string(&link).unwrap();
        edited(&link, Edit::Add { name: "n", value: "&" });
    }

    #[test]
    fn an_edit_changes_one_parameter(query in "([a-c=&+?/]|%ED%95%9C|&amp;|%z){0,12}", fragment in "(#a&b)?", value: String) {
        assert_edits_are_local(&analyze(&format!("https://example.com/?{query}{fragment}")).details, &value);
    }
}
