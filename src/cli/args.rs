//! The subcommands and their options.

use std::ffi::OsString;
use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use strum::VariantNames;

use crate::charset::Charset;
use crate::domain::{Form, comparable};
use crate::i18n::Lang;
use crate::percent::{CharsetChoice, Mode, Newline, Plus};

/// Converts URLs, domain names and broken text, and says what is wrong with them.
///
/// Without TEXT a subcommand is a filter that gives one result for each line. Results go to stdout
/// and findings to stderr. The exit status is 1 if any finding is an error, and 2 for wrong usage.
#[derive(Parser)]
#[command(
    name = "urlens",
    version,
    after_help = "Examples:
  urlens encode '안녕 & bye'
  urlens decode --charset auto < access.log
  urlens url 'https://example.com/s?q=%B3%AF%BE%BE' --json
  urlens domain xn--80ak6aa92e.com
  urlens repair '¾È³çÇÏ¼¼¿ä'
  urlens chars '👨‍👩‍👧‍👦'"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Percent-encode text
    #[command(after_help = "Examples:
  urlens encode 'a&b=c'
  urlens encode --mode form --charset euc-kr '안 녕'")]
    Encode {
        /// Which characters are escaped
        #[arg(long, default_value = "component", value_parser = one_of::<Mode>(), ignore_case = true)]
        mode: Mode,
        /// The charset of the escaped bytes
        #[arg(long, default_value = "utf-8")]
        charset: Charset,
        /// Leave each %XX as it is
        #[arg(long)]
        keep_escapes: bool,
        /// Convert line ends first
        #[arg(long, value_parser = one_of::<Newline>(), ignore_case = true)]
        newline: Option<Newline>,
        #[command(flatten)]
        common: Common,
    },
    /// Undo percent-encoding, and say where it is damaged
    #[command(after_help = "Examples:
  urlens decode %EC%95%88%EB%85%95
  urlens decode --charset auto --lenient < access.log")]
    Decode {
        /// The charset of the escaped bytes, or `auto` to judge each value
        #[arg(long, default_value = "utf-8")]
        charset: CharsetChoice,
        /// What + stands for
        #[arg(long, default_value = "keep", value_parser = one_of::<Plus>(), ignore_case = true)]
        plus: Plus,
        /// Decode every layer, up to 16
        #[arg(long)]
        repeat: bool,
        /// Leave faulty escapes as typed, with a warning instead of an error
        #[arg(long)]
        lenient: bool,
        #[command(flatten)]
        common: Common,
    },
    /// Take a link apart, and print what a browser would send
    #[command(after_help = "Examples:
  urlens url 'Example.com/한글/../a b'           https://example.com/a%20b
  urlens url --base https://example.com/a/b ../c
  urlens url --json 'https://example.com/s?q=%B3%AF%BE%BE' | jq .params")]
    Url {
        /// The URL that a relative one is resolved against
        #[arg(long, value_name = "URL")]
        base: Option<String>,
        /// Assume nothing: exactly the URL Standard's parser
        #[arg(long)]
        strict: bool,
        #[command(flatten)]
        common: Common,
    },
    /// Convert a domain name to or from its xn-- form, and warn of look-alikes
    #[command(after_help = "Examples:
  urlens domain 한국어.com                      xn--3e0bk47br7k.com
  urlens domain https://xn--bcher-kva.example/  bücher.example
  urlens domain --to ascii --compare example.com < names.txt")]
    Domain {
        /// The form to print [default: the one that the input is not in]
        #[arg(long, value_parser = one_of::<Form>(), ignore_case = true)]
        to: Option<Form>,
        /// Warn of look-alikes of this name too
        #[arg(long, value_name = "NAME", value_parser = valid_name)]
        compare: Option<String>,
        #[command(flatten)]
        common: Common,
    },
    /// Count the characters of a text, list them, and find those that cannot be seen or stored
    #[command(after_help = "Examples:
  urlens chars '🦆'
  urlens chars --charset euc-kr < names.txt")]
    Chars {
        /// A legacy charset that the text is to be stored in
        #[arg(long)]
        charset: Option<Charset>,
        #[command(flatten)]
        common: Common,
    },
    /// Get garbled or escaped text back, and say what broke it
    #[command(after_help = "Examples:
  urlens repair '¾È³çÇÏ¼¼¿ä'                    안녕하세요
  urlens repair --guess '?덈뀞?섏꽭??'          안녕하세요
  urlens repair --whole --file euc-kr.csv > utf-8.csv")]
    Repair {
        /// Write the likeliest character for each lost one, instead of U+FFFD
        #[arg(long)]
        guess: bool,
        /// Also undo escapes of ASCII, such as %26, \u0022 and &lt;
        #[arg(long)]
        all_escapes: bool,
        /// Join loose Hangul letters into syllables
        #[arg(long)]
        join_jamo: bool,
        /// Put back URL parameters that HTML read as signs, such as ®ion=
        #[arg(long)]
        restore_parameters: bool,
        #[command(flatten)]
        common: Common,
    },
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(urlens completions bash)")]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Common {
    /// The input. Without it, each line of stdin or of --file is one
    #[arg(conflicts_with = "file")]
    pub text: Option<OsString>,
    /// Print one JSON report a line
    #[arg(long)]
    pub json: bool,
    /// The language of the findings [default: the locale's]
    #[arg(long, value_parser = one_of::<Lang>(), ignore_case = true)]
    pub lang: Option<Lang>,
    /// Take all the input as one text, and keep every byte
    #[arg(long)]
    pub whole: bool,
    /// Read this file instead of stdin
    #[arg(long, value_name = "PATH")]
    pub file: Option<PathBuf>,
}

fn valid_name(text: &str) -> Result<String, &'static str> {
    comparable(text).ok_or("not a valid domain name")
}

/// Parses an enum, and lets help and completions list its names.
fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse())
}
