use serde_json::{Value, json};

use crate::urlens;

#[test]
fn json_is_a_url_report_with_the_links_place() {
    let text = "none\n앞 https://www.google.com/url?q=https://paypa1.com/?gclid%3D1";
    let report: Value = serde_json::from_str(&urlens(&["links", "--json", "--clean"], text).stdout).unwrap();
    let facts = ["line", "column", "host", "lands"].map(|key| &report[key]);
    assert_eq!(facts, [&json!(2), &json!(3), &json!("www.google.com"), &json!("https://paypa1.com/")]);
    assert_eq!(report["destination"]["url"], "https://paypa1.com/?gclid=1");
    let finding = &report["findings"][0];
    assert_eq!([&finding["code"], &finding["line"], &finding["column"]], [&json!("imitates"), &json!(2), &json!(32)]);
}

#[test]
fn a_link_that_a_browser_rejects_is_an_error_and_stops_no_other() {
    let outcome = urlens(&["links", "a https://a.example:99999/ b https://b.example/"], "");
    assert_eq!((outcome.stdout.as_str(), outcome.status), ("https://b.example/\n", Some(1)));
    assert!(outcome.stderr.starts_with("1:21: error[invalid-url]"), "{outcome:?}");
}

#[test]
fn a_text_without_links_prints_nothing() {
    let outcome = urlens(&["links"], "Nothing here.\n");
    assert_eq!((outcome.stdout.as_str(), outcome.stderr.as_str(), outcome.status), ("", "", Some(0)));
}

#[test]
fn a_link_and_its_text_stay_together_wherever_a_block_ends() {
    let link = "<a\nhref=\"https://a.example/\">\nhttps://b.example/\n</a>\n";
    let outcome = urlens(&["links"], link.repeat(20_000));
    assert!(outcome.stdout == "https://a.example/\n".repeat(20_000));
    assert_eq!(outcome.stderr.matches("text-names-other-host").count(), 20_000);
    assert!(outcome.stderr.lines().last().unwrap().starts_with("79998:7: "));
}
