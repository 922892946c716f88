//! Repairs several files, each on its own, and packs them into one ZIP archive.

use std::io::{Cursor, Write};
use std::rc::Rc;

use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, ZipArchiveWriter};
use rustc_hash::FxHashSet;

use super::format::split_name;
use super::zip::{Archive, Names, Piece};
use super::{Plan, Provenance};
use crate::input::{self, Framing, Reader, Stop};
use crate::repair::{self, Repair};
use crate::run::{Missing, Progress, Run, Tables};
use crate::text::{Findings, Severity};
use crate::tool::Request;

/// A file as the user gave it.
pub struct Opened {
    pub name: String,
    /// In seconds since 1970.
    pub modified: i64,
    pub bytes: Vec<u8>,
}

/// A file as it is handed back.
pub struct Member {
    pub file: Opened,
    pub change: Change,
}

pub enum Change {
    Text(Plan),
    /// So many names in an archive were mended.
    Renamed {
        count: usize,
        is_doubtful: bool,
    },
    /// The file is kept as it was, for this reason.
    Kept(repair::Issue),
}

pub struct Bundle {
    pub members: Vec<Member>,
}

impl Bundle {
    pub fn repair(tool: &Repair, tables: Tables, progress: &Progress, files: Vec<Opened>) -> Result<Self, Missing> {
        let count = files.len();
        let mut members = Vec::new();
        let mut taken = FxHashSet::default();
        for mut file in files {
            progress.report(members.len(), count);
            let attempt = if input::is_zip(&file.bytes) { rename } else { convert };
            let change = match attempt(tool, &mut Run::new(tables), &mut file) {
                Ok(change) => change,
                Err(Stop::Refused(issue)) => Change::Kept(issue.into()),
                Err(Stop::Missing(missing)) => return Err(missing),
                Err(Stop::Io(error)) => unreachable!("the bytes are in memory: {error}"),
            };
            file.name = free_name(&repair::composed(&file.name), &mut taken);
            members.push(Member { file, change });
        }
        Ok(Self { members })
    }

    pub fn pack(&self) -> Vec<u8> {
        let pack = || {
            let mut archive = ZipArchiveWriter::new(Vec::new());
            for Member { file, .. } in &self.members {
                let entry = archive.new_file(file.name.as_str()).last_modified(UtcDateTime::from_unix(file.modified));
                let (mut entry, checks) = entry.compression_method(CompressionMethod::DEFLATE).start()?;
                let mut writer = checks.wrap(DeflateEncoder::new(&mut entry, Compression::fast()));
                writer.write_all(&file.bytes)?;
                let (encoder, descriptor) = writer.finish()?;
                encoder.finish()?;
                entry.finish(descriptor)?;
            }
            archive.finish()
        };
        pack().expect("memory takes any bytes, and no file system has names too long for ZIP")
    }
}

fn convert(tool: &Repair, run: &mut Run, file: &mut Opened) -> Result<Change, Stop> {
    let mut buffer = Vec::new();
    let input = Reader::open(Cursor::new(&file.bytes), None, run.tables)?.whole(Framing::Bom, &mut buffer)?;
    let report = Request { tool, text: &input.text, remarks: &input.remarks }.report(run)?;
    if let Some(error) = first_error(&report.findings) {
        return Ok(Change::Kept(error));
    }
    let provenance = Provenance::of(&file.name, &file.bytes, None);
    let plan = Plan::new(tool, &provenance, &input.remarks, &report.text, &report.details);
    let is_unpacked = input.remarks.iter().any(|remark| remark.kind == input::Issue::Unpacked);
    if plan.changes_the_file() || is_unpacked {
        file.bytes = plan.saving.bytes_of(&report.text);
        if let (stem, Some(_)) = split_name(&file.name) {
            file.name = format!("{stem}.{}", plan.extension);
        } else if let Some(unpacked) = file.name.strip_suffix(".gz") {
            file.name = unpacked.into();
        }
    }
    Ok(Change::Text(plan))
}

fn rename(tool: &Repair, run: &mut Run, file: &mut Opened) -> Result<Change, Stop> {
    let archive = Archive::open(Rc::new(file.bytes.clone()), file.bytes.len() as u64)?;
    let names = Names::judge(tool, None, run, &archive)?;
    if let Some(error) = first_error(&names.findings) {
        return Ok(Change::Kept(error));
    }
    file.bytes = Piece::join(&archive.renamed(&names)?, &file.bytes);
    Ok(Change::Renamed { count: names.changed(), is_doubtful: names.is_doubtful() })
}

fn first_error(findings: &Findings<repair::Issue>) -> Option<repair::Issue> {
    findings.kept().iter().find(|finding| finding.severity == Severity::Error).map(|finding| finding.kind.clone())
}

/// The name or, if it is taken, `name (2).txt`. Windows and macOS do not tell names apart by letter case.
fn free_name(name: &str, taken: &mut FxHashSet<String>) -> String {
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let mut candidate = name.to_owned();
    let mut number = 1;
    while !taken.insert(candidate.to_lowercase()) {
        number += 1;
        candidate = format!("{stem} ({number}){extension}");
    }
    candidate
}
