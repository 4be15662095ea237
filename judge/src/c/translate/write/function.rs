//! Functions in C. All locals are declared at the top, so that a `goto` may go anywhere.

use std::cmp::Reverse;

use super::super::ir::{Action, Function, Label, Local, Op, Step, Type};
use super::super::passes::liveness;
use super::expression::Phrasing;
use super::phrase::type_name;

/// Visual C++ allows 128 levels of blocks, and C89 promises 15.
const DEEPEST_BLOCK: usize = 14;

/// The name of this rank among those that start with a small letter. None is a keyword.
fn small_name(rank: usize) -> String {
    const SECOND: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    let first = char::from(b'a' + (rank % 26) as u8);
    match (rank / 26).checked_sub(1).map(|second| SECOND.get(second)) {
        None => first.into(),
        Some(Some(&second)) => format!("{first}{}", char::from(second)),
        Some(None) => format!("{first}_{}", rank / 26),
    }
}

/// Names for things that are used so many times each: the commonest get the shortest.
fn names_by_use(uses: &[usize]) -> Vec<String> {
    let mut ranking: Vec<usize> = (0..uses.len()).collect();
    ranking.sort_by_key(|&index| Reverse(uses[index]));
    let mut names = vec![String::new(); uses.len()];
    ranking.into_iter().enumerate().for_each(|(rank, index)| names[index] = small_name(rank));
    names
}

fn head(function: &Function, name: &str, locals: &[String]) -> String {
    let parameters = function.signature.parameters.iter().zip(locals);
    let parameters: Vec<_> =
        parameters.map(|(&kind, name)| format!("{} {name}", type_name(kind))).collect();
    let result = function.signature.result.map_or("void", type_name);
    format!("static {result} {name}({})", parameters.join(", "))
}

pub fn prototype(function: &Function, name: &str) -> String {
    head(function, name, &vec![String::new(); function.locals.len()]) + ";"
}

/// `functions` holds the name of every function.
pub fn definition(function: &Function, name: &str, functions: &[String]) -> String {
    let mut uses = vec![0; function.locals.len()];
    for step in &function.body {
        step.action.assigned().into_iter().for_each(|local| uses[local] += 1);
        step.visit(&mut |op| {
            if let Op::Local(local) = *op {
                uses[local] += 1;
            }
        });
    }
    let locals = names_by_use(&uses);
    let mut text = head(function, name, &locals) + "{";

    let must_be_zero = &liveness::before_each(function)[0];
    for kind in Type::ALL {
        let is_declared = |&local: &Local| function.locals[local] == kind && uses[local] > 0;
        let declared = (function.signature.parameters.len()..locals.len()).filter(is_declared);
        let declarator = |local: Local| {
            locals[local].clone() + if must_be_zero.contains(local) { " = 0" } else { "" }
        };
        let declarators: Vec<String> = declared.map(declarator).collect();
        if !declarators.is_empty() {
            text += &format!("{} {};", type_name(kind), declarators.join(", "));
        }
    }
    text + &Body::new(function, &locals, functions).text() + "}"
}

struct Body<'a> {
    steps: &'a [Step],
    phrasing: Phrasing<'a>,
    functions: &'a [String],
    positions: Vec<usize>,
    /// Which steps are branches that become an `if` around what they skip.
    opens_block: Vec<bool>,
    /// The name of each label, if a `goto` needs it.
    labels: Vec<Option<String>>,
}

