//! The two formats that outlive a visit: saved settings and share links. Both are `name=value`
//! pairs that end with the format's version, so that one which was cut off is noticed.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use strum::VariantArray;

use super::{Setting, Settings, Tab, Theme};
use crate::i18n::Lang;

const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    TooNew,
}

/// What is remembered between visits. It never holds input.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Saved {
    pub lang: Option<Lang>,
    pub theme: Option<Theme>,
    pub options: [Settings; Tab::VARIANTS.len()],
}

/// One thing that the user chose, to be remembered.
#[derive(Clone, Debug, PartialEq)]
pub enum Preference {
    Lang(Lang),
    Theme(Theme),
    Option(Tab, Setting),
}

impl Saved {
    pub fn set(&mut self, preference: Preference) {
        match preference {
            Preference::Lang(lang) => self.lang = Some(lang),
            Preference::Theme(theme) => self.theme = Some(theme),
            Preference::Option(tab, setting) => self.options[tab as usize].set(setting),
        }
    }

    pub fn write(&self) -> String {
        let mut pairs = Vec::new();
        pairs.extend(self.lang.map(|lang| ("lang".to_owned(), <&str>::from(lang).to_owned())));
        pairs.extend(self.theme.map(|theme| ("theme".to_owned(), <&str>::from(theme).to_owned())));
        for (&tab, settings) in Tab::VARIANTS.iter().zip(&self.options) {
            for setting in settings.changed(tab) {
                pairs.push((format!("{}.{}", tab.route(), setting.name()), setting.to_stored()));
            }
        }
        write_pairs(pairs)
    }

    /// Whatever cannot be read takes its default.
    pub fn read(text: &str) -> Self {
        let preference = |(name, value): (&str, String)| match name {
            "lang" => value.parse().ok().map(Preference::Lang),
            "theme" => value.parse().ok().map(Preference::Theme),
            _ => {
                let (route, name) = name.split_once('.')?;
                let tab = route.parse().ok()?;
                Some(Preference::Option(tab, Settings::default().named(tab, name)?.with_stored(&value)?))
            }
        };
        let mut saved = Self::default();
        for preference in read_pairs(text).unwrap_or_default().into_iter().filter_map(preference) {
            saved.set(preference);
        }
        saved
    }
}

/// What a share link holds after `#tab?`.
#[derive(Debug, PartialEq)]
pub struct Shared {
    pub text: String,
    pub settings: Settings,
    /// Whether the link has an option with a value that cannot be read, which keeps its default.
    pub has_unread_option: bool,
}

impl Shared {
    pub fn write(tab: Tab, settings: &Settings, text: String) -> String {
        let options = settings.changed(tab).into_iter().map(|setting| (setting.name().to_owned(), setting.to_stored()));
        write_pairs(options.chain([("text".to_owned(), text)]).collect())
    }

    pub fn read(tab: Tab, query: &str) -> Result<Self, Unreadable> {
        let mut text = None;
        let mut settings = Settings::default();
        let mut has_unread_option = false;
        for (name, value) in read_pairs(query)? {
            if name == "text" {
                text = Some(value);
            } else if let Some(setting) = settings.named(tab, name).and_then(|option| option.with_stored(&value)) {
                settings.set(setting);
            } else {
                has_unread_option = true;
            }
        }
        Ok(Self { text: text.ok_or(Unreadable::Damaged)?, settings, has_unread_option })
    }
}

fn write_pairs(pairs: Vec<(String, String)>) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');
    let pairs = pairs.iter().map(|(name, value)| format!("{name}={}&", utf8_percent_encode(value, ESCAPED)));
    pairs.chain([format!("v={VERSION}")]).collect()
}

