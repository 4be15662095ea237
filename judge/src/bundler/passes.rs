//! Takes one solution through the steps, and starts again whenever one finds that more has to be
//! read first.

use std::path::Path;

use super::context::Replacements;
use super::crates::Crates;
use super::error::{Error, Result};
use super::names::CrateId;
use super::rewrite::{self, Rewritten};
use super::tokens::MAX_NESTING;
use super::{Bundle, Plan, assemble, prune};
use crate::base::cache::Inputs;

/// What one pass comes to.
enum Pass {
    Done(Box<Bundle>),
    /// A library that was read in part has to be read whole.
    ReadWhole,
    /// These deferred packages are needed.
    Reached(Vec<usize>),
    /// These macro calls have to become their expansions.
    Replace(Replacements),
}

/// The bundle of `file`. The libraries in `shared` also serve other solutions.
pub fn bundle(shared: &mut Crates, file: &Path, plan: &Plan) -> Result<Bundle> {
    // Libraries whose text has been changed for this solution alone.
    let mut own = None;
    let mut stamps = Inputs::default();
    for _ in 0..MAX_NESTING {
        let crates = own.as_mut().unwrap_or(&mut *shared);
        let used = crates.solution(file);
        let pass = pass(crates, &used, plan);
        let earlier = std::mem::replace(&mut stamps, crates.inputs(&used));
        stamps.extend(&earlier);
        let is_partial = crates.uses.tree().partial_reads().next().is_some();
        match pass {
            Err(error) => return Err(error.after_reading(stamps)),
            Ok(Pass::Done(bundle)) => {
                let inputs = stamps.found().cloned().collect();
                return Ok(Bundle { inputs, stamps, ..*bundle });
            }
            Ok(Pass::ReadWhole) => {
                crates.selects = false;
                *crates = crates.again();
            }
            Ok(Pass::Reached(packages)) => {
                crates.reached.extend(packages);
                *crates = crates.again();
            }
            // The libraries can stay as they are, unless the solution's words chose their parts.
            Ok(Pass::Replace(calls)) if calls.are_all_in(file) && !is_partial => {
                crates.replacements.extend(calls);
            }
            Ok(Pass::Replace(calls)) => {
                let fresh = crates.again();
                own.insert(fresh).replacements.extend(calls);
            }
        }
    }
    Err(Error::new("macro calls nest too deep to be written out").after_reading(stamps))
}

/// `used` are the solution's libraries, and then the solution.
fn pass(crates: &mut Crates, used: &[CrateId], plan: &Plan) -> Result<Pass> {
    let kept = crates.pruner.prune(&mut crates.uses, used, plan.keep_unused)?;
    if prune::needs_unread(crates.uses.tree(), &kept) {
        return Ok(Pass::ReadWhole);
    }
    let reached = crates.newly_reached(&kept);
    if !reached.is_empty() {
        return Ok(Pass::Reached(reached));
    }
    Ok(match rewrite::rewrite(&crates.uses, used, &kept, plan.keep_unused)? {
        Rewritten::Ready(layout) => Pass::Done(assemble(crates, used, &kept, &layout)?.into()),
        Rewritten::Replace(calls) => Pass::Replace(calls),
    })
}
