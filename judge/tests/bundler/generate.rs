//! Random libraries and solutions, made to confuse a bundler.
//!
//! All names come from tiny pools, so that globs, shadowing and methods collide. Each line is
//! independent and need not compile: the caller deletes the lines that the compiler rejects.

pub struct Generator {
    state: u64,
    /// The path of the library's root, from inside and from the solution.
    roots: [String; 2],
    modules: Vec<String>,
    /// The module and name of everything defined so far, by its first letter.
    defined: Vec<(String, String)>,
}

/// A module's source in lines, as part of the library and as part of the solution.
pub struct Sample {
    pub library: Vec<String>,
    pub solution: Vec<String>,
}

impl Generator {
    pub fn sample(seed: u64) -> Sample {
        let roots = [format!("crate::s{seed}"), format!("mylib::s{seed}")];
        let mut generator =
            Generator { state: seed, roots, modules: Vec::new(), defined: Vec::new() };
        let mut library = Vec::new();
        generator.module(seed, String::new(), &mut library);
        let mut solution = vec![format!("mod s{seed} {{")];
        solution.extend((0..5).map(|_| generator.import(true, "")));
        solution.extend((0..2).map(|_| generator.template(&ITEMS, seed, true, None)));
        solution.push("pub fn run() {".to_owned());
        solution.extend(
            (0..30).map(|_| {
                format!("println!(\"{seed}: {{}}\", {});", generator.expression(seed, true))
            }),
        );
        solution.extend(["}".to_owned(), "}".to_owned()]);
        Sample { library, solution }
    }

    fn below(&mut self, n: usize) -> usize {
        self.state = self
            .state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        (self.state >> 33) as usize % n
    }

    fn pick<T: Clone>(&mut self, from: &[T]) -> T {
        from[self.below(from.len())].clone()
    }

    fn module(&mut self, seed: u64, path: String, lines: &mut Vec<String>) {
        self.modules.push(path.clone());
        let mut children = vec!["a", "b", "c"];
        for _ in 0..if path.is_empty() { 16 } else { 10 } {
            let line = match self.below(10) {
                0 | 1 if path.len() < 6 && !children.is_empty() => {
                    let (name, attribute) =
                        (children.remove(0), self.pick(&["", "", "#[macro_use] "]));
                    lines.push(format!(
                        "{attribute}{}mod {name} {{",
                        self.pick(&["pub ", "pub ", "pub ", ""])
                    ));
                    self.module(seed, format!("{path}::{name}"), lines);
                    "}".to_owned()
                }
                2..=4 => {
                    let visibility = self.visibility();
                    self.import(false, visibility)
                }
                _ => self.template(&ITEMS, seed, false, Some(&path)),
            };
            lines.push(line);
        }
    }

