//! Turning a file into a program, as the problem's judge would.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{Event, Observer, Request, locate, samples_folder};
use crate::bundle::{self, Bundle, Options, Problem, Project};
use crate::error::{Context, Error, Result};
use crate::facts::{Facts, Source, SourceLimit, newest_edition};
use crate::runner::{Compiler, Job};
use crate::units::count;

/// A compiled bundle.
pub struct Built {
    pub bundle: Bundle,
    pub executable: PathBuf,
    /// The file to paste, if it was written.
    pub submitted: Option<PathBuf>,
}

/// A result, or why the source is at fault.
pub type Attempt<T> = Result<Result<T, String>>;

/// The work on one problem, or on a command outside any project.
pub struct Workshop<'a> {
    subject: Option<(&'a Project, &'a Problem)>,
    pub request: &'a Request,
    pub facts: Facts,
    pub observe: Observer<'a>,
    /// Every file and folder that the result depends on.
    pub inputs: Vec<PathBuf>,
    compiler: Option<Compiler>,
}

impl<'a> Workshop<'a> {
    pub fn open(
        subject: Option<(&'a Project, &'a Problem)>,
        request: &'a Request,
        observe: Observer<'a>,
    ) -> Result<Self> {
        let facts = request.facts(subject.map(|(_, problem)| problem))?;
        let name = subject.map(|(_, problem)| &problem.name).or(request.command.as_ref());
        observe(Event::Begun(name.map_or("", |name| name), &facts));
        if !facts.judge().has_rust && request.command.is_none() {
            observe(Event::Warning(format!("{} itself accepts no Rust", facts.judge().name)));
        }
        Ok(Workshop { subject, request, facts, observe, inputs: Vec::new(), compiler: None })
    }

    pub fn warn(&mut self, warning: String) {
        (self.observe)(Event::Warning(warning));
    }

    pub fn subject(&self) -> Result<(&'a Project, &'a Problem)> {
        self.subject.ok_or_else(|| Error("name a problem".into()))
    }

    pub fn samples(&self) -> Option<PathBuf> {
        self.subject.map(|(project, problem)| samples_folder(project, &problem.name))
    }

    /// Where programs are kept and run.
    pub fn cache(&self) -> PathBuf {
        self.subject
            .map_or_else(std::env::temp_dir, |(project, _)| project.target_dir.join("judge"))
    }

    /// The solution's bundle, in the judge's edition and within its limit.
    pub fn bundle(&mut self) -> Attempt<Bundle> {
        let options = self.options()?;
        let bundle = self.bundle_file(&self.subject()?.1.path, &options)?;
        Ok(bundle.and_then(|bundle| self.within_limit(bundle, &options)))
    }

    /// Bundles and compiles the solution, and keeps its file among the submissions current.
    pub fn solution(&mut self) -> Attempt<Built> {
        let (project, problem) = self.subject()?;
        let mut options = self.options()?;
        if self.facts.edition.is_none() {
            let known = newest_edition(self.compiler()?.minor_version());
            options.edition = options.edition.min(Some(known));
        }
        let mut flags = self.facts.rustc_flags();
        if options.local {
            flags.extend(
                ["-Coverflow-checks", "-Cdebug-assertions", "-Cdebuginfo=1"].map(Into::into),
            );
        }
        let submit = |bundle: Option<&Bundle>| match bundle {
            _ if !self.request.submit => Ok(None),
            Some(bundle) if !options.local => project.submit(&problem.name, &bundle.text).map(Some),
            _ => project.withdraw(&problem.name).map(|()| None),
        };
        let built = self.build(&problem.name, &problem.path, &options, &flags)?;
        let built = built.and_then(|built| {
            Ok(Built { bundle: self.within_limit(built.bundle, &options)?, ..built })
        });
        let submitted = submit(built.as_ref().ok().map(|built| &built.bundle));
        let submitted = submitted.at(&project.target_dir.join("submit"))?;
        Ok(built.map(|built| Built { submitted, ..built }))
    }

    fn options(&self) -> Result<Options> {
        let judges = self.facts.judge().edition_for(self.subject()?.0.edition);
        Ok(Options { edition: self.facts.edition.or(Some(judges)), ..self.request.options.clone() })
    }

