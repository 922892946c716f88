//! The functions of each language's own library, and the syntax to combine them with.

use super::Substitution;
use crate::charset::Charset;
use crate::percent::Mode;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
pub enum Language {
    JavaScript,
    Java,
    Python,
    #[strum(serialize = "PHP")]
    Php,
    Go,
    #[strum(serialize = "C#")]
    CSharp,
}

/// The bytes that are to be escaped.
#[derive(Clone, Copy, Debug)]
pub(super) struct Source {
    pub charset: Charset,
    /// Whether a character outside ASCII has a byte inside it, as 똠 has in CP949.
    pub has_ascii_trail_byte: bool,
}

impl Source {
    fn is_utf8(self) -> bool {
        self.charset == Charset::UTF_8
    }

    /// The Windows code page that a browser means by this charset, where other programs mean a smaller table.
    fn code_page(self) -> Option<u16> {
        match self.charset.name() {
            "EUC-KR" => Some(949),
            "Shift_JIS" => Some(932),
            "GBK" => Some(936),
            "Big5" => Some(950),
            "windows-874" => Some(874),
            _ => None,
        }
    }

    /// The charset's name in a language that writes a code page with this prefix.
    fn name(self, prefix: &str) -> String {
        self.code_page().map_or_else(|| self.charset.name().to_owned(), |number| format!("{prefix}{number}"))
    }
}

/// A call, and the mode whose result it gives.
pub(super) struct Function {
    pub mode: Mode,
    pub call: String,
}

impl Language {
    pub(super) fn functions(self, source: Source) -> Vec<Function> {
        let calls = match self {
            Self::JavaScript => javascript(source),
            Self::Java => java(source),
            Self::Python => python(source),
            Self::Php => php(source),
            Self::Go => go(source),
            Self::CSharp => c_sharp(source),
        };
        calls.into_iter().map(|(mode, call)| Function { mode, call }).collect()
    }

