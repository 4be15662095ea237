//! Storing cases among a problem's samples.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use crate::base::error::{Context, Result};
use crate::base::files;
use crate::judging::{Cases, Mend, file_size, tidy_bytes};

/// Stores a case as `PREFIX1`, `PREFIX2` or the next name that is free, unless the very same case
/// is there. The same input without an answer gains it. Gives the input's path, and whether
/// anything was written.
pub fn case(
    folder: &Path,
    prefix: &str,
    input: &[u8],
    answer: Option<&[u8]>,
) -> Result<(PathBuf, bool)> {
    Ok(cases(folder, prefix, &[(input, answer)])?.remove(0))
}

/// As [`case`], for several inputs with their answers. The folder is read once.
pub fn cases(
    folder: &Path,
    prefix: &str,
    new: &[(&[u8], Option<&[u8]>)],
) -> Result<Vec<(PathBuf, bool)>> {
    let saved = |bytes: &[u8]| tidy_bytes(bytes, Mend::SAVED).context("the case");
    let new = new.iter().map(|(input, answer)| Ok((saved(input)?, answer.map(saved).transpose()?)));
    let new = new.collect::<Result<Vec<_>>>()?;

    // A case is known with its answer and also without, since it then adds nothing either.
    let mut known = HashMap::new();
    let mut unanswered = HashMap::new();
    let sizes: HashSet<_> = new.iter().map(|(input, _)| input.len() as u64).collect();
    let found = Cases::find(folder)?;
    for case in &found.cases {
        if sizes.contains(&file_size(&case.input)) {
            let input = fs::read(&case.input).at(&case.input)?;
            let answer = case.answer.as_ref().map(|path| fs::read(path).at(path)).transpose()?;
            if answer.is_none() && case.input.extension().is_some_and(|kind| kind == "in") {
                unanswered.insert(input.clone(), &case.input);
            }
            for key in [(input.clone(), None), (input, answer)] {
                known.entry(key).or_insert_with(|| case.input.clone());
            }
        }
    }

    let mut number = 0;
    let mut stored = Vec::new();
    for case in new {
        if let Some(path) = known.get(&case) {
            stored.push((path.clone(), false));
            continue;
        }
        let (input, answer) = case;
        let path = match unanswered.remove(&input).zip(answer.as_ref()) {
            Some((path, answer)) if files::create(&path.with_extension("out"), answer)? => {
                path.clone()
            }
            _ => loop {
                number += 1;
                let name = format!("{prefix}{number}");
                let path = folder.join(format!("{name}.in"));
                if found.has_room_for(&name) && create(&path, &input, answer.as_deref())? {
                    break path;
                }
            },
        };
        for key in [(input.clone(), None), (input, answer)] {
            known.entry(key).or_insert_with(|| path.clone());
        }
        stored.push((path, true));
    }
    Ok(stored)
}

/// Writes a whole case or nothing of it, and tells whether its name was free.
fn create(path: &Path, input: &[u8], answer: Option<&[u8]>) -> Result<bool> {
    let out = path.with_extension("out");
    if !files::create(path, input)? {
        return Ok(false);
    }
    if let Some(Err(error)) = answer.map(|answer| files::create(&out, answer)) {
        fs::remove_file(path).ok();
        return Err(error);
    }
    Ok(true)
}
