//! One file that holds an attempt for someone else to review: a JSON document, gzipped.
//!
//! Only what `sharing` allows is written. Reading validates everything and runs no code.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use etcetera::BaseStrategy;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};

pub use super::sharing::Contents;
use super::source::Hints;
use super::{Replay, Source, rewrite, sharing};
use crate::exercise::{Exercise, Files, Workspace, layout};
use crate::journal::{AttemptId, Event, History, Recording, SegmentId};
use crate::ordering::IntoMap;
use crate::system::{Readers, replace};

const FORMAT: u32 = 1;
/// The most that a bundle may hold once it is unpacked.
const MAX_BYTES: usize = 128 << 20;
/// The most files, and the most segments.
const MAX_FILES: usize = 5000;

#[derive(Serialize, Deserialize)]
struct Document {
    greenroom_bundle: u32,
    exercise: String,
    attempt: AttemptId,
    files: Files,
    /// Only those that were shown.
    #[serde(default)]
    hints: Hints,
    segments: BTreeMap<SegmentId, String>,
}

/// Writes an attempt's bundle. The attempt may still be recording.
pub fn write(
    exercise: &Exercise,
    id: AttemptId,
    out: &mut dyn Write,
    contents: Contents,
) -> Result<()> {
    let source = Source::of(exercise);
    let replay = source.load(id)?;
    let open = sharing::last_open_level(&replay.end);
    let exercise = &exercise.with_entry(&replay.end.begin.entry);
    let filter = sharing::EventFilter::of(&replay);
    let segments = rewrite::copy(&replay.recording, usize::MAX, id, |record| filter.keep(record));
    let document = Document {
        greenroom_bundle: FORMAT,
        exercise: exercise.name.clone(),
        attempt: id,
        files: sharing::files(exercise, open, contents)?,
        hints: source.shown_hints(&replay.end),
        segments: segments.into_map(),
    };
    document.write(out)
}

/// Writes a coach's bundle to `path`. It replaces only a file that could be made again.
pub fn export(exercise: &Exercise, id: AttemptId, path: &Path) -> Result<()> {
    let history = History::of(exercise);
    let known = |old: Document| {
        old.segments.keys().all(|segment| history.segment_path(old.attempt, *segment).exists())
    };
    let occupied = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
    ensure!(
        !occupied || Document::read(path).is_ok_and(known),
        "{} holds something that is not in this history, such as comments; choose another name",
        path.display()
    );
    save(path, |out| write(exercise, id, out, Contents::Coach))
}

fn save(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    replace(path, Readers::Usual, |file| {
        write(file)?;
        Ok(file.sync_all()?)
    })
    .with_context(|| format!("cannot write {}", path.display()))
}

impl Document {
    fn write(&self, out: &mut dyn Write) -> Result<()> {
        let json = serde_json::to_vec(self)?;
        self.check_size(json.len())?;
        let mut packed = GzEncoder::new(BufWriter::new(out), Compression::default());
        packed.write_all(&json)?;
        Ok(packed.finish()?.flush()?)
    }

    fn read(path: &Path) -> Result<Self> {
        #[derive(Deserialize)]
        struct Versioned {
            greenroom_bundle: u32,
        }
        const FOREIGN: &str =
            "it is damaged or is not a bundle; `greenroom history export --bundle` makes one";
        let mut json = Vec::new();
        let mut unpacked = GzDecoder::new(File::open(path)?).take(MAX_BYTES as u64 + 1);
        unpacked.read_to_end(&mut json).context(FOREIGN)?;
        ensure!(json.len() <= MAX_BYTES, "it unpacks to more than {} MB", MAX_BYTES >> 20);
        let format = serde_json::from_slice::<Versioned>(&json).context(FOREIGN)?.greenroom_bundle;
        ensure!(
            format <= FORMAT,
            "it has bundle format {format}, and this release reads up to {FORMAT}; upgrade Greenroom"
        );
        let document: Self = serde_json::from_slice(&json).context(FOREIGN)?;
        document.check_size(json.len())?;
        Ok(document)
    }

