//! Where results go: stdout, or a file that is replaced only once all of it is written.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::{naming, terminal};

pub struct Destination {
    /// What an error calls it.
    name: String,
    is_terminal: bool,
    sink: Sink,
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
    pub fn open(path: Option<&Path>) -> io::Result<Self> {
        let Some(path) = path else {
            return Ok(Self { name: "stdout".into(), is_terminal: io::stdout().is_terminal(), sink: Sink::Stdout });
        };
        let name = path.display().to_string();
        let sink = Sink::at(path).map_err(naming(&name))?;
        let is_terminal = matches!(&sink, Sink::Device(device) if device.is_terminal());
        Ok(Self { name, is_terminal, sink })
    }

    pub fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    pub fn write(&mut self, text: &str) -> io::Result<()> {
        let text = if self.is_terminal { terminal::escape_text(text) } else { text.into() };
        let mut stdout = io::stdout();
        let sink: &mut dyn Write = match &mut self.sink {
            Sink::Stdout => &mut stdout,
            Sink::Device(device) => device,
            Sink::Replacement { draft, .. } => draft.as_file_mut(),
        };
        sink.write_all(text.as_bytes()).and_then(|()| sink.flush()).map_err(naming(&self.name))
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