    fn visibility(&mut self) -> &'static str {
        self.pick(&["pub ", "pub ", "pub ", "pub ", "pub ", "pub(crate) ", "pub(super) ", ""])
    }

    fn import(&mut self, outside: bool, visibility: &str) -> String {
        let module = self.pick(&self.modules.clone());
        let glob = format!("{}{module}::*", self.roots[usize::from(outside)]);
        let kind = self.pick(&['f', 'K', 'S', 'T']);
        let (path, name) = (self.path(kind, outside, true), self.name(kind));
        let relative = self.pick(&["super::*", "self::a::*", "super::b::*", "a::*"]).to_owned();
        let choices = [
            glob.clone(),
            glob,
            relative,
            path.clone(),
            format!("{path} as {name}"),
            format!("{path} as _"),
        ];
        format!("{visibility}use {};", self.pick(&choices))
    }

    fn name(&mut self, kind: char) -> String {
        format!("{kind}{}", self.below(if kind == 'f' { 3 } else { 2 }))
    }

    /// A bare name or, if `full` or by chance, the path of something of that kind.
    fn path(&mut self, kind: char, outside: bool, full: bool) -> String {
        let known: Vec<_> =
            self.defined.iter().filter(|(_, name)| name.starts_with(kind)).cloned().collect();
        if known.is_empty() || !full && self.below(2) == 0 {
            return self.name(kind);
        }
        let (mut module, name) = self.pick(&known);
        if self.below(4) == 0 {
            module = self.pick(&self.modules.clone());
        }
        format!("{}{module}::{name}", self.roots[usize::from(outside)])
    }

    fn expression(&mut self, seed: u64, outside: bool) -> String {
        self.template(&EXPRESSIONS, seed, outside, None)
    }

    /// Fills in one of `templates`. `%k` defines and `@k` refers to a name of kind `k`; `?` is a
    /// visibility, `#` a number, `~` an expression, `^` the seed and `` ` `` a method's name.
    fn template(
        &mut self,
        templates: &[&str],
        seed: u64,
        outside: bool,
        module: Option<&str>,
    ) -> String {
        let (mut text, mut characters) = (String::new(), self.pick(templates).chars().peekable());
        while let Some(character) = characters.next() {
            text += &match character {
                '%' => {
                    let name = self.name(characters.next().unwrap());
                    self.defined.extend(module.map(|module| (module.to_owned(), name.clone())));
                    name
                }
                '@' => self.path(characters.next().unwrap(), outside, false),
                '?' => self.visibility().to_owned(),
                '#' if characters.peek() != Some(&'[') => (1 + self.below(99_999)).to_string(),
                '~' => self.expression(seed, outside),
                '^' => seed.to_string(),
                '`' => format!("{}_{seed}", self.name('m')),
                other => other.to_string(),
            };
        }
        text
    }
}

/// `step` counts calls, so that recursion ends.
const ITEMS: [&str; 26] = [
    "?fn %f() -> u64 { # }",
    "?fn %f() -> u64 { # }",
    "?fn %f() -> u64 { if ::fuel::step() { # + ~ } else { 0 } }",
    "?fn %f() -> u64 { if ::fuel::step() { # + ~ } else { 0 } }",
    "?const %K: u64 = #;",
    "#[cfg(unix)] ?const %K: u64 = #;",
    "#[cfg(target_os = \"haiku\")] ?fn %f() -> u64 { # }",
    "#[derive(Default)] ?struct %S;",
    "#[derive(Default)] ?struct %S;",
    "#[derive(Default)] pub struct %S;",
    "?type %S = @S;",
    "impl @S { ?fn `(&self) -> u64 { # } }",
    "impl @S { ?fn `(&self) -> u64 { if ::fuel::step() { ~ } else { 0 } } ?const C^: u64 = #; }",
    "?trait %T { fn `(&self) -> u64 { # } const C^: u64 = #; }",
    "pub trait %T { fn m0_^(&self) -> u64 { # } fn m1_^(&self) -> u64 { self.m0_^() + # } }",
    "impl @T for @S {}",
    "impl @T for @S { fn `(&self) -> u64 { # } }",
    "impl<X> @T for &X {}",
    "impl @T for u8 { fn `(&self) -> u64 { # } }",
    "impl Drop for @S { fn drop(&mut self) { println!(\"#\") } }",
    "impl std::ops::Deref for @S { type Target = u8; fn deref(&self) -> &u8 { &1 } }",
    "macro_rules! %x { () => { # + ~ } }",
    "#[macro_export] macro_rules! %x_^ { () => { # + $crate::s^::%f() } }",
    "#[macro_export] macro_rules! %x_^ { () => { # + %f() } }",
    "macro_rules! make { ($v:vis $n:ident) => { $v fn $n() -> u64 { # } } } make!(?%f);",
    "?enum %S { %K, Other }",
];

const EXPRESSIONS: [&str; 18] = [
    "@f()",
    "@f()",
    "@f()",
    "@K",
    "match ::fuel::zero() { @K => 1, _ => 2 }",
    "@S::default().`()",
    "@S::default().`()",
    "(&@S::default()).`()",
    "@S::`(&Default::default())",
    "@S::C^",
    "1u8.`()",
    "{ let %f = || #; ~ }",
    "{ use @T; 1u8.`() }",
    "{ fn %f() -> u64 { # } ~ }",
    "%x!()",
    "%x_^!()",
    "mylib::%x_^!()",
    "format!(\"{%K}\").len() as u64",
];