fn read_pairs(text: &str) -> Result<Vec<(&str, String)>, Unreadable> {
    let pairs = text.split('&').map(|pair| {
        let (name, value) = pair.split_once('=')?;
        let has_stray_percent = value.match_indices('%').any(|(at, _)| crate::percent::escape_at(value, at).is_none());
        Some((name, percent_decode_str(value).decode_utf8().ok().filter(|_| !has_stray_percent)?.into_owned()))
    });
    let mut pairs: Vec<_> = pairs.collect::<Option<_>>().ok_or(Unreadable::Damaged)?;
    match pairs.pop().and_then(|(name, version)| version.parse::<u32>().ok().filter(|_| name == "v")) {
        Some(VERSION) => Ok(pairs),
        Some(version) if version > VERSION => Err(Unreadable::TooNew),
        _ => Err(Unreadable::Damaged),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::charset::Charset;
    use crate::percent::{Encode, Mode, Plus};

    // Users hold strings like these two. They must open in every later release.
    const LINK_V1: &str = "mode=form&charset=EUC-KR&each-line=on&text=%EC%95%88%20%26%0Av%3D2&v=1";
    const SAVED_V1: &str = "lang=ko&theme=dark&encode.mode=uri&decode.plus=space&v=1";

    #[test]
    fn version_1_links_open() {
        let encode = Encode::default().mode(Mode::Form).charset(Charset::EUC_KR).each_line(true);
        let settings = Settings { encode, ..Settings::default() };
        let shared = Shared { text: "안 &\nv=2".into(), settings, has_unread_option: false };
        assert_eq!(Shared::write(Tab::Encode, &shared.settings, shared.text.clone()), LINK_V1);
        assert_eq!(Shared::read(Tab::Encode, LINK_V1), Ok(shared));
    }

    #[test]
    fn every_option_of_version_1_comes_through() {
        let links = [
            (
                Tab::Encode,
                "mode=js-escape&charset=Shift%5FJIS&keep-escapes=on&newline=crlf&each-line=on&all-modes=on&expected=a%2B",
            ),
            (Tab::Decode, "charset=auto&plus=space&repeat=on&lenient=on"),
            (Tab::Url, "base=https%3A%2F%2Fa%2Eexample&strict=on"),
            (Tab::Domain, "to=unicode&compare-with=a%2Ekr&flagged-only=on&selected=1"),
            (Tab::Repair, "all-escapes=on&join-jamo=on&restore-parameters=on&selected=0&choices=0%3A2%2C5%3A1"),
            (Tab::Repair, "to=EUC-KR&choices=20%2EB155%2E0%3AC548"),
            (Tab::Chars, "charset=EUC-KR&compare-with=%20b&chunk-size=8&selected=3"),
        ];
        for (tab, options) in links {
            let link = format!("{options}&text=a&v=1");
            let Shared { text, settings, has_unread_option } = Shared::read(tab, &link).unwrap();
            assert_eq!((Shared::write(tab, &settings, text), has_unread_option), (link, false));
        }
    }

    #[test]
    fn a_misspelt_option_is_noticed() {
        for link in ["mode=fomr&text=a&v=1", "mdoe=form&text=a&v=1"] {
            assert!(Shared::read(Tab::Encode, link).unwrap().has_unread_option);
        }
    }

    #[test]
    fn version_1_settings_open() {
        let saved = Saved::read(SAVED_V1);
        assert_eq!((saved.lang, saved.theme), (Some(Lang::Ko), Some(Theme::Dark)));
        assert_eq!(saved.options[Tab::Decode as usize].decode.plus, Plus::Space);
        assert_eq!(saved.write(), SAVED_V1);
    }

    #[test]
    fn damage_is_noticed() {
        for end in 0..LINK_V1.len() {
            assert_eq!(Shared::read(Tab::Encode, &LINK_V1[..end]), Err(Unreadable::Damaged));
        }
        assert_eq!(Shared::read(Tab::Encode, "text=%EC%9&v=1"), Err(Unreadable::Damaged));
        assert_eq!(Shared::read(Tab::Encode, "text=a%2&v=1"), Err(Unreadable::Damaged));
        assert_eq!(Shared::read(Tab::Encode, "text=a&v=2"), Err(Unreadable::TooNew));
        assert_eq!(Saved::read("{not ours}"), Saved::default());
    }
}