    /// The call with each substitution made in its result.
    pub(super) fn substituting(self, mut call: String, mut substitutions: Vec<Substitution>) -> String {
        if self == Self::Python {
            // `quote` can be told which characters to leave.
            let is_left = |(old, new): &mut Substitution| old.starts_with('%') && old != "%20" && new.len() == 1;
            let safe: String = substitutions.extract_if(.., is_left).map(|(_, new)| new).collect();
            call = call.replace(PYTHON_SAFE, &format!("safe=\"{safe}\""));
        }
        if substitutions.is_empty() {
            return call;
        }
        let each = |separator: &str, write: fn(&str, &str) -> String| {
            substitutions.iter().map(|(old, new)| write(old, new)).collect::<Vec<_>>().join(separator)
        };
        match self {
            Self::JavaScript => call + &each("", |old, new| format!(r#".replaceAll("{old}", "{new}")"#)),
            Self::Java | Self::Python => call + &each("", |old, new| format!(r#".replace("{old}", "{new}")"#)),
            Self::CSharp => call + &each("", |old, new| format!(r#".Replace("{old}", "{new}")"#)),
            Self::Php => format!("strtr({call}, [{}])", each(", ", |old, new| format!(r#""{old}" => "{new}""#))),
            Self::Go => {
                format!(
                    "strings.NewReplacer({}).Replace({call})",
                    each(", ", |old, new| format!(r#""{old}", "{new}""#))
                )
            }
        }
    }

    pub(super) fn prefixing(self, prefix: &str, expression: &str) -> String {
        let operator = if self == Self::Php { '.' } else { '+' };
        format!("\"{prefix}\" {operator} {expression}")
    }

    /// The whole line. That is the expression itself, but for Go's encoders, which return two values.
    pub(super) fn line(self, source: Source, expression: String) -> String {
        if self != Self::Go || source.is_utf8() {
            return expression;
        }
        let charset = source.charset;
        format!(
            r#"charset, _ := htmlindex.Get("{charset}"); raw, err := charset.NewEncoder().String(text); encoded := {expression}"#
        )
    }
}

type Calls = Vec<(Mode, String)>;

/// JavaScript can write no charset but UTF-8.
fn javascript(source: Source) -> Calls {
    let every_byte = r#"Array.from(new TextEncoder().encode(text), (b) => "%" + b.toString(16).toUpperCase().padStart(2, "0")).join("")"#;
    let calls = [
        (Mode::Component, "encodeURIComponent(text)"),
        (Mode::Uri, "encodeURI(text)"),
        (Mode::Form, r#"new URLSearchParams({ "": text }).toString().slice(1)"#),
        (Mode::JsEscape, "escape(text)"),
        (Mode::All, every_byte),
    ];
    if source.is_utf8() { calls.map(|(mode, call)| (mode, call.to_owned())).into() } else { Vec::new() }
}

fn java(source: Source) -> Calls {
    let charset = if source.is_utf8() {
        "StandardCharsets.UTF_8".into()
    } else {
        format!(r#"Charset.forName("{}")"#, source.name("MS"))
    };
    // URLEncoder escapes every byte of a character, even one that is a letter. In Latin-1 it sees each byte alone.
    let arguments = if source.has_ascii_trail_byte {
        format!("new String(text.getBytes({charset}), StandardCharsets.ISO_8859_1), StandardCharsets.ISO_8859_1")
    } else {
        format!("text, {charset}")
    };
    vec![
        (Mode::Form, format!("URLEncoder.encode({arguments})")),
        (Mode::All, format!(r#"HexFormat.of().withPrefix("%").withUpperCase().formatHex(text.getBytes({charset}))"#)),
    ]
}

const PYTHON_SAFE: &str = r#"safe="""#;

fn python(source: Source) -> Calls {
    let encoding = if source.is_utf8() { String::new() } else { format!(r#"encoding="{}""#, source.name("cp")) };
    let more = if source.is_utf8() { String::new() } else { format!(", {encoding}") };
    vec![
        (Mode::Rfc3986, format!("urllib.parse.quote(text, {PYTHON_SAFE}{more})")),
        (Mode::QuotePlus, format!("urllib.parse.quote_plus(text, {PYTHON_SAFE}{more})")),
        (Mode::All, format!(r#""".join(f"%{{b:02X}}" for b in text.encode({encoding}))"#)),
    ]
}

fn php(source: Source) -> Calls {
    let text =
        if source.is_utf8() { "$text".into() } else { format!(r#"iconv("UTF-8", "{}", $text)"#, source.name("CP")) };
    vec![
        (Mode::Rfc3986, format!("rawurlencode({text})")),
        (Mode::PhpUrlencode, format!("urlencode({text})")),
        (Mode::All, format!("strtoupper(preg_replace('/../', '%$0', bin2hex({text})))")),
    ]
}

fn go(source: Source) -> Calls {
    // Go writes some common ideographs with the rarer of their two codes in Big5.
    if source.charset.name() == "Big5" {
        return Vec::new();
    }
    let text = if source.is_utf8() { "text" } else { "raw" };
    vec![
        (Mode::QuotePlus, format!("url.QueryEscape({text})")),
        (Mode::GoPathEscape, format!("url.PathEscape({text})")),
        (Mode::All, format!(r#"regexp.MustCompile("..").ReplaceAllString(fmt.Sprintf("%X", {text}), "%$0")"#)),
    ]
}

fn c_sharp(source: Source) -> Calls {
    let every_byte = |encoding: &str| format!(r#"string.Concat({encoding}.GetBytes(text).Select(b => $"%{{b:X2}}"))"#);
    if source.is_utf8() {
        return vec![
            (Mode::Rfc3986, "Uri.EscapeDataString(text)".into()),
            (Mode::DotnetWebUtility, "WebUtility.UrlEncode(text)".into()),
            (Mode::DotnetHttpUtility, "HttpUtility.UrlEncode(text)".into()),
            (Mode::All, every_byte("Encoding.UTF8")),
        ];
    }
    let name = source.code_page().map_or_else(|| format!("\"{}\"", source.charset), |number| number.to_string());
    let encoding = format!("CodePagesEncodingProvider.Instance.GetEncoding({name})");
    let lower_case = format!("HttpUtility.UrlEncode(text, {encoding})");
    vec![
        (Mode::DotnetWebUtility, format!(r#"Regex.Replace({lower_case}, "%..", m => m.Value.ToUpperInvariant())"#)),
        (Mode::DotnetHttpUtility, lower_case),
        (Mode::All, every_byte(&encoding)),
    ]
}
