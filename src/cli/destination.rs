//! Where results go: stdout, or a file that is replaced only once all of it is written.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::{naming, terminal};
use crate::chars::StorageCharset;
use crate::files::Saver;

pub struct Destination {
    /// What an error calls it.
    name: String,
    is_terminal: bool,
    sink: Sink,
    saver: Option<Saver>,
}

enum Sink {
    Stdout,
    /// Something that cannot be replaced, such as `/dev/null` or a named pipe.
    Device(File),
    Replacement {
        draft: NamedTempFile,
        path: PathBuf,
    },
}

impl Destination {
    /// A terminal gets UTF-8, whatever the `saver` would make.
    pub fn open(path: Option<&Path>, saver: Option<Saver>) -> io::Result<Self> {
        let name = path.map_or("stdout".into(), |path| path.display().to_string());
        let sink = path.map_or(Ok(Sink::Stdout), Sink::at).map_err(naming(&name))?;
        let is_terminal = sink.file().map_or_else(|| io::stdout().is_terminal(), File::is_terminal);
        Ok(Self { name, is_terminal, sink, saver: saver.filter(|_| !is_terminal) })
    }

    pub fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    pub fn write(&mut self, text: &str) -> io::Result<()> {
        let text = if self.is_terminal { terminal::escape_text(text) } else { text.into() };
        let bytes = self.saver.as_mut().map_or(text.as_bytes().into(), |saver| saver.push(&text));
        self.sink.write(&bytes).map_err(naming(&self.name))
    }

    /// Writes what the saver has held back. If it corrected a declared charset, gives the old and the new one.
    pub fn finish_text(&mut self) -> io::Result<Option<(String, StorageCharset)>> {
        let Some(mut saver) = self.saver.take() else { return Ok(None) };
        self.sink.write(&saver.finish()).map_err(naming(&self.name))?;
        Ok(saver.corrected.map(|old| (old, saver.saving.charset)))
    }

    /// Lets `write` put binary data into the file, which must not be a terminal.
    pub fn write_with(&mut self, write: impl FnOnce(&File) -> io::Result<()>) -> io::Result<()> {
        let file = self.sink.file().filter(|_| !self.is_terminal).ok_or(io::ErrorKind::InvalidInput.into());
        file.and_then(write).map_err(naming(&self.name))
    }

    /// Puts a file in its place. Dropping the destination instead leaves the old file.
    pub fn commit(self) -> io::Result<()> {
        let Sink::Replacement { draft, path } = self.sink else { return Ok(()) };
        let replace = || {
            // Without this, a crash could leave an empty file where the input was.
            draft.as_file().sync_all()?;
            draft.persist(path).map_err(|failure| failure.error)?;
            Ok(())
        };
        replace().map_err(naming(&self.name))
    }
}

impl Sink {
    fn file(&self) -> Option<&File> {
        match self {
            Self::Stdout => None,
            Self::Device(device) => Some(device),
            Self::Replacement { draft, .. } => Some(draft.as_file()),
        }
    }

    fn write(&self, bytes: &[u8]) -> io::Result<()> {
        match self.file() {
            Some(mut file) => file.write_all(bytes),
            None => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
        }
    }

    fn at(path: &Path) -> io::Result<Self> {
        let old = match fs::metadata(path) {
            Ok(old) if !old.is_file() => return File::create(path).map(Self::Device),
            Ok(old) => Some(old),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        // A link stays, and the file that it leads to is replaced.
        let path = if old.is_some() { fs::canonicalize(path)? } else { std::path::absolute(path)? };
        let folder = path.parent().unwrap_or(&path);
        // tempfile's own files are private, which a new result should not be.
        let create = |draft: &Path| File::options().write(true).create_new(true).open(draft);
        let draft = tempfile::Builder::new().prefix(".urlens-").make_in(folder, create)?;
        if let Some(old) = old {
            if old.permissions().readonly() {
                return Err(io::ErrorKind::PermissionDenied.into());
            }
            draft.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self::Replacement { draft, path })
    }
}