impl<'a> Body<'a> {
    fn new(function: &'a Function, locals: &'a [String], functions: &'a [String]) -> Self {
        let positions = function.label_positions();
        let mut opens_block = vec![false; function.body.len()];
        let mut uses = vec![0; positions.len()];
        let mut block_ends: Vec<usize> = Vec::new();
        for (index, step) in function.body.iter().enumerate() {
            block_ends.retain(|&end| end > index);
            match step.action {
                Action::GotoIf(label)
                    if positions[label] > index
                        && block_ends.len() < DEEPEST_BLOCK
                        && block_ends.last().is_none_or(|&end| positions[label] <= end) =>
                {
                    opens_block[index] = true;
                    block_ends.push(positions[label]);
                }
                _ => step.action.targets().iter().for_each(|&label| uses[label] += 1),
            }
        }
        let labels = names_by_use(&uses).into_iter().zip(uses);
        let labels = labels.map(|(name, uses)| (uses > 0).then_some(name)).collect();
        let phrasing = Phrasing { locals };
        Body { steps: &function.body, phrasing, functions, positions, opens_block, labels }
    }

    fn text(&self) -> String {
        let mut text = String::new();
        let mut block_ends = Vec::new();
        for (index, step) in self.steps.iter().enumerate() {
            while block_ends.pop_if(|end| *end == index).is_some() {
                close_block(&mut text);
            }
            match step.action {
                Action::GotoIf(label) if self.opens_block[index] => {
                    text += &format!("if ({})", self.phrasing.condition(&step.operands[0], false));
                    // One plain statement needs no braces.
                    let is_single = self.positions[label] == index + 2
                        && !matches!(
                            self.steps[index + 1].action,
                            Action::Label(_) | Action::GotoIf(_)
                        );
                    if !is_single {
                        text.push('{');
                        block_ends.push(self.positions[label]);
                    }
                }
                Action::Return if step.operands.is_empty() && index + 1 == self.steps.len() => {}
                _ => text += &self.step(step),
            }
        }
        if text.ends_with(':') {
            text.push(';');
        }
        text
    }

    fn goto(&self, label: Label) -> String {
        format!("goto {};", self.labels[label].as_deref().unwrap_or_default())
    }

    fn step(&self, Step { action, operands }: &Step) -> String {
        let phrasing = &self.phrasing;
        let values =
            || operands.iter().map(|value| phrasing.value(value)).collect::<Vec<_>>().join(", ");
        let assignment = |local: &Local| format!("{} = ", phrasing.locals[*local]);
        match action {
            Action::Set(local) => format!("{}{};", assignment(local), values()),
            Action::SetStackPointer => format!("stack_pointer = {};", values()),
            Action::Store(access) => {
                let address = phrasing.address(&operands[0], *access);
                format!(
                    "store{} {address} becomes {});",
                    8 * access.bytes,
                    phrasing.value(&operands[1])
                )
            }
            Action::Call(callee, result) => {
                let assignment = result.as_ref().map(assignment).unwrap_or_default();
                format!("{assignment}{}({});", self.functions[*callee], values())
            }
            Action::Label(label) => {
                self.labels[*label].as_ref().map(|name| format!("{name}:")).unwrap_or_default()
            }
            Action::Goto(label) => self.goto(*label),
            Action::GotoIf(label) => {
                format!("if ({}) {}", phrasing.condition(&operands[0], true), self.goto(*label))
            }
            Action::Switch(values, labels) => {
                self.switch(&phrasing.unsigned(&operands[0]), values, labels)
            }
            Action::Return => format!("return {};", values()),
            Action::Trap => "trap();".into(),
            Action::TrapIf => format!("if ({} then_trap ", phrasing.condition(&operands[0], true)),
        }
    }

    fn switch(&self, value: &str, values: &[u32], labels: &[Label]) -> String {
        let default = labels[values.len()];
        let mut cases: Vec<_> =
            labels.iter().zip(values).filter(|case| *case.0 != default).collect();
        cases.sort_unstable();
        let mut text = format!("switch ({value}) {{");
        for same in cases.chunk_by(|a, b| a.0 == b.0) {
            text.extend(same.iter().map(|(_, value)| format!("case {value}:")));
            text += &self.goto(*same[0].0);
        }
        format!("{text} default: {}}}", self.goto(default))
    }
}

/// A label needs a statement after it.
fn close_block(text: &mut String) {
    *text += if text.ends_with(':') { ";}" } else { "}" };
}
