//! Keeping a bundle within its judge's source limit.

use super::Recipe;
use crate::base::units::count;
use crate::bundler::{Bundle, Error};
use crate::project::facts::{Source, SourceLimit};

/// How many of its largest parts a bundle that is too large lists.
const PARTS_LISTED: usize = 8;

impl Recipe {
    /// The size of `text` and the limit, with their unit, if it is over that limit.
    fn excess(&self, text: &str) -> Option<(u64, u64, &'static str)> {
        let size = self.limit?.size_of(text);
        let (most, unit) = self.limit?.most();
        (size > most).then_some((size, most, unit))
    }

    /// `bundle`, without its libraries' comments and indentation if it is too large with them.
    pub(super) fn shrink(&self, bundle: Bundle) -> Result<Bundle, Error> {
        match self.excess(&bundle.text) {
            Some(_) if !self.plan.minify => bundle.compacted(),
            _ => Ok(bundle),
        }
    }

    /// The most bytes that a file of C may have.
    pub fn c_limit(&self) -> Option<u64> {
        match self.limit {
            Some(SourceLimit::Bytes(limit) | SourceLimit::Characters(limit)) => Some(limit),
            None => self.facts.judge().assumed_limit,
        }
    }

    /// The words to put before the limit, which tell how sure it is.
    pub fn whose_limit(&self) -> String {
        let judge = self.facts.judge();
        match judge.source {
            _ if self.facts.source_limit.is_some() => "the source limit is".to_owned(),
            _ if judge.source_limit.is_none() => format!("{} is assumed to take", judge.name),
            Source::ThirdParty => format!("{} is reported to take", judge.name),
            _ => format!("{} takes", judge.name),
        }
    }

    /// Why the judge would refuse `bundle`; or else its warnings, and what was done to make it fit.
    pub fn admit(&self, bundle: &Bundle) -> Result<Vec<String>, String> {
        let Some((size, limit, unit)) = self.excess(&bundle.text) else {
            let shrunk = bundle.full_size.map(|full| {
                format!(
                    "the bundle had {}, over the source limit, so the library's comments and \
                     indentation are dropped",
                    count(full as u64, "byte")
                )
            });
            return Ok(bundle.warnings.iter().cloned().chain(shrunk).collect());
        };
        let judge = self.facts.judge();
        let whose = self.whose_limit();
        let state = match bundle.full_size {
            Some(_) => " without the library's comments and indentation",
            None => "",
        };
        let size = count(size, unit);
        let limit = count(limit, unit);
        let mut message = format!(
            "the bundle has {size}{state}, as a browser sends it; {whose} {limit}. Its largest parts, readable:"
        );
        for (part, bytes) in bundle.parts.iter().take(PARTS_LISTED) {
            message += &format!("\n{:>16}  {part}", count(*bytes as u64, "byte"));
        }
        message += match (self.plan.minify, judge.bans_obfuscation) {
            (true, _) => "\n--source-limit SIZE changes the limit",
            (false, false) => {
                "\n--minify drops all comments and spacing; --source-limit SIZE changes the limit"
            }
            (false, true) => {
                "\n--minify drops all comments and spacing, but this judge bans obfuscated code"
            }
        };
        Err(message)
    }
}
