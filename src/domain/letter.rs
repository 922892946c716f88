//! What the checks need to know of a character, worked out once.

use std::sync::OnceLock;

use icu_properties::CodePointMapData;
use icu_properties::props::{GeneralCategory, GeneralCategoryGroup, Script};
use unicode_security::GeneralSecurityProfile;

use super::lookalike::readings;

pub(super) struct Letter {
    pub script: Script,
    category: GeneralCategory,
    /// Allowed by IDNA2008 wherever it stands.
    pub idna2008: bool,
    /// Recommended for identifiers by UTS #39.
    pub recommended: bool,
    /// The skeletons that it may be read as, the likeliest first. Never empty.
    pub readings: Vec<String>,
    /// Its plain letters: `a` for both `á` and Cyrillic `а`, and the jamo of a Hangul syllable.
    pub plain: String,
    /// The ASCII character that it passes for as it stands: `a` for Cyrillic `а`, but none for `á`.
    pub twin: Option<char>,
}

const PAGE: usize = 256;
type Page = Box<[OnceLock<Letter>]>;

impl Letter {
    /// A skeleton costs more than converting a whole name, so each is kept once it has been needed.
    pub fn of(c: char) -> &'static Self {
        const PAGES: usize = (char::MAX as usize + 1) / PAGE;
        static KNOWN: [OnceLock<Page>; PAGES] = [const { OnceLock::new() }; PAGES];
        let page = KNOWN[c as usize / PAGE].get_or_init(|| (0..PAGE).map(|_| OnceLock::new()).collect());
        page[c as usize % PAGE].get_or_init(|| Self::new(c))
    }

    fn new(c: char) -> Self {
        let category = CodePointMapData::<GeneralCategory>::new().get(c);
        let readings = readings::of(c);
        Self {
            script: CodePointMapData::<Script>::new().get(c),
            category,
            idna2008: allowed_by_idna2008(c, category),
            recommended: c.identifier_allowed(),
            plain: readings::plain(&readings),
            readings,
            twin: readings::twin(c),
        }
    }

    pub fn is_mark(&self) -> bool {
        GeneralCategoryGroup::Mark.contains(self.category)
    }

    pub fn is_digit(&self) -> bool {
        self.category == GeneralCategory::DecimalNumber
    }

    pub fn is_kana(&self) -> bool {
        matches!(self.script, Script::Hiragana | Script::Katakana)
    }

    pub fn is_japanese(&self) -> bool {
        self.is_kana() || self.script == Script::Han
    }

    /// The script, unless the character is used with many, as digits and accents are.
    pub fn own_script(&self) -> Option<Script> {
        match self.script {
            Script::Common | Script::Inherited => None,
            script => Some(script),
        }
    }
}

/// RFC 5892, for a character that UTS #46 leaves as it is.
fn allowed_by_idna2008(c: char, category: GeneralCategory) -> bool {
    match c as u32 {
        0x6FD | 0x6FE | 0xF0B | 0x3007 => true,
        0x640 | 0x7FA | 0x302E | 0x302F | 0x3031..=0x3035 | 0x303B => false,
        // Marks for symbols, musical notation, and jamo that are not part of a syllable.
        0x20D0..=0x20FF | 0x1D100..=0x1D24F | 0x1100..=0x11FF | 0xA960..=0xA97F | 0xD7B0..=0xD7FF => false,
        _ => {
            use GeneralCategory::{DecimalNumber, NonspacingMark, SpacingMark};
            GeneralCategoryGroup::Letter.contains(category)
                || matches!(category, DecimalNumber | NonspacingMark | SpacingMark)
        }
    }
}

/// The ASCII character that another one can be taken for.
pub fn passes_for(c: char) -> Option<char> {
    Letter::of(c).twin
}

pub(super) fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200C}' | '\u{200D}')
}
