//! One web page that replays an attempt, with no network and no Greenroom.
//!
//! A page is made only from an opened bundle, so it cannot hold more than a bundle may.

mod data;
mod edits;
mod markdown;
mod marks;
mod template;

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::bundle::{self, Bundle, Contents};
use super::{Replay, Scorecard, Source, local_time, short};
use crate::exercise::Exercise;
use crate::system::{Readers, replace};

/// Writes the page of an attempt to `path`. The attempt may still be recording.
pub fn export(source: &Source, replay: &Replay, path: &Path) -> Result<()> {
    if source.bundled_hints.is_some() {
        return save(&page(source, replay)?, path);
    }
    let mut packed = tempfile::NamedTempFile::new().context("cannot create a temporary file")?;
    bundle::write(exercise_of(source)?, replay.id, packed.as_file_mut(), Contents::Candidate)?;
    let (opened, replay) = Bundle::open(packed.path())?;
    save(&page(&opened.source, &replay)?, path)
}

fn exercise_of(source: &Source) -> Result<&Exercise> {
    source.exercise.as_ref().with_context(|| {
        let name = source.history.name();
        format!("a page needs the exercise; `greenroom run {name}` says what is wrong with it")
    })
}

/// The page of an opened bundle.
fn page(source: &Source, replay: &Replay) -> Result<String> {
    let exercise = exercise_of(source)?;
    let subtitle = format!("Attempt {} · {}", short(replay.id), local_time(replay.began()));
    Ok(template::fill(&template::Parts {
        title: markdown::escape(&exercise.spec()?.title),
        subtitle: markdown::escape(&subtitle),
        spec: markdown::render(&exercise.spec_text()?),
        scorecard: markdown::render(&Scorecard::of(source, replay).markdown()),
        json: serde_json::to_string(&data::Data::of(replay)?)?,
    }))
}

/// Writes a page to `path`. It replaces only an empty file or another page.
fn save(page: &str, path: &Path) -> Result<()> {
    let occupied = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
    ensure!(
        !occupied || is_page(path),
        "{} holds something that is not a replay page; choose another name",
        path.display()
    );
    replace(path, Readers::Usual, |file| {
        file.write_all(page.as_bytes())?;
        Ok(file.sync_all()?)
    })
    .with_context(|| format!("cannot write {}", path.display()))
}

fn is_page(path: &Path) -> bool {
    let mut start = vec![0; template::SIGNATURE.len()];
    let read = File::open(path).and_then(|mut file| file.read_exact(&mut start));
    read.is_ok() && start == template::SIGNATURE.as_bytes()
}
