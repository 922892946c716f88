//! Runs a subcommand: on its argument, on all of its input at once, or on each line of that.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::ExitCode;

use same_file::Handle;

use super::args::Common;
use super::converter::{Converter, Format};
use super::destination::Destination;
use super::pipe::Pipe;
use super::printer::{Printer, tell};
use super::printout::message;
use super::{filter, naming};
use crate::charset::Charset;
use crate::files::Saver;
use crate::i18n::{Describe, Lang, cli, repair};
use crate::input::{self, Blocks, Framing, Issue, Reader, Remark, Stop};
use crate::run::Tables;
use crate::text::Severity;
use crate::tool::Tool;

/// What follows the plain result of a whole text.
pub enum Ending<T> {
    /// Nothing under `--whole`, since the result is the input itself, converted.
    AsTheInput,
    LineEnd,
    /// A line end and, for a TEXT argument, this table.
    Table(fn(&T, &str, Lang) -> String),
}

/// A `saver` makes the bytes of the results, which are plain UTF-8 without one.
pub fn run<T: Tool<Issue: Describe> + Sync>(
    tool: &T,
    ending: Ending<T>,
    saver: Option<Saver>,
    common: &Common,
) -> io::Result<ExitCode> {
    let tool = &if common.text.is_some() { tool.clone() } else { tool.clone().for_a_file() };
    let lang = common.lang();
    let can_lack_characters = saver.as_ref().is_some_and(|saver| saver.saving.charset.is_legacy());
    let destination = Destination::open(common.output.as_deref(), saver)?;
    let keeps_ending =
        if common.whole { matches!(ending, Ending::AsTheInput) } else { T::KEEPS_LINE_ENDS && common.text.is_none() };
    let format = Format { lang, json: common.json, ends_lines: !keeps_ending || destination.is_terminal() };
    let mut subcommand = Subcommand { tool, ending, common, format, printer: Printer::new(destination, lang) };

    let is_refused = match subcommand.convert() {
        Ok(()) => false,
        Err(Failure::Read(Stop::Refused(issue))) => {
            let mut converter = Converter::new(tool, format);
            converter.refuse(issue);
            subcommand.printer.print(&mut converter.printout)?;
            true
        }
        Err(Failure::Read(Stop::Io(error))) => {
            let name = common.file.as_deref().unwrap_or(Path::new("stdin"));
            return Err(naming(name.display())(error));
        }
        Err(Failure::Read(Stop::Missing(missing))) => unreachable!("every table is embedded: {missing:?}"),
        Err(Failure::Write(error)) => return Err(error),
    };

    let (mut destination, has_error) = subcommand.printer.finish();
    if !is_refused && let Some((old, new)) = destination.finish_text()? {
        let sentence = repair::files::declaration_corrected(lang, &old, new);
        tell(&(message(lang, Severity::Note, "declaration-corrected", &sentence) + "\n"));
    }
    // In both cases, lines without an answer would be gone.
    if has_error && overwrites_input(common) {
        tell(&format!("urlens: {}\n", cli::INPUT_KEPT.of(lang)));
    } else if has_error && can_lack_characters && common.output.is_some() {
        tell(&format!("urlens: {}\n", cli::NOT_WRITTEN.of(lang)));
    } else if !is_refused {
        destination.commit()?;
    }
    Ok(ExitCode::from(u8::from(has_error)))
}

/// Why a subcommand did not get to the end of its input.
pub enum Failure {
    Read(Stop),
    Write(io::Error),
}

impl From<Stop> for Failure {
    fn from(stop: Stop) -> Self {
        Self::Read(stop)
    }
}

struct Subcommand<'a, T: Tool> {
    tool: &'a T,
    ending: Ending<T>,
    common: &'a Common,
    format: Format,
    printer: Printer<T::Issue>,
}

impl<T: Tool<Issue: Describe> + Sync> Subcommand<'_, T> {
    fn convert(&mut self) -> Result<(), Failure> {
        let Common { text, file, whole, from, .. } = self.common;
        if let Some(text) = text {
            // An argument that is valid Unicode was typed or pasted as text, and has no charset to detect.
            let from = from.or(text.to_str().map(|_| Charset::UTF_8));
            return self.convert_whole(Reader::open(text.as_encoded_bytes(), from, Tables::embedded())?);
        }
        let bytes = match file {
            Some(path) => Pipe::new(open(path, *whole)?, !path.is_file()),
            None => Pipe::new(io::stdin(), !is_stdin_a_file()),
        };
        let reader = Reader::open(bytes, *from, Tables::embedded())?;
        if *whole {
            self.convert_whole(reader)
        } else {
            filter::run(
                self.tool,
                self.format,
                Blocks::new(reader, Pipe::has_more, self.tool.folding()),
                &mut self.printer,
            )
        }
    }

    fn convert_whole(&mut self, reader: Reader<impl Read>) -> Result<(), Failure> {
        let argument = self.common.text.as_deref();
        let framing = if T::TAKES_LISTS && argument.is_none() { Framing::List } else { Framing::Exact };
        let mut buffer = Vec::new();
        let mut input = reader.whole(framing, &mut buffer)?;
        if argument.is_some_and(|name| Path::new(name).is_file()) {
            input.remarks.insert(0, Remark::new(0..0, Issue::NamesAFile));
        }

        let mut converter = Converter::new(self.tool, self.format);
        converter.text(&input);
        if let Ending::Table(table) = self.ending
            && argument.is_some()
            && !input.text.is_empty()
            && !self.format.json
        {
            converter.printout.results += &table(self.tool, &input.text, self.format.lang);
        }
        self.printer.print(&mut converter.printout).map_err(Failure::Write)
    }
}

/// A file that is to be one text is refused before it is read, if it is too large for that.
fn open(path: &Path, is_one_text: bool) -> Result<File, Stop> {
    let file = File::open(path)?;
    if is_one_text {
        input::check_size(file.metadata()?.len())?;
    }
    Ok(file)
}

fn is_stdin_a_file() -> bool {
    Handle::stdin().and_then(|stdin| stdin.as_file().metadata()).is_ok_and(|metadata| metadata.is_file())
}

fn overwrites_input(Common { text, file, output, .. }: &Common) -> bool {
    // Opening a named pipe to compare it could wait for ever.
    let handle =
        |path: &Path| fs::metadata(path).ok().filter(fs::Metadata::is_file).and_then(|_| Handle::from_path(path).ok());
    let Some(output) = output.as_deref().and_then(handle) else { return false };
    let input = match (text, file) {
        (Some(_), _) => None,
        (None, Some(path)) => handle(path),
        (None, None) => Handle::stdin().ok(),
    };
    input == Some(output)
}
