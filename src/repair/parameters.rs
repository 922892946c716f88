//! Finds URL parameters that an HTML parser ate: in `?id=7&region=kr`, `&reg` is a reference even
//! without a semicolon.

use super::Step;
use super::glyph::Glyph;

/// The references that need no semicolon and that start words.
#[rustfmt::skip]
const EATEN: [(char, &str); 17] = [
    ('©', "copy"), ('®', "reg"), ('×', "times"), ('§', "sect"), ('¶', "para"), ('°', "deg"), ('µ', "micro"),
    ('¬', "not"), ('¤', "curren"), ('¢', "cent"), ('£', "pound"), ('¥', "yen"), ('÷', "divide"), ('¯', "macr"),
    ('ð', "eth"), ('±', "plusmn"), ('\u{AD}', "shy"),
];

pub(super) fn may_be_eaten(character: char) -> bool {
    matches!(character, '¢'..='÷') && name_eaten_by(character).is_some()
}

fn name_eaten_by(character: char) -> Option<&'static str> {
    EATEN.iter().find(|&&(sign, _)| sign == character).map(|&(_, name)| name)
}

/// The text with its eaten parameters put back, if it has any.
pub(super) fn restore(text: &[Glyph]) -> Option<Vec<Glyph>> {
    text.iter().find(|glyph| may_be_eaten(glyph.character))?;
    let mut restored = Vec::with_capacity(text.len());
    let mut is_in_query = false;
    let mut is_in_value = false;
    for (index, glyph) in text.iter().enumerate() {
        match glyph.character {
            '?' => is_in_query = true,
            '=' => is_in_value = is_in_query,
            '&' => is_in_value = false,
            character if character.is_whitespace() => (is_in_query, is_in_value) = (false, false),
            _ => {}
        }
        let is_in_name = |character: &char| character.is_ascii_alphanumeric() || matches!(character, '_' | '-');
        let ends_as_name =
            || text[index + 1..].iter().map(|glyph| glyph.character).find(|c| !is_in_name(c)) == Some('=');
        match name_eaten_by(glyph.character).filter(|_| is_in_value && ends_as_name()) {
            Some(name) => {
                let characters = ['&'].into_iter().chain(name.chars());
                restored.extend(characters.map(|character| Glyph::restored(character, &[*glyph], Step::Eaten)));
            }
            None => restored.push(*glyph),
        }
    }
    (restored.len() > text.len()).then_some(restored)
}
