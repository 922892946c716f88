//! Floors for the figures in docs/repair.md.

use super::garble::Decoder;
use super::measure::{Damage, LANGUAGES, Score, Source, ftfy_cases};
use super::support::reference_path;

fn held_out() -> Source {
    Source(reference_path("text/excalidraw-ui"))
}

#[track_caller]
fn assert_at_least(percent: f64, score: &Score) {
    assert!(score.percent() >= percent, "{:.2}%: {:#?}", score.percent(), &score.misses[..score.misses.len().min(20)]);
}

#[test]
#[ignore = "needs URLENS_REFERENCE_DATA"]
fn text_that_lost_no_bytes_is_restored() {
    // The figures of docs/repair.md, each at the worse end of its rounding: Korean right, all right, all wrong.
    let published = [
        (99.95, 99.80, 0.015),
        (99.25, 96.08, 0.265),
        (94.05, 90.52, 0.085),
        (99.85, 99.10, 0.045),
        (99.75, 98.35, 0.005),
    ];
    for (damage, (korean, all, wrong)) in Damage::ALL.into_iter().zip(published) {
        let scores = LANGUAGES.map(|language| held_out().restored(language, damage));
        assert_at_least(korean, &scores[0]);
        let sum: Score = scores.into_iter().sum();
        assert_at_least(all, &sum);
        assert!(sum.share(sum.wrong()) <= wrong, "{damage:?}: {} are wrong", sum.wrong());
    }
}

#[test]
#[ignore = "needs URLENS_REFERENCE_DATA"]
fn two_kinds_on_one_line_seldom_give_wrong_text() {
    let sum: Score = LANGUAGES.map(|language| held_out().restored(language, Damage::TwoKinds)).into_iter().sum();
    assert_at_least(94.68, &sum);
    assert!(sum.share(sum.wrong()) <= 0.775, "{} are wrong", sum.wrong());
}

#[test]
#[ignore = "needs URLENS_REFERENCE_DATA"]
fn most_lost_hangul_is_guessed() {
    for (decoder, published) in [(Decoder::Browser, 89.3), (Decoder::Python, 97.3), (Decoder::Windows, 90.55)] {
        assert_at_least(published, &held_out().hangul_recovered(decoder));
    }
}

#[test]
#[ignore = "needs URLENS_REFERENCE_DATA"]
fn the_right_charset_ranks_first() {
    let scores = LANGUAGES.map(|language| held_out().ranked_first(language));
    assert_at_least(100.0, &scores[0]);
    assert_at_least(98.95, &scores.into_iter().sum());
}

#[test]
#[ignore = "needs URLENS_REFERENCE_DATA"]
fn sound_text_is_never_changed() {
    for name in ["cldr", "udhr", "excalidraw-ui"] {
        let source = Source(reference_path("text").join(name));
        assert_at_least(100.0, &source.unchanged());
        assert_at_least(99.8, &source.undoubted());
    }
}

#[test]
#[ignore = "needs URLENS_REFERENCE_DATA"]
fn the_cases_of_ftfy_give_their_expected_text() {
    assert_at_least(100.0, &ftfy_cases(&reference_path("ftfy/negative.json")));
    assert_at_least(88.5, &ftfy_cases(&reference_path("ftfy/in-the-wild.json")));
}