    fn check_size(&self, bytes: usize) -> Result<()> {
        ensure!(
            bytes <= MAX_BYTES && self.files.len().max(self.segments.len()) <= MAX_FILES,
            "a bundle holds at most {} MB, {MAX_FILES} files and {MAX_FILES} segments",
            MAX_BYTES >> 20
        );
        Ok(())
    }
}

/// A bundle, unpacked into a workspace that lasts as long as this value.
pub struct Bundle {
    path: PathBuf,
    pub source: Source,
    id: AttemptId,
    _workspace: tempfile::TempDir,
}

impl Bundle {
    pub fn open(path: &Path) -> Result<(Self, Replay)> {
        Self::unpack(path).with_context(|| format!("cannot open {}", path.display()))
    }

    fn unpack(path: &Path) -> Result<(Self, Replay)> {
        let Document { exercise, attempt: id, files, hints, segments, .. } = Document::read(path)?;
        let folder = tempfile::tempdir()?;
        let plain = |c: char| if c.is_ascii_alphanumeric() { c } else { '_' };
        let name: String = exercise.chars().map(plain).take(64).collect();
        let exercise = Workspace::locate(Some(folder.path()))?.create(&name, &files)?;
        let history = History::of(&exercise);
        rewrite::store(&history, id, segments.iter().map(|(id, text)| (*id, text.as_str())))?;
        let recording = history.read(id)?;
        check_recorded_files(&recording)?;
        let replay = Replay::new(id, recording, Some(exercise.levels())).map_err(|damage| {
            let segment = damage.path.file_name().unwrap_or_default().display();
            anyhow!("{segment}, line {}: {}; ask for a new copy", damage.line, damage.reason)
        })?;
        let mut source = Source::of(&exercise);
        source.bundled_hints = Some(hints);
        Ok((Self { path: path.into(), source, id, _workspace: folder }, replay))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Adds the segments written since unpacking, which are comments, to the bundle's file.
    /// If that cannot be written, a copy in the user's data folder takes its place from then on.
    pub fn keep_comments(&mut self) -> Result<()> {
        let exercise = self.source.exercise.as_ref().context("the bundle has no exercise")?;
        // Reading the file again keeps what another window has added in the meantime.
        let mut document = match Document::read(&self.path) {
            Ok(document) if document.attempt == self.id => document,
            _ => {
                self.path = spare_path(self.id)?;
                return export(exercise, self.id, &self.path);
            }
        };
        for segment in self.source.history.read(self.id)?.segments {
            if let Some(header) = segment.header() {
                let text = fs::read_to_string(&segment.path)?;
                document.segments.entry(header.segment).or_insert(text);
            }
        }
        let locked = self.path.metadata()?.permissions().readonly();
        if locked || save(&self.path, |out| document.write(out)).is_err() {
            self.path = spare_path(self.id)?;
            save(&self.path, |out| document.write(out))?;
        }
        Ok(())
    }
}

/// A record names a stored text by its hash, so a few records could stand for any amount of text.
pub(super) fn check_recorded_files(recording: &Recording) -> Result<()> {
    let (mut sizes, mut opened) = (BTreeMap::new(), 0);
    for entry in recording.entries() {
        let size = |hash| sizes.get(hash).copied().unwrap_or(0);
        let mut tested = 0;
        match &entry.record.event {
            Event::Snapshot { hash, text } => drop(sizes.insert(hash, text.len())),
            Event::Open { file, hash, .. } => {
                layout::check_path(file)?;
                opened += size(hash);
            }
            Event::Run(run) => {
                run.version.keys().try_for_each(|file| layout::check_path(file))?;
                tested = run.version.values().map(size).sum();
            }
            _ => {}
        }
        ensure!(
            opened.max(tested) <= MAX_BYTES,
            "its recorded files come to more than {} MB",
            MAX_BYTES >> 20
        );
    }
    Ok(())
}

/// A path that no earlier copy has.
fn spare_path(id: AttemptId) -> Result<PathBuf> {
    let folder = etcetera::choose_base_strategy()?.data_dir().join("greenroom/bundles");
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let paths = (1..).map(|copy| folder.join(format!("{}-{copy}.greenroom", super::short(id))));
    paths.into_iter().find(|path| !path.exists()).context("there is no free name")
}
