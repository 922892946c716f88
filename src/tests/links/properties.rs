use proptest::prelude::*;
use proptest::sample::select;

use super::texts;
use crate::links::{Finder, Pieces};
use crate::tests::support::{reference, seeded};

fn link() -> impl Strategy<Value = String> {
    let start = "(https?://|hxxps\\[://\\]|www\\.)[a-z][a-z0-9]{0,8}\\.(com|co\\.kr|example|jp)(:[1-9][0-9]{1,3})?";
    let rest = "(/[a-z0-9_.~%-]{0,6}[a-z0-9]){0,3}(/[a-z]_\\([a-z]\\))?(\\?[a-z]=[a-z0-9+,]{0,4}[a-z](&[a-z]=1)?)?(#[a-z]{1,4})?";
    (start, rest).prop_map(|(start, rest)| start + &rest)
}

/// What may stand right before and right after a link.
const SURROUNDINGS: [(&str, &str); 18] = [
    (" ", " "),
    (" ", ". "),
    (" ", ", "),
    (" ", "?! "),
    (" (", "). "),
    (" [", "] "),
    (" <", "> "),
    (" \"", "\", "),
    (" '", "' "),
    (" **", "** "),
    ("\n1. ", "\r\n"),
    ("\t", "\t"),
    (" [here](", ") "),
    (" <a href=\"", "\">here</a> "),
    (" 주소는 ", "입니다. "),
    (" 링크(", ")를 "),
    ("请看", "，然后"),
    ("「", "」を"),
];

fn words() -> impl Strategy<Value = String> {
    "([A-Za-z]{1,8} |[가-힣]{1,4} |[一-龥]{1,4}。|e\\.g\\. |v1\\.2 |a@b\\.com |index\\.html |50% |10:30 |\\(so\\) |it's |a/b |\n){0,6}"
}

/// Pieces of every syntax that the finder knows.
fn noise() -> impl Strategy<Value = String> {
    r#"(From: a\n|Content-Type: (text/html|multipart/x; boundary=b|message/rfc822)\n|Content-Transfer-Encoding: (base64|quoted-printable)\n|--b\n|<a href=|</a>|<base href=|https?://|www\.|a\.com|\[\.\]| HTTP/|GET /|\\u00[0-9A-F]{2}|=[0-9A-F]{2}|=\?a\?[BQ]\?|\?=|\]\(|":|[-.:/?#@&=%\[\]()<>|,;'" \\\t\r\n]|[한。．（）’\u{200B}a1]){0,40}"#
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn each_planted_link_is_found_once(planted in proptest::collection::vec((words(), select(&SURROUNDINGS[..]), link()), 0..8)) {
        let text: String = planted.iter().flat_map(|(words, (before, after), link)| [words.as_str(), before, link, after]).collect();
        let links: Vec<_> = planted.into_iter().map(|(_, _, link)| link).collect();
        prop_assert_eq!(texts(&text), links, "{}", text);
    }

    #[test]
    fn any_text_gives_links_that_lie_in_it(text in noise()) {
        for link in crate::links(&text) {
            prop_assert!(text.get(link.span()).is_some(), "{link:?}");
        }
        crate::links::wants_a_table(&Default::default(), &text);
    }
}

#[test]
fn an_input_that_arrives_line_by_line_gives_the_same_links() {
    let html = "<p>\n<a\n href='https://a.example/'>\nhttps://b.example/\n</a> <img\nsrc=https://c.example/>\nhttps://d.example/";
    let mail = "To: a@example.com\nDate: today\nFrom: b\nContent-Transfer-Encoding: quoted-printable\n\nhttps://a.ex=\nample/\n";
    for input in [html, mail] {
        let mut pieces = Pieces::default();
        let mut ready: Vec<_> = input.split_inclusive('\n').filter_map(|line| pieces.push(line).unwrap()).collect();
        ready.push(pieces.finish());
        let (mut finder, mut found) = (Finder::default(), Vec::new());
        for (text, _) in ready {
            finder.find(&text, &mut |link| found.push(link.text.to_owned()));
        }
        assert_eq!(found, texts(input));
    }
}

#[test]
#[ignore = "needs URLENS_REFERENCE_DATA"]
fn real_urls_are_found_whole() {
    let files = ["wikidata-websites", "wikimedia-commons", "wikipedia-built-from-titles", "wikipedia-ourairports"];
    let urls: String = files.iter().map(|name| reference(&format!("urls/{name}.txt"))).collect();
    // What is missed in a line of its own has a space in it. In a sentence, it mostly ends in a full stop.
    for (before, after, allowed) in [("", "", 14), ("It is at ", ", they say.", 75), ("주소(", ")를 보세요.", 75)]
    {
        let missed: Vec<_> = urls.lines().filter(|url| texts(&[before, url, after].concat()) != [*url]).collect();
        println!("{before}URL{after}: {} of {} are not found whole", missed.len(), urls.lines().count());
        assert!(missed.len() <= allowed, "{missed:#?}");
    }
}
