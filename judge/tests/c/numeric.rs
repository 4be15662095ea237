//! Each numeric instruction on edge values, against native Rust: alone, and in random expressions,
//! where the casts and parentheses that the translator leaves out could be missed.
//!
//! `SEED=7` draws other expressions.

use std::fmt::Write;
use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::RangeInclusive;
use std::process::Command;

use crate::compilers::{COMPILERS, compile, works};
use crate::fixture::Fixture;
use crate::instructions::{self, Instruction, edges};
use crate::translate::translate;
use crate::wasm::Type::{self, F32, F64, I32, I64};
use crate::wasm::{host, module, number};

const EXPRESSIONS_EACH: usize = 4;
const TRIALS_EACH: usize = 30;
const DEPTH: usize = 2;

const PARAMETERS: [Type; 8] = [I32, I32, I64, I64, F32, F32, F64, F64];
type Arguments = [u64; 8];

/// Each function first stores its parameter 2, which the loads then read, at the free address 8.
const STORED: usize = 2;
const PROLOGUE: [u8; 7] = [0x42, 8, 0x20, STORED as u8, 0x37, 0, 0];

/// The opcode, type and bits of each load of an integer, and whether it extends the sign.
const LOADS: [(u8, Type, u32, bool); 12] = [
    (0x28, I32, 32, false),
    (0x29, I64, 64, false),
    (0x2c, I32, 8, true),
    (0x2d, I32, 8, false),
    (0x2e, I32, 16, true),
    (0x2f, I32, 16, false),
    (0x30, I64, 8, true),
    (0x31, I64, 8, false),
    (0x32, I64, 16, true),
    (0x33, I64, 16, false),
    (0x34, I64, 32, true),
    (0x35, I64, 32, false),
];

#[derive(Debug)]
enum Expression {
    Parameter(usize),
    Constant(Type, u64),
    /// By its index in [`LOADS`].
    Load(usize),
    /// By the instruction's index.
    Apply(usize, Vec<Expression>),
}

impl Expression {
    fn code(&self, all: &[Instruction]) -> Vec<u8> {
        match *self {
            Self::Parameter(index) => vec![0x20, index as u8],
            Self::Constant(I32, bits) => [vec![0x41], number((bits as i32).into())].concat(),
            Self::Constant(I64, bits) => [vec![0x42], number(bits as i64)].concat(),
            Self::Constant(F32, bits) => [&[0x43], &bits.to_le_bytes()[..4]].concat(),
            Self::Constant(F64, bits) => [&[0x44], &bits.to_le_bytes()[..]].concat(),
            Self::Load(index) => vec![0x42, 8, LOADS[index].0, 0, 0],
            Self::Apply(index, ref operands) => {
                let operands = operands.iter().flat_map(|operand| operand.code(all));
                operands.chain(all[index].code.iter().copied()).collect()
            }
        }
    }

    fn value(&self, all: &[Instruction], arguments: &Arguments) -> Option<u64> {
        match *self {
            Self::Parameter(index) => Some(arguments[index]),
            Self::Constant(_, bits) => Some(bits),
            Self::Load(index) => {
                let (_, kind, bits, is_signed) = LOADS[index];
                let unused = 64 - bits;
                let high = arguments[STORED] << unused;
                let value = if is_signed { (high as i64 >> unused) as u64 } else { high >> unused };
                Some(if kind == I32 { u64::from(value as u32) } else { value })
            }
            Self::Apply(index, ref operands) => {
                let values = operands.iter().map(|operand| operand.value(all, arguments));
                (all[index].meaning)(&values.collect::<Option<Vec<_>>>()?)
            }
        }
    }
}

/// One function of the module.
struct Function {
    expression: Expression,
    result: Type,
    trials: Vec<Arguments>,
}

struct Generator<'a> {
    all: &'a [Instruction],
    /// For each parameter.
    edges: [Vec<u64>; 8],
    random: DefaultHasher,
}

fn first_parameter(kind: Type) -> usize {
    PARAMETERS.iter().position(|&other| other == kind).unwrap()
}

impl Generator<'_> {
    fn below(&mut self, count: usize) -> usize {
        count.hash(&mut self.random);
        self.random.finish() as usize % count
    }

    fn edge(&mut self, parameter: usize) -> u64 {
        let index = self.below(self.edges[parameter].len());
        self.edges[parameter][index]
    }

    fn arguments(&mut self) -> Arguments {
        std::array::from_fn(|parameter| self.edge(parameter))
    }

    /// The instruction on parameters, with every pair of edge values.
    fn alone(&mut self, index: usize) -> Function {
        let Instruction { operands, result, .. } = &self.all[index];
        let first = first_parameter(operands[0]);
        let parameters = [first, first + 1, 0].into_iter().take(operands.len());
        let mut trials = Vec::new();
        let edges = self.edges[first].clone();
        for &x in &edges {
            for &y in if operands.len() == 1 { &edges[..1] } else { &edges } {
                let mut arguments = self.arguments();
                arguments[first..][..2].copy_from_slice(&[x, y]);
                trials.push(arguments);
            }
        }
        let expression = Expression::Apply(index, parameters.map(Expression::Parameter).collect());
        Function { expression, result: *result, trials }
    }

    /// The instruction on random operands.
    fn nested(&mut self, index: usize) -> Function {
        let expression = self.application(index, DEPTH);
        let trials = (0..TRIALS_EACH).map(|_| self.arguments()).collect();
        Function { expression, result: self.all[index].result, trials }
    }

    fn application(&mut self, index: usize, depth: usize) -> Expression {
        let operands = self.all[index].operands.iter().map(|&kind| self.operand(kind, depth));
        Expression::Apply(index, operands.collect())
    }

    fn operand(&mut self, kind: Type, depth: usize) -> Expression {
        loop {
            let load = self.below(LOADS.len());
            let instruction = self.below(self.all.len());
            return match self.below(16) {
                0 => Expression::Parameter(first_parameter(kind) + self.below(2)),
                1 => Expression::Constant(kind, self.edge(first_parameter(kind))),
                2 | 3 if LOADS[load].1 == kind => Expression::Load(load),
                4.. if depth > 0 && self.all[instruction].result == kind => {
                    self.application(instruction, depth - 1)
                }
                _ => continue,
            };
        }
    }
}

