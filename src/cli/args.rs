//! The subcommands and their options.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use crate::chars::Chars;
use crate::charset::Charset;
use crate::domain::Domain;
use crate::i18n::Lang;
use crate::links::Links;
use crate::percent::{Decode, Encode};
use crate::repair::Repair;
use crate::url::Task;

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
  urlens links < notice.eml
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
        #[command(flatten)]
        options: Encode,
        #[command(flatten)]
        common: Common,
    },
    /// Undo percent-encoding, and say where it is damaged
    #[command(after_help = "Examples:
  urlens decode %EC%95%88%EB%85%95
  urlens decode --charset auto --lenient --file access.log.gz")]
    Decode {
        #[command(flatten)]
        options: Decode,
        #[command(flatten)]
        common: Common,
    },
    /// Take a link apart, and print what a browser would send
    #[command(after_help = "Examples:
  urlens url 'Example.com/한글/../a b'           https://example.com/a%20b
  urlens url --base https://example.com/a/b ../c
  urlens url --get param:q < access.log
  urlens url --clean --set page=2 'https://example.com/?page=1&utm_source=mail'
  urlens url --compare https://app.example/cb https://www.app.example/cb/
  urlens url --json 'https://example.com/s?q=%B3%AF%BE%BE' | jq .params")]
    Url {
        #[command(flatten)]
        options: Task,
        #[command(flatten)]
        common: Common,
    },
    /// Find every link in a text, a log or a raw mail, and print where each lands
    #[command(
        mut_arg("text", |text| text.help("The input. Without it, stdin or --file is read")),
        mut_arg("json", |json| json.help("Print a JSON report for each link, a line each")),
        mut_arg("whole", |whole| whole.hide(true)),
        after_help = "Examples:
  urlens links --file notice.eml
  urlens links --defang 'see https://a.example/x'   hxxps[://]a[.]example/x
  urlens links --clean < access.log | sort | uniq -c"
    )]
    Links {
        #[command(flatten)]
        options: Links,
        #[command(flatten)]
        common: Common,
    },
    /// Convert a domain name to or from its xn-- form, and warn of look-alikes
    #[command(after_help = "Examples:
  urlens domain 한국어.com                      xn--3e0bk47br7k.com
  urlens domain https://xn--bcher-kva.example/  bücher.example
  urlens domain --to ascii --compare example.com < names.txt")]
    Domain {
        #[command(flatten)]
        options: Domain,
        #[command(flatten)]
        common: Common,
    },
    /// Count the characters of a text, list them, and find those that cannot be seen or stored
    #[command(after_help = "Examples:
  urlens chars '🦆'
  urlens chars --charset euc-kr < names.txt")]
    Chars {
        #[command(flatten)]
        options: Chars,
        #[command(flatten)]
        common: Common,
    },
    /// Get garbled or escaped text back, and say what broke it
    #[command(after_help = "Examples:
  urlens repair '¾È³çÇÏ¼¼¿ä'                    안녕하세요
  urlens repair --guess '?덈뀞?섏꽭??'          안녕하세요
  urlens repair --whole --file euc-kr.csv --output utf-8.csv
  urlens repair --whole --bom --file list.csv --output for-excel.csv
  urlens repair --file old.zip --output new.zip")]
    Repair {
        #[command(flatten)]
        options: Repair,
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
    #[arg(long, ignore_case = true)]
    pub lang: Option<Lang>,
    /// Take all the input as one text, and keep every byte
    #[arg(long)]
    pub whole: bool,
    /// Read this file instead of stdin
    #[arg(long, value_name = "PATH")]
    pub file: Option<PathBuf>,
    /// The charset of the input's bytes [default: detected]
    #[arg(long, value_name = "CHARSET", value_parser = Charset::of_file)]
    pub from: Option<Charset>,
    /// Write to this file instead of stdout. It may be the input
    #[arg(long, value_name = "PATH")]
    pub output: Option<PathBuf>,
}

impl Common {
    pub fn lang(&self) -> Lang {
        self.lang.unwrap_or_else(lang_of_locale)
    }
}

fn lang_of_locale() -> Lang {
    let mut locales = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
    // Windows sets none of these, so there the system is asked.
    let locale = locales.find(|locale| !locale.is_empty()).or_else(sys_locale::get_locale);
    Lang::for_locale(&locale.unwrap_or_default())
}
