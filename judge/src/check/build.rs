//! Turning a file into a program, as the problem's judge would.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::{Event, Observer, Request, locate, samples_folder};
use crate::bundle::{self, Bundle, Options, Problem, Project};
use crate::error::{Context, Error, Result};
use crate::facts::{Facts, Source, SourceLimit, newest_edition};
use crate::runner::{Job, Program};
use crate::units::count;

/// A compiled bundle.
pub struct Built {
    pub bundle: Arc<Bundle>,
    executable: PathBuf,
    /// The file to paste, if this bundle was written there.
    pub submitted: Option<PathBuf>,
}

impl Built {
    pub fn program(&self) -> Program {
        let bundle = Arc::clone(&self.bundle);
        Program::at(self.executable.clone()).located_by(move |text| locate::places(text, &bundle))
    }
}

/// A result, or why the source is at fault.
pub type Attempt<T> = Result<Result<T, String>>;

/// The work on one problem, or on a command outside any project.
pub struct Session<'a> {
    subject: Option<(&'a Project, &'a Problem)>,
    pub request: &'a Request,
    pub facts: Facts,
    pub observe: Observer<'a>,
    /// Every file and folder that the result depends on.
    pub inputs: Vec<PathBuf>,
}

impl<'a> Session<'a> {
    pub fn open(
        subject: Option<(&'a Project, &'a Problem)>,
        request: &'a Request,
        observe: Observer<'a>,
    ) -> Result<Self> {
        let facts = request.facts(subject.map(|(_, problem)| problem))?;
        let mut session = Session { subject, request, facts, observe, inputs: Vec::new() };
        let name = session.name();
        (session.observe)(Event::Begun(name, &session.facts));
        if let Some(warning) = session.facts.warning().filter(|_| request.command.is_none()) {
            session.warn(warning);
        }
        Ok(session)
    }

    /// The problem's name, or else the command.
    pub fn name(&self) -> &'a str {
        let problem = self.subject.map(|(_, problem)| &problem.name);
        problem.or(self.request.command.as_ref()).map_or("", |name| name)
    }

    pub fn warn(&mut self, warning: String) {
        (self.observe)(Event::Warning(warning));
    }

    pub fn subject(&self) -> Result<(&'a Project, &'a Problem)> {
        self.subject.ok_or_else(|| Error("name a problem".into()))
    }

    pub fn samples(&self) -> Option<PathBuf> {
        self.subject.map(|(project, problem)| samples_folder(project, problem))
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
        Ok(bundle.and_then(|bundle| self.within_limit(&bundle, &options).map(|()| bundle)))
    }

    /// Bundles and compiles the solution, and keeps its file among the submissions current.
    pub fn solution(&mut self) -> Attempt<Built> {
        let (project, problem) = self.subject()?;
        let mut options = self.options()?;
        if self.facts.edition.is_none() {
            let known = newest_edition(self.request.compiler()?.minor_version());
            options.edition = options.edition.min(Some(known));
        }
        let mut flags = self.facts.rustc_flags();
        flags.extend(project.extern_flags(&options.externs)?);
        if options.local {
            flags.extend(
                ["-Coverflow-checks", "-Cdebug-assertions", "-Cdebuginfo=1"].map(Into::into),
            );
        }
        let built = self.build(&problem.name, &problem.path, &options, &flags)?;
        let built =
            built.and_then(|built| self.within_limit(&built.bundle, &options).map(|()| built));
        if !self.request.submit {
            return Ok(built);
        }
        let text = match &built {
            Ok(_) if options.local => {
                let plain = Options { local: false, ..options.clone() };
                self.bundle_file(&problem.path, &plain)?.ok().map(|bundle| bundle.text)
            }
            built => built.as_ref().ok().map(|built| built.bundle.text.clone()),
        };
        let written = match text {
            Some(text) => project.submit(&problem.name, &text).map(Some),
            None => project.withdraw(&problem.name).map(|()| None),
        };
        let submitted = written.at(&project.target_dir)?.filter(|_| !options.local);
        Ok(built.map(|built| Built { submitted, ..built }))
    }

    fn options(&self) -> Result<Options> {
        let judges = self.facts.judge().edition_for(self.subject()?.0.edition);
        Ok(Options { edition: self.facts.edition.or(Some(judges)), ..self.request.options.clone() })
    }

    fn bundle_file(&mut self, file: &Path, options: &Options) -> Attempt<Bundle> {
        let bundle = bundle::bundle(self.subject()?.0, file, options);
        self.inputs.extend_from_slice(match &bundle {
            Ok(bundle) => &bundle.inputs,
            Err(error) => &error.inputs,
        });
        Ok(bundle.map_err(|error| locate::quoted(&error.to_string())))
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
        if options.keep_unused {
            return Ok(first);
        }
        let whole = Options { keep_unused: true, ..options.clone() };
        let built = match attempt(&whole)? {
            Ok(built) => built,
            Err(mut fuller) => {
                // Only a readable bundle knows where its lines came from.
                if whole.minify {
                    fuller = attempt(&Options { minify: false, ..whole })?.err().unwrap_or(fuller);
                }
                // With the whole library in view, rustc can suggest the name that was meant.
                return Ok(if fuller.contains("-->") { Err(fuller) } else { first });
            }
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
        Ok(match self.request.compiler()?.compile(&job, &cache)? {
            Ok(executable) => Ok(Built { bundle: bundle.into(), executable, submitted: None }),
            Err(messages) => Err(locate::diagnostics(&messages, &bundle)),
        })
    }

    fn within_limit(&self, bundle: &Bundle, options: &Options) -> Result<(), String> {
        let judge = self.facts.judge();
        let stated = self.facts.source_limit.map(SourceLimit::Bytes);
        let (size, limit, unit) = match stated.or(judge.source_limit).filter(|_| !options.local) {
            Some(SourceLimit::Bytes(limit)) => (bundle.text.len(), limit, "byte"),
            Some(SourceLimit::Characters(limit)) => {
                (bundle.text.chars().count(), limit, "character")
            }
            None => return Ok(()),
        };
        if size as u64 <= limit {
            return Ok(());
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
