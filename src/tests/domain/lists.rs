use super::{findings, run};

#[test]
fn duplicates_are_found_across_forms() {
    let input = "예시.kr\nXN--VV4B11D.KR.\n\nhttps://예시[.]kr/a\nwww.예시.kr\na@예시.kr\nb@예시.kr\na@xn--vv4b11d.kr\na b\na b";
    let list = run(input).details.list.unwrap();
    let repeats: Vec<u32> = list.lines.iter().map(|line| line.repeats.map_or(0, u32::from)).collect();
    assert_eq!(repeats, [0, 1, 0, 1, 0, 0, 0, 6, 0, 0]);
    assert_eq!(list.duplicates, 3);
}

#[test]
fn a_link_inside_a_link_is_pointed_out() {
    for (outer, inner) in [
        ("https://nam02.safelinks.protection.outlook.com/?url=", "https%3A%2F%2Fevil.example&data=05"),
        ("https://urldefense.com/v3/__", "https://evil.example__;!!a$"),
        ("https://urldefense.proofpoint.com/v2/url?u=", "http-3A__evil.example&d=a"),
        ("hxxps://r[.]example/?q=", "HXXPS%253A%252F%252Fevil[.]example"),
        ("https://www.bing.com/ck/a?u=a1", "aHR0cHM6Ly9ldmlsLmV4YW1wbGU"),
    ] {
        let input = [outer, inner].concat();
        assert!(findings(&input).contains(&("wrapped-link", inner)), "{input}: {:?}", findings(&input));
    }
    for input in ["https://example.com/http/2?q=https", "https://example.com/wiki/HTTP:_the_guide", "http.example"] {
        assert_eq!(findings(input), [], "{input}");
    }
}

#[test]
fn a_path_is_no_host() {
    for input in ["file:/a/b", r"C:\Users\a", "/a/b"] {
        assert_eq!(findings(input), [("no-host", input)]);
    }
}
