//! Tables too large for the page's first download. A native build embeds them. In the browser an
//! engine runs a job, is given the packs that the job missed, and runs it again.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

pub struct Pack {
    /// The file's name on the site.
    pub file: &'static str,
    embedded: Option<&'static [u8]>,
    fetched: OnceLock<Vec<u8>>,
    missed: AtomicBool,
}

macro_rules! pack {
    ($folder:literal, $file:literal) => {
        Pack {
            file: $file,
            #[cfg(not(target_arch = "wasm32"))]
            embedded: Some(include_bytes!(concat!($folder, $file))),
            #[cfg(target_arch = "wasm32")]
            embedded: None,
            fetched: OnceLock::new(),
            missed: AtomicBool::new(false),
        }
    };
}

/// How likely each character is in each language.
pub static LANGUAGES: Pack = pack!("charset/model/", "languages.bin");

/// The names of the Unicode characters.
pub static NAMES: Pack = pack!("chars/names/", "names.txt");

static PACKS: [&Pack; 2] = [&LANGUAGES, &NAMES];

impl Pack {
    pub fn named(file: &str) -> Option<&'static Self> {
        PACKS.into_iter().find(|pack| pack.file == file)
    }

    /// The table, or `None` while it is not fetched. Whatever is computed from `None` is thrown
    /// away, so it may be anything cheap, but it must not be cached.
    pub fn get(&'static self) -> Option<&'static [u8]> {
        let bytes = self.embedded.or_else(|| self.fetched.get().map(Vec::as_slice));
        if bytes.is_none() {
            self.missed.store(true, Ordering::Relaxed);
        }
        bytes
    }

    /// Whether this job will be run again anyway, so that it may as well stop.
    pub fn is_any_missed() -> bool {
        PACKS.iter().any(|pack| pack.missed.load(Ordering::Relaxed))
    }

    /// A pack that was asked for in vain since the last call.
    pub fn take_missed() -> Option<&'static Self> {
        PACKS.into_iter().find(|pack| pack.missed.swap(false, Ordering::Relaxed))
    }

    pub fn install(&self, bytes: Vec<u8>) {
        self.fetched.get_or_init(|| bytes);
    }
}