/// The instructions that turn a value into its bits, as an `i64`.
fn to_bits(kind: Type) -> &'static [u8] {
    match kind {
        I32 => &[0xad],
        I64 => &[],
        F32 => &[0xbc, 0xad],
        F64 => &[0xbd],
    }
}

fn is_nan(kind: Type, bits: u64) -> bool {
    kind == F32 && f32::from_bits(bits as u32).is_nan()
        || kind == F64 && f64::from_bits(bits).is_nan()
}

/// C that calls a function for each line of its input, and prints the result.
fn driver(count: usize) -> String {
    let functions: Vec<_> = (0..count).map(|index| format!("export_f{index}")).collect();
    let functions = functions.join(", ");
    format!(
        r#"// The program.
        static u64 (*calls[])(u32, u32, u64, u64, float, float, double, double) = {{{functions}}};
        int main() {{
            u64 x[9];
            int at;
            start_module();
            for (at = 0; scanf("%llx", x + at % 9) == 1;) {{
                if (++at % 9) continue;
                printf("%llx\n", calls[x[8]](x[0], x[1], x[2], x[3], f32_from_bits(x[4]),
                    f32_from_bits(x[5]), f64_from_bits(x[6]), f64_from_bits(x[7])));
            }}
            return 0;
        }}"#
    )
}

#[test]
fn every_numeric_instruction_agrees_with_native_rust() {
    check(instructions::all(), &COMPILERS);
}

/// As on a 32-bit GCC before version 5, which is not told to use SSE.
#[test]
fn the_x87_differs_only_in_rounding_f64_arithmetic_twice() {
    const F64_SQRT_TO_DIV: RangeInclusive<u8> = 0x9f..=0xa3;
    let mut others = instructions::all();
    others.retain(|instruction| !F64_SQRT_TO_DIV.contains(&instruction.code[0]));
    let compiler = "gcc -O1 -m32 -U__i386__";
    if works(compiler) {
        check(others, &[compiler]);
    }
}

fn check(all: Vec<Instruction>, compilers: &[&str]) {
    let mut random = DefaultHasher::new();
    std::env::var("SEED").ok().hash(&mut random);
    let mut generator = Generator { all: &all, edges: PARAMETERS.map(edges), random };
    let mut functions = Vec::new();
    for index in 0..all.len() {
        functions.push(generator.alone(index));
        functions.extend((0..EXPRESSIONS_EACH).map(|_| generator.nested(index)));
    }

    let mut input = String::new();
    let mut expectations = Vec::new();
    for (index, function) in functions.iter().enumerate() {
        for arguments in &function.trials {
            let Some(expected) = function.expression.value(&all, arguments) else { continue };
            arguments.iter().for_each(|bits| write!(input, "{bits:x} ").unwrap());
            writeln!(input, "{index:x}").unwrap();
            expectations.push((function, arguments, expected));
        }
    }
    let trials: usize = functions.iter().map(|function| function.trials.len()).sum();
    assert!(expectations.len() > trials * 9 / 10, "too many trials have no defined result");

    let body =
        |one: &Function| [&PROLOGUE, &one.expression.code(&all)[..], to_bits(one.result)].concat();
    let wasm = module(&PARAMETERS, &functions.iter().map(body).collect::<Vec<_>>());
    // No room, so that the code goes through the macros too.
    let c = translate(&wasm, &host(&driver(functions.len())), 0).unwrap();
    let folder = Fixture::new();
    folder.write("numeric.c", c).write("input", input);
    for compiler in compilers {
        let mut program = Command::new(compile(compiler, &folder.root.join("numeric.c")));
        let run = program.stdin(File::open(folder.root.join("input")).unwrap()).output().unwrap();
        assert!(run.status.success(), "{compiler}: {}", String::from_utf8_lossy(&run.stderr));
        let output = String::from_utf8(run.stdout).unwrap();
        assert_eq!(output.lines().count(), expectations.len(), "{compiler}");
        for (line, &(function, arguments, expected)) in output.lines().zip(&expectations) {
            let found = u64::from_str_radix(line, 16).unwrap();
            assert!(
                found == expected || [found, expected].iter().all(|&x| is_nan(function.result, x)),
                "{compiler}: {found:x} for {expected:x}, from the code {:x?} on {arguments:x?}",
                function.expression.code(&all),
            );
        }
    }
}
