//! What a character may be read as: its UTS #39 skeleton, without accents and in lower case.

use icu_properties::CodePointMapData;
use icu_properties::props::GeneralCategory;
use unicode_security::skeleton;

use crate::domain::mapping;

/// Likenesses that UTS #39 lacks or gives differently, mostly those that Chromium adds as well.
const TWINS: [(char, &str); 27] = [
    ('a', "α"),
    ('b', "þϸъьҍвβƅɓƀ"),
    ('c', "ҫςƈȼ"),
    ('d', "ԁԃđðɗɖ"),
    ('e', "ҽҿєεɛɇ"),
    ('f', "ӻғƒ"),
    ('g', "ԍɢǥɠ"),
    ('h', "ħћђһնнңҥӈӊԋԧԩɦ"),
    ('i', "ıɨɩι"),
    ('j', "ȷɉ"),
    ('k', "ĸκкқҝҟҡӄԟƙ"),
    ('l', "ӏłŀƚɫɬɭ丨"),
    ('m', "мӎɱ"),
    ('n', "ηпŋԥกทɲɳ"),
    ('o', "øɵө〇ဝ"),
    ('p', "ƥƿ"),
    ('r', "гɍɽɼ"),
    ('s', "ടรຣຮ"),
    ('t', "ŧтҭτƭƫʈ"),
    ('u', "μυบບʉ"),
    ('w', "ωшщพฟພຟ"),
    ('x', "χҳӽӿ"),
    ('y', "ყүұƴɏ"),
    ('3', "зҙӡვპ"),
    ('6', "б"),
    ('-', "一ー⼀ㄧ"),
    ('/', "ノ丿"),
];

/// The ASCII character that this one passes for as it stands, with no accent to overlook.
pub fn twin(c: char) -> Option<char> {
    if c.is_ascii() {
        return None;
    }
    let mut buffer = [0; 4];
    let mut prototype = skeleton(c.encode_utf8(&mut buffer));
    let standard = match (prototype.next(), prototype.next()) {
        (Some(only), None) if only.is_ascii_graphic() => Some(only.to_ascii_lowercase()),
        _ => None,
    };
    listed_twin(c).or(standard)
}

fn listed_twin(c: char) -> Option<char> {
    TWINS.iter().find(|(_, twins)| twins.contains(c)).map(|&(twin, _)| twin)
}

/// Every skeleton that the character may be read as, the standard one first.
pub fn of(c: char) -> Vec<String> {
    let text = c.to_string();
    let mut sources = vec![text.clone()];
    if c == '1' {
        sources.push("i".into());
    } else if c.is_ascii() {
        sources.push(text.to_lowercase());
    } else {
        // A small letter often has the shape of its capital: Cyrillic т is read as T, and so as t.
        let variants = [text.to_uppercase(), text.to_lowercase(), mapping::map(&text)];
        sources.extend(variants.into_iter().filter(|variant| *variant != text));
        for form in bare(&text).chars().chain([c]) {
            if let Some(twin) = listed_twin(form) {
                sources.push(twin.into());
            }
        }
    }
    let mut readings = Vec::new();
    for reading in sources.iter().map(|source| read(source)) {
        if !readings.contains(&reading) {
            readings.push(reading);
        }
    }
    readings
}

fn read(text: &str) -> String {
    let mut reading = bare(text);
    // A lower-case letter may have a skeleton of its own, so it is taken again: M becomes m, and then rn.
    if reading.contains(char::is_uppercase) {
        reading = bare(&reading.to_lowercase());
    }
    // UTS #39 writes a hook as an apostrophe.
    if reading.contains(|c: char| c.is_ascii_alphabetic()) {
        reading = reading.replace('\'', "").replace('w', "vv");
    }
    reading
}

/// The skeleton without its accents.
fn bare(text: &str) -> String {
    use GeneralCategory::{EnclosingMark, NonspacingMark};
    let category = CodePointMapData::<GeneralCategory>::new();
    skeleton(text).filter(|&c| !matches!(category.get(c), NonspacingMark | EnclosingMark)).collect()
}
