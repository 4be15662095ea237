//! `cargo judge completions`.

use super::arguments::Flag;
use super::{Arguments, COMMANDS, Command, Console};
use crate::base::error::{Result, fail};
use crate::base::suggest;
use crate::project::check::Status;

pub const COMMAND: Command = Command {
    name: "completions",
    operands: "SHELL",
    summary: "Print the script that completes goishi-judge's words in bash, zsh or fish",
    details: "It completes commands, flags and the problems in src/bin. Load it in the shell's start-up file:\n  \
              bash, zsh:  source <(goishi-judge completions SHELL)\n  \
              fish:       goishi-judge completions fish | source",
    flags: &[],
    keys: &[],
    examples: &["completions bash"],
    run,
};

fn run(arguments: &Arguments) -> Result<Status> {
    let script = match arguments.operands[0].as_str() {
        "bash" => bash(),
        "zsh" => zsh(),
        "fish" => fish(),
        other => fail!("{}", suggest::unknown("shell", other, ["bash", "zsh", "fish"])),
    };
    Console::stdout().write(&script);
    Ok(Status::Passed)
}

/// `text` as one word of any of the three shells.
fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}

fn takes_problems(command: &Command) -> bool {
    command.operands.contains("NAME")
}

fn bash() -> String {
    let names: Vec<_> = COMMANDS.iter().map(|command| command.name).collect();
    let mut cases = String::new();
    for command in COMMANDS {
        let flags = command.all_flags();
        let list = |takes: fn(&Flag) -> bool| -> String {
            flags.iter().filter(|flag| takes(flag)).map(|flag| format!(" --{}", flag.0)).collect()
        };
        cases += &format!(
            "    {}) flags='--help{}' valued='{} ' problems={} ;;\n",
            command.name,
            list(|_| true),
            list(|flag| !flag.1.is_empty()),
            takes_problems(command),
        );
    }
    // Problems' names are compared, and never handed to `compgen -W`, which would expand them.
    format!(
        r#"_goishi_judge() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} before=${{COMP_WORDS[COMP_CWORD-1]}} flags valued problems=false file
  COMPREPLY=()
  case ${{COMP_WORDS[1]}} in
{cases}  esac
  if [[ $COMP_CWORD == 1 ]]; then
    COMPREPLY=($(compgen -W '{}' -- "$word"))
  elif [[ $word == -* ]]; then
    COMPREPLY=($(compgen -W "$flags" -- "$word"))
  elif $problems && [[ $valued != *" $before "* ]]; then
    for file in src/bin/"$word"*; do
      file=${{file##*/}}
      [[ -e src/bin/$file ]] && COMPREPLY+=("$(printf %q "${{file%.rs}}")")
    done
  fi
}}
complete -o default -F _goishi_judge goishi-judge
"#,
        names.join(" ")
    )
}

fn zsh() -> String {
    let mut commands = String::new();
    let mut cases = String::new();
    for command in COMMANDS {
        commands += &format!("    {}\n", quoted(&format!("{}:{}", command.name, command.summary)));
        cases += &format!("    {}) _arguments '--help' \\\n", command.name);
        for (name, value, meaning) in command.all_flags() {
            let meaning = meaning.replace('[', r"\[").replace(']', r"\]");
            let value = if value.is_empty() { String::new() } else { format!(":{value}:_files") };
            cases += &format!("      {} \\\n", quoted(&format!("*--{name}[{meaning}]{value}")));
        }
        let operands =
            if takes_problems(command) { "{compadd src/bin/*(N:t:r)}" } else { "_files" };
        cases += &format!("      '*:operand:{operands}' ;;\n");
    }
    format!(
        r#"_goishi_judge() {{
  local -a commands=(
{commands}  )
  if (( CURRENT == 2 )); then
    _describe command commands
    return
  fi
  shift words
  (( CURRENT-- ))
  case $words[1] in
{cases}  esac
}}
compdef _goishi_judge goishi-judge
"#
    )
}

fn fish() -> String {
    let mut script = String::new();
    let mut add = |when: &str, what: String| {
        script += &format!("complete -c goishi-judge -n '{when}' {what}\n");
    };
    for command in COMMANDS {
        add(
            "__fish_use_subcommand",
            format!("-f -a {} -d {}", command.name, quoted(command.summary)),
        );
        let chosen = format!("__fish_seen_subcommand_from {}", command.name);
        for (name, value, meaning) in command.all_flags() {
            let takes_value = if value.is_empty() { "" } else { " -r -F" };
            add(&chosen, format!("-l {name}{takes_value} -d {}", quoted(meaning)));
        }
        if takes_problems(command) {
            add(&chosen, r#"-f -a '(for file in src/bin/*; basename $file .rs; end)'"#.into());
        }
    }
    script
}
