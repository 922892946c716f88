use crate::links::{Concern, Table, wants_a_table};
use crate::run::{Missing, Run, Tables};
use crate::tests::support::new_run;
use crate::url::Analyze;

fn table(input: &str) -> Table {
    Table::of(&mut new_run(), input).unwrap()
}

#[test]
fn a_link_has_one_row_and_suspicious_rows_come_first() {
    let table = table(
        "https://a.example/ https://a.example/\nhttps://b.example/%zz\nhxxps://A[.]example\nhttps://paypa1.com/\n\
         <a href='https://c.example/'>c</a>\n<a href='https://c.example/'>bank.com</a>",
    );
    let rows: Vec<_> =
        table.rows.iter().map(|row| (row.lands.as_deref().unwrap(), &row.lines[..], row.count, row.concern)).collect();
    let expected: [(_, &[u32], _, _); 4] = [
        ("https://paypa1.com/", &[4], 1, Concern::Suspicious),
        ("https://c.example/", &[5, 6], 2, Concern::Suspicious),
        ("https://b.example/%zz", &[2], 1, Concern::Faulty),
        ("https://a.example/", &[1, 3], 3, Concern::None),
    ];
    assert_eq!(rows, expected);
}

/// Each parameter as `NAME LINKS: VALUE LINKS …`.
fn parameters(table: &Table, filter: &str) -> Vec<String> {
    let line = |parameter: &crate::links::Parameter| {
        let values = parameter.values.iter().map(|&value| format!(" {} {}", table.value(value), value.links));
        format!("{} {}:{}", table.name(parameter.name), parameter.name.links, values.collect::<String>())
    };
    table.parameters(&table.matching(filter)).iter().map(line).collect()
}

#[test]
fn values_are_counted_once_decoded_and_the_counts_follow_the_filter() {
    let table = table(
        "https://a.example/s?q=%C1%F6%B5%B5&t=1&t=2\nhttps://a.example/s?q=%B3%AF%BE%BE\n\
         https://www.google.com/url?q=https://B.example/s%3Fq%3D%25EB%2582%25A0%25EC%2594%25A8&sa=D",
    );
    assert_eq!(parameters(&table, ""), ["q 3: 날씨 2 지도 1", "t 1: 1 1 2 1"]);
    assert_eq!(parameters(&table, "날씨 b.EXAMPLE"), ["q 1: 날씨 1"]);
    let hosts: Vec<_> = table.hosts(&table.matching("")).iter().map(|&host| (table.host(host), host.links)).collect();
    assert_eq!(hosts, [("a.example", 2), ("b.example", 1)]);
}

#[test]
fn only_a_value_that_is_not_utf8_needs_the_language_statistics() {
    let without_tables = |input| Table::of(&mut Run::new(Tables::default()), input).map(|table| table.rows.len());
    assert_eq!(without_tables("할인 50% https://a.example/?q=%ED%95%9C https://b.example/한"), Ok(2));
    assert!(matches!(without_tables("https://a.example/?q=%B3%AF%BE%BE"), Err(Missing(_))));
}

#[test]
fn several_links_or_a_mail_get_the_table() {
    for input in [
        "https://a.example/\nb.example",
        "See https://a.example/ or https://b.example/.",
        "Hello,\nsee https://a.example/",
        "[bank.com](https://a.example/)",
        "From: a@example.com\nSubject: no link\n\nHello",
    ] {
        assert!(wants_a_table(&Analyze::default(), input), "{input}");
    }
    for input in [
        "https://a.example/?next=https://b.example/ c",
        "See https://a.example/.",
        "https://a.example/?b=\nhttps%3A%2F%2Fb.example",
        r#"192.0.2.1 - - "GET /a HTTP/1.1" 200 5 "https://r.example/""#,
        "/a\n/b",
        "curl 'https://a.example/' \\\n  -H 'Referer: https://b.example/'",
    ] {
        assert!(!wants_a_table(&Analyze::default(), input), "{input}");
    }
}
