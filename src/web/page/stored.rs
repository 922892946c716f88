//! The two formats that outlive a visit: saved settings and share links. Both are `name=value`
//! pairs that end with the format's version, so that one which was cut off is noticed.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use strum::VariantArray;

use super::Theme;
use crate::i18n::Lang;
use crate::web::settings::{Key, Settings};
use crate::web::tabs::Tab;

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

impl Saved {
    pub fn write(&self) -> String {
        let choices = [("lang", self.lang.map(<&str>::from)), ("theme", self.theme.map(<&str>::from))];
        let choices = choices.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?)));
        let options = Tab::VARIANTS.iter().zip(&self.options).flat_map(|(tab, settings)| {
            settings.iter().map(move |(key, value)| (format!("{}.{}", tab.route(), key.name()), value))
        });
        write_pairs(choices.chain(options))
    }

    /// Whatever cannot be read takes its default.
    pub fn read(text: &str) -> Self {
        let mut saved = Self::default();
        for (name, value) in read_pairs(text).unwrap_or_default() {
            match name.split_once('.').map(|(tab, key)| (tab.parse::<Tab>(), key.parse())) {
                Some((Ok(tab), Ok(key))) => saved.options[tab as usize].set(key, &value),
                _ if name == "lang" => saved.lang = value.parse().ok(),
                _ if name == "theme" => saved.theme = value.parse().ok(),
                _ => {}
            }
        }
        saved
    }
}

/// What a share link holds after `#tab?`.
#[derive(Debug, PartialEq)]
pub struct Shared {
    pub text: String,
    pub settings: Vec<(Key, String)>,
}

impl Shared {
    pub fn write(&self) -> String {
        let settings = self.settings.iter().map(|(key, value)| (key.name(), value.as_str()));
        write_pairs(settings.chain([("text", self.text.as_str())]))
    }

    pub fn read(query: &str) -> Result<Self, Unreadable> {
        let pairs = read_pairs(query)?;
        let text = pairs.iter().find(|(name, _)| *name == "text").ok_or(Unreadable::Damaged)?.1.clone();
        let settings = pairs.into_iter().filter_map(|(name, value)| Some((name.parse().ok()?, value)));
        Ok(Self { text, settings: settings.collect() })
    }
}

fn write_pairs<'a>(pairs: impl Iterator<Item = (impl AsRef<str>, &'a str)>) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');
    let pairs = pairs.map(|(name, value)| format!("{}={}&", name.as_ref(), utf8_percent_encode(value, ESCAPED)));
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

    // Users hold strings like these two. They must open in every later release.
    const LINK_V1: &str = "mode=form&charset=EUC-KR&each-line=on&text=%EC%95%88%20%26%0Av%3D2&v=1";
    const SAVED_V1: &str = "lang=ko&theme=dark&encode.mode=uri&decode.plus=space&v=1";

    #[test]
    fn version_1_links_open() {
        let settings = [(Key::Mode, "form"), (Key::Charset, "EUC-KR"), (Key::EachLine, "on")];
        let shared =
            Shared { text: "안 &\nv=2".into(), settings: settings.map(|(key, value)| (key, value.into())).into() };
        assert_eq!(shared.write(), LINK_V1);
        assert_eq!(Shared::read(LINK_V1), Ok(shared));
    }

    #[test]
    fn version_1_settings_open() {
        let saved = Saved::read(SAVED_V1);
        assert_eq!((saved.lang, saved.theme), (Some(Lang::Ko), Some(Theme::Dark)));
        assert_eq!(saved.options[Tab::Decode as usize].text(Key::Plus), "space");
        assert_eq!(saved.write(), SAVED_V1);
    }

    #[test]
    fn damage_is_noticed() {
        for end in 0..LINK_V1.len() {
            assert_eq!(Shared::read(&LINK_V1[..end]), Err(Unreadable::Damaged));
        }
        assert_eq!(Shared::read("text=%EC%9&v=1"), Err(Unreadable::Damaged));
        assert_eq!(Shared::read("text=a%2&v=1"), Err(Unreadable::Damaged));
        assert_eq!(Shared::read("text=a&v=2"), Err(Unreadable::TooNew));
        assert_eq!(Saved::read("{not ours}"), Saved::default());
    }
}