    pub(super) fn compiler(&mut self) -> Result<&Compiler> {
        let known = self.compiler.take().map(Ok);
        Ok(self
            .compiler
            .insert(known.unwrap_or_else(|| Compiler::find(self.request.rustc.as_deref()))?))
    }

    fn bundle_file(&mut self, file: &Path, options: &Options) -> Attempt<Bundle> {
        let bundle = bundle::bundle(self.subject()?.0, file, options);
        self.inputs.extend_from_slice(match &bundle {
            Ok(bundle) => &bundle.inputs,
            Err(error) => &error.inputs,
        });
        Ok(bundle.map_err(|error| format!("error: {error}")))
    }

    /// Bundles and compiles `file`. If the pruned bundle fails, the whole one decides.
    pub(super) fn build(
        &mut self,
        name: &str,
        file: &Path,
        options: &Options,
        flags: &[String],
    ) -> Attempt<Built> {
        (self.observe)(Event::Progress(format!("compiling {name}")));
        let mut attempt = |options: &Options| match self.bundle_file(file, options)? {
            Ok(bundle) => self.compile(name, bundle, flags),
            Err(message) => Ok(Err(message)),
        };
        let first = attempt(options)?;
        let Err(messages) = &first else { return Ok(first) };
        if options.keep_unused || !messages.contains("-->") {
            return Ok(first);
        }
        let whole = Options { keep_unused: true, ..options.clone() };
        let Ok(built) = attempt(&whole)? else {
            // Only a readable bundle knows where its lines came from.
            let readable = Options { minify: false, ..options.clone() };
            let located = if options.minify { attempt(&readable)?.err() } else { None };
            return Ok(located.map_or(first, Err));
        };
        let cause = messages.lines().take(2).map(str::trim).collect::<Vec<_>>().join(" ");
        self.warn(format!("only the whole library compiles, so nothing is pruned ({cause})"));
        Ok(Ok(built))
    }

    fn compile(&mut self, name: &str, bundle: Bundle, flags: &[String]) -> Attempt<Built> {
        let job = Job {
            name,
            text: &bundle.text,
            flags: &[flags, &[format!("--edition={}", bundle.edition)]].concat(),
            stack: self.facts.limits().stack,
            time: Duration::from_secs(self.facts.judge().seconds_to_compile.unwrap_or(60)),
        };
        let cache = self.cache();
        Ok(match self.compiler()?.compile(&job, &cache)? {
            Ok(executable) => Ok(Built { bundle, executable, submitted: None }),
            Err(messages) => Err(locate::diagnostics(&messages, &bundle)),
        })
    }

    fn within_limit(&self, bundle: Bundle, options: &Options) -> Result<Bundle, String> {
        let judge = self.facts.judge();
        let stated = self.facts.source_limit.map(SourceLimit::Bytes);
        let (size, limit, unit) = match stated.or(judge.source_limit).filter(|_| !options.local) {
            Some(SourceLimit::Bytes(limit)) => (bundle.text.len(), limit, "byte"),
            Some(SourceLimit::Characters(limit)) => {
                (bundle.text.chars().count(), limit, "character")
            }
            None => return Ok(bundle),
        };
        if size as u64 <= limit {
            return Ok(bundle);
        }
        let whose = match judge.source {
            _ if stated.is_some() => "the source limit is".to_owned(),
            Source::ThirdParty => format!("{} is reported to take", judge.name),
            _ => format!("{} takes", judge.name),
        };
        let (size, limit) = (count(size as u64, unit), count(limit, unit));
        let mut message =
            format!("error: the bundle has {size}; {whose} {limit}. Its largest parts:");
        for (part, bytes) in bundle.parts.iter().take(8) {
            message += &format!("\n{:>16}  {part}", count(*bytes as u64, "byte"));
        }
        message += match (options.minify, judge.bans_obfuscation) {
            (true, _) => "\n--source-limit SIZE changes the limit",
            (false, false) => {
                "\n--minify drops comments and spacing; --source-limit SIZE changes the limit"
            }
            (false, true) => {
                "\n--minify drops comments and spacing, but this judge bans obfuscated code"
            }
        };
        Err(message)
    }
}
