//! What `repair` has that the other subcommands lack: the output's charset, and ZIP files.

use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::ExitCode;
use std::rc::Rc;

use rawzip::FileReader;

use super::args::Common;
use super::command::{self, Ending};
use super::converter::{Converter, Format};
use super::destination::Destination;
use super::printer::{Printer, tell};
use super::{embedded, naming};
use crate::files::zip::{Archive, Names, Piece};
use crate::files::{Saver, Saving};
use crate::i18n::cli;
use crate::input::{self, Stop};
use crate::repair::Repair;
use crate::run::{Run, Tables};
use crate::tool::Tool;

pub fn run(tool: &Repair, common: &Common) -> io::Result<ExitCode> {
    let saving = Saving { charset: tool.to.unwrap_or_default(), bom: tool.bom };
    if saving.bom && saving.charset.is_legacy() {
        return Err(io::Error::other(cli::has_no_bom(common.lang(), saving.charset.name())));
    }
    if let Some(path) = common.file.as_deref().filter(|path| is_zip(path)) {
        return rename_entries(&tool.for_a_file(), path, common);
    }
    // A piece of markup that was given as TEXT is no file, unless it is to be saved as one.
    let is_saved = !common.json && (common.text.is_none() || saving != Saving::default());
    command::run(tool, Ending::AsTheInput, is_saved.then(|| Saver::new(saving)), common)
}

/// Looking into a pipe would take its first bytes away.
fn is_zip(path: &Path) -> bool {
    let mut head = [0; 4];
    path.is_file() && File::open(path).and_then(|mut file| file.read_exact(&mut head)).is_ok() && input::is_zip(&head)
}

/// Lists the names as they should be, and writes the archive with them if `--output` is given.
fn rename_entries(tool: &Repair, path: &Path, common: &Common) -> io::Result<ExitCode> {
    let lang = common.lang();
    let mut converter = Converter::new(tool, Format { lang, json: common.json, ends_lines: false });
    let mut pieces = None;
    match read_archive(tool, path, common) {
        Ok((names, renamed)) => {
            converter.report(&names.into_report());
            pieces = Some(renamed);
        }
        Err(Stop::Refused(issue)) => converter.refuse(issue),
        Err(Stop::Io(error)) => return Err(naming(path.display())(error)),
        Err(Stop::Missing(missing)) => embedded(Err(missing)),
    }

    // The archive is written first, so that `| head` on the list cannot keep it from being written.
    let has_error = converter.printout.has_error;
    if let (Some(output), Some(pieces), false) = (&common.output, pieces, has_error) {
        let mut destination = Destination::open(Some(output), None)?;
        destination.write_with(|sink| write_pieces(&pieces, &File::open(path)?, sink))?;
        destination.commit()?;
    }
    let mut printer = Printer::new(Destination::open(None, None)?, lang);
    printer.print(&mut converter.printout)?;
    printer.finish();
    if has_error && common.output.is_some() {
        tell(&format!("urlens: {}\n", cli::NOT_WRITTEN.of(lang)));
    }
    Ok(ExitCode::from(u8::from(has_error)))
}

fn read_archive(tool: &Repair, path: &Path, common: &Common) -> Result<(Names, Vec<Piece>), Stop> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    let archive = Archive::open(Rc::new(FileReader::from(file)), size)?;
    let names = Names::judge(tool, common.from, &mut Run::new(Tables::embedded()), &archive)?;
    let pieces = archive.renamed(&names)?;
    Ok((names, pieces))
}

/// Between two files, `io::copy` lets the system copy the bytes.
fn write_pieces(pieces: &[Piece], mut original: &File, sink: &File) -> io::Result<()> {
    let mut sink = BufWriter::new(sink);
    for piece in pieces {
        match piece {
            Piece::New(bytes) => sink.write_all(bytes)?,
            Piece::Copied(range) => {
                let length = range.end - range.start;
                original.seek(SeekFrom::Start(range.start))?;
                if io::copy(&mut original.take(length), &mut sink)? < length {
                    return Err(io::ErrorKind::UnexpectedEof.into());
                }
            }
        }
    }
    sink.flush()
}
