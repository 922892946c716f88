//! Finding every link.

mod mail;
mod markup;
mod properties;
mod prose;
mod table;

use crate::Links;

/// Each link as it was written.
fn texts(input: &str) -> Vec<String> {
    crate::links(input).iter().map(|link| link.text().to_owned()).collect()
}

/// Each link as `LINE DESTINATION`, with the codes of its warnings after it.
fn rows(input: &str) -> Vec<String> {
    let row = |link: &crate::FoundLink| {
        let warnings = link.findings().iter().filter(|finding| finding.severity() > crate::Severity::Note);
        let codes: String = warnings.map(|finding| format!(" {}", finding.code())).collect();
        format!("{} {}{codes}", link.line(), link.destination().unwrap_or("-"))
    };
    crate::links(input).iter().map(row).collect()
}

#[test]
fn destinations_can_be_cleaned_and_defanged() {
    let text =
        "https://l.facebook.com/l.php?u=https%3A%2F%2Fa.example%2Fx.html%3Ffbclid%3D1%26to%3Dhttp://b.example&h=2";
    let report = Links::default().clean(true).defang(true).report(text);
    assert_eq!(report.output(), Some("hxxps[://]a[.]example/x.html?to=http[://]b.example"));
    assert_eq!(rows(report.readable()), ["1 https://a.example/x.html?to=http://b.example"]);
}
