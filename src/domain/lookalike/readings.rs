//! What a character may be read as: its UTS #39 skeleton, without accents and in lower case.

use icu_properties::CodePointMapData;
use icu_properties::props::GeneralCategory;
use unicode_security::skeleton;

use crate::domain::mapping;

/// Likenesses that UTS #39 lacks or gives differently, such as small capitals and letters with a hook or stroke.
const TWINS: [(char, &str); 30] = [
    ('a', "αᴀᶏⱥ"),
    ('b', "þϸъьҍвβƅɓƀʙᴃᵬᶀꞗ"),
    ('c', "ҫςƈȼɕꞓꞔ"),
    ('d', "ԁԃđðɗɖȡᴅᵭᶁᶑꟈꝱ"),
    ('e', "ҽҿєεɛɇᴇᶒⱸꬳꬴ"),
    ('f', "ӻғƒᶂꜰ"),
    ('g', "ԍɢǥɠʛꞡꬶ"),
    ('h', "ħћђһնнңҥӈӊԋԧԩɦʜꞕ"),
    ('i', "ıɨɩιᶖ"),
    ('j', "ȷɉʄᴊ"),
    ('k', "ĸκкқҝҟҡӄԟƙᶄꝃꝅꞣᴋ"),
    ('l', "ӏłŀƚɫɬɭ丨ȴʟᴌᶅⱡꝉꞎꬷꬸꬹꝇꝲƪ"),
    ('m', "мӎɱᴍᶆꬺ"),
    ('n', "ηпŋԥกทɲɳȵɴᶇꞑꞥꬻ"),
    ('o', "øɵө〇ဝⱺꝍ"),
    ('p', "ƥƿᴘᵱᶈꝑꝓꝕ"),
    ('q', "ɋꝗꝙꞯʠ"),
    ('r', "гɍɽɼɾᵳᶉꞧꭆꭉꭋꭌʀꝵꞅ"),
    ('s', "ടรຣຮȿᶊꞩꟊ"),
    ('t', "ŧтҭτƭƫʈȶᴛ"),
    ('u', "μυบບʉᶙꞹ"),
    ('v', "ʋᶌⱱⱴꝟ"),
    ('w', "ωшщพฟພຟⱳ"),
    ('x', "χҳӽӿᶍꭖꭗꭘꭙ"),
    ('y', "ყүұƴɏ"),
    ('z', "ɀʑᶎ"),
    ('3', "зҙӡვპ"),
    ('6', "б"),
    ('-', "一ー⼀ㄧ"),
    ('/', "ノ丿"),
];

/// What a letter passes for besides its twin, in a word that the reader expects: `myełher`, `faœbook`.
const SECOND_READINGS: [(char, &str); 9] =
    [('ł', "t"), ('ƚ', "t"), ('þ', "p"), ('ð', "o"), ('ß', "b"), ('ə', "e"), ('ə', "a"), ('æ', "a"), ('œ', "ce")];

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
    if c.is_ascii() {
        sources.push(text.to_lowercase());
    } else {
        // A small letter often has the shape of its capital: Cyrillic т is read as T, and so as t.
        let variants = [text.to_uppercase(), text.to_lowercase(), mapping::map(&text)];
        sources.extend(variants.into_iter().filter(|variant| *variant != text));
        // Only a whole letter has a twin: the ㅣ in 시 does not make that syllable an l.
        let unaccented = bare(&text).parse::<char>().ok();
        for form in unaccented.into_iter().chain([c]) {
            if let Some(twin) = listed_twin(form) {
                sources.push(twin.into());
            }
        }
    }
    sources.extend(SECOND_READINGS.iter().filter(|&&(letter, _)| letter == c).map(|&(_, reading)| reading.into()));
    let mut readings = Vec::new();
    for reading in sources.iter().map(|source| read(source)) {
        if !readings.contains(&reading) {
            readings.push(reading);
        }
    }
    readings
}

/// The likeliest of a character's readings in ordinary letters: a skeleton writes m as rn, and w as vv.
pub fn plain(readings: &[String]) -> String {
    let reading = readings.iter().find(|reading| reading.is_ascii()).unwrap_or(&readings[0]);
    reading.replace("rn", "m").replace("vv", "w")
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
