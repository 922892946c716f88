use super::comparing;
use crate::domain::{Domain, Issue, Likeness};
use crate::tests::support::{codes, new_run, run};
use crate::tool::Request;

const OWN: [&str; 6] =
    ["hanbitbank.com", "hanbitbank.co.kr", "login.dasom-pay.kr", "nuri.io", "kb.com", "한빛은행.한국"];

#[test]
fn names_the_original_and_how_it_differs() {
    use Likeness::{AddedWord, Ending, Spelling, Subdomain};
    for (input, expected_original, expected_how, at) in [
        ("hanbitbnak.com", "hanbitbank.com", Spelling, "hanbitbnak"),
        ("hanbitbnak.co.kr", "hanbitbank.co.kr", Spelling, "hanbitbnak"),
        ("https://WWW.HanbitBan.com./a", "hanbitbank.com", Spelling, "HanbitBan"),
        ("anbitbank.com", "hanbitbank.com", Spelling, "anbitbank"),
        ("hanbitbaxnk.com", "hanbitbank.com", Spelling, "hanbitbaxnk"),
        ("hanbitbenk-login.com", "hanbitbank.com", Spelling, "hanbitbenk"),
        ("handitdank.com", "hanbitbank.com", Spelling, "handitdank"),
        ("hаnbitbnak.com", "hanbitbank.com", Spelling, "hаnbitbnak"),
        ("hanbit-bank.com", "hanbitbank.com", Spelling, "hanbit-bank"),
        ("hanb.itbank.com", "hanbitbank.com", Spelling, "hanb.itbank"),
        ("dasompay.kr", "dasom-pay.kr", Spelling, "dasompay"),
        ("nuuri.io", "nuri.io", Spelling, "nuuri"),
        ("한빚은행.한국", "한빛은행.한국", Spelling, "한빚은행"),
        ("hanbitbank-login.com", "hanbitbank.com", AddedWord, "hanbitbank"),
        ("thehanbitbankevent.com", "hanbitbank.com", AddedWord, "hanbitbank"),
        ("nurilogin.io", "nuri.io", AddedWord, "nuri"),
        ("kb-secure.com", "kb.com", AddedWord, "kb"),
        ("hanbitbank.co", "hanbitbank.com", Ending, "co"),
        ("hanbitbank.github.io", "hanbitbank.com", Ending, "github.io"),
        ("hanbitbank.evil.example", "hanbitbank.com", Subdomain, "hanbitbank"),
    ] {
        let found = run(&comparing(&OWN), input).findings;
        let [finding] = found.kept() else { panic!("{input}: {found:?}") };
        let Issue::Resembles { original, how, .. } = &finding.kind else { panic!("{input}: {found:?}") };
        assert_eq!((original.as_str(), *how, &input[finding.span.clone()]), (expected_original, expected_how, at));
    }
}

#[test]
fn a_stronger_finding_takes_its_place() {
    assert_eq!(codes(&run(&comparing(&OWN), "hanbltbank.com").findings), ["imitates"]);
    assert_eq!(codes(&run(&comparing(&OWN), "hanbitbank.com.evil.example").findings), ["name-as-subdomain"]);
}

#[test]
fn own_and_unrelated_names_raise_no_alarm() {
    for input in [
        "hanbitbank.com",
        "hanbitbank.co.kr",
        "hanbitbnak.hanbitbank.com",
        "me@www.dasom-pay.kr",
        "xn--3e0b707e",
        "hanbit.com",
        "hanabank.com",
        "nari.io",
        "nuristan.org",
        "kb.vmware.com",
        "kbs.co.kr",
        "gogle.com",
    ] {
        assert_eq!(codes(&run(&comparing(&OWN), input).findings), [""; 0], "{input}");
    }
}

#[test]
fn a_syllable_is_not_taken_for_one_of_its_strokes() {
    for input in ["ll.kr", "미리.kr", "paypa시.com"] {
        assert_eq!(codes(&run(&comparing(&["예시.kr"]), input).findings), [""; 0], "{input}");
    }
}

#[test]
fn one_text_may_hold_several_names() {
    let tool = comparing(&["first-shop.kr, https://secondshop.kr/a;not a name\nthirdshop.kr  fourthshop.kr,"]);
    assert_eq!(tool.invalid_comparisons(), ["not a name"]);
    for input in ["first-shop.net", "secondshop.net", "thirdshop.net", "fourthshop.net"] {
        assert_eq!(codes(&run(&tool, input).findings), ["resembles"], "{input}");
    }
}

#[test]
fn a_run_follows_a_change_of_names() {
    let mut shared = new_run();
    for (tool, expected) in
        [(comparing(&OWN), 1), (comparing(&["other.kr"]), 0), (comparing(&OWN), 1), (Domain::default(), 0)]
    {
        assert_eq!(Request::new(&tool, "hanbitbank.co").report(&mut shared).unwrap().findings.total(), expected);
    }
}
