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
    let keeps_ending =
        if common.whole { matches!(ending, Ending::AsTheInput) } else { T::KEEPS_LINE_ENDS && common.text.is_none() };
    run_with(tool, keeps_ending, saver, common, |format, printer| {
        Subcommand { tool, ending, common, format, printer }.convert()
    })
}

/// Opens the destination, lets `convert` print to it, and closes it as the outcome demands.
pub fn run_with<T: Tool<Issue: Describe>>(
    tool: &T,
    keeps_ending: bool,
    saver: Option<Saver>,
    common: &Common,
    convert: impl FnOnce(Format, &mut Printer<T::Issue>) -> Result<(), Failure>,
) -> io::Result<ExitCode> {
    let lang = common.lang();
    let can_lack_characters = saver.as_ref().is_some_and(|saver| saver.saving.charset.is_legacy());
    let destination = Destination::open(common.output.as_deref(), saver)?;
    let format = Format { lang, json: common.json, ends_lines: !keeps_ending || destination.is_terminal() };
    let mut printer = Printer::new(destination, lang);

    let is_refused = match convert(format, &mut printer) {
        Ok(()) => false,
        Err(Failure::Read(Stop::Refused(issue))) => {
            let mut converter = Converter::new(tool, format);
            converter.refuse(issue);
            printer.print(&mut converter.printout)?;
            true
        }
        Err(Failure::Read(Stop::Io(error))) => {
            let name = common.file.as_deref().unwrap_or(Path::new("stdin"));
            return Err(naming(name.display())(error));
        }
        Err(Failure::Read(Stop::Missing(missing))) => unreachable!("every table is embedded: {missing:?}"),
        Err(Failure::Write(error)) => return Err(error),
    };

    let (mut destination, has_error) = printer.finish();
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
    printer: &'a mut Printer<T::Issue>,
}

impl<T: Tool<Issue: Describe> + Sync> Subcommand<'_, T> {
    fn convert(&mut self) -> Result<(), Failure> {
        let reader = open_input(self.common)?;
        if self.common.whole || self.common.text.is_some() {
            self.convert_whole(reader)
        } else {
            filter::run(self.tool, self.format, Blocks::new(reader, Pipe::has_more, self.tool.folding()), self.printer)
        }
    }

    fn convert_whole(&mut self, reader: Reader<impl Read>) -> Result<(), Failure> {
        let argument = self.common.text.as_deref();
        let framing = if T::TAKES_LISTS && argument.is_none() { Framing::List } else { Framing::Exact };
        let mut buffer = Vec::new();
        let mut input = reader.whole(framing, &mut buffer)?;
        input.remarks.splice(..0, remark_on_argument(self.common));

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

/// The argument, the file or stdin.
pub fn open_input(Common { text, file, whole, from, .. }: &Common) -> Result<Reader<Pipe>, Stop> {
    let bytes = match (text, file) {
        (Some(text), _) => Pipe::new(io::Cursor::new(text.as_encoded_bytes().to_vec()), false),
        (None, Some(path)) => Pipe::new(open(path, *whole)?, !path.is_file()),
        (None, None) => Pipe::new(io::stdin(), !is_stdin_a_file()),
    };
    // An argument that is valid Unicode was typed or pasted as text, and has no charset to detect.
    let is_typed = text.as_ref().is_some_and(|text| text.to_str().is_some());
    Reader::open(bytes, from.or(is_typed.then_some(Charset::UTF_8)), Tables::embedded())
}

/// An argument that names a file was probably meant for `--file`.
pub fn remark_on_argument(common: &Common) -> Option<Remark> {
    let name = common.text.as_deref()?;
    Path::new(name).is_file().then(|| Remark::new(0..0, Issue::NamesAFile))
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
