//! The peer of `urlens url` and `urlens domain`: a plain line filter on the `ada-url` crate.

use std::io::{self, BufRead, BufReader, BufWriter, Write};

use ada_url::{Idna, Url};

const BUFFER_SIZE: usize = 128 << 10;

fn main() -> io::Result<()> {
    let takes_hosts = std::env::args().nth(1).is_some_and(|job| job == "domain");
    let mut input = BufReader::with_capacity(BUFFER_SIZE, io::stdin().lock());
    let mut output = BufWriter::with_capacity(BUFFER_SIZE, io::stdout().lock());
    let mut line = String::new();
    while input.read_line(&mut line)? > 0 {
        if takes_hosts {
            output.write_all(Idna::ascii(line.trim_end()).as_bytes())?;
        } else if let Ok(url) = Url::parse(line.trim_end(), None) {
            output.write_all(url.href().as_bytes())?;
        }
        output.write_all(b"\n")?;
        line.clear();
    }
    output.flush()
}
