//! Statements, expressions and patterns, each by itself.

use syn::spanned::Spanned;
use syn::{Arm, BinOp, Expr, Lit, MacroDelimiter, Pat, RangeLimits, Stmt};

use super::Novelties;

pub fn statement(statement: &Stmt, found: &mut Novelties) {
    match statement {
        Stmt::Local(local) if local.init.as_ref().is_some_and(|init| init.diverge.is_some()) => {
            found.add(local.let_token.span, 65, "`let ... else`");
        }
        Stmt::Expr(Expr::MethodCall(syn::ExprMethodCall { receiver: start, .. }), _)
        | Stmt::Expr(Expr::Try(syn::ExprTry { expr: start, .. }), _) => {
            if let Expr::Macro(call) = &**start
                && matches!(call.mac.delimiter, MacroDelimiter::Brace(_))
            {
                found.add(call.span(), 57, "a statement that goes on after a macro's braces");
            }
        }
        _ => {}
    }
}

pub fn expression(value: &Expr, found: &mut Novelties) {
    let (since, what) = match value {
        Expr::Assign(assignment) if is_destructuring(&assignment.left) => {
            (59, "assigning to a pattern")
        }
        Expr::Block(block) if block.label.is_some() => (65, "a label on a block"),
        Expr::Lit(literal) if matches!(literal.lit, Lit::CStr(_)) => (77, "a C string literal"),
        Expr::Const(_) => (79, "`const { .. }`"),
        Expr::RawAddr(_) => (82, "`&raw`"),
        Expr::Closure(closure) if closure.asyncness.is_some() => (85, "an async closure"),
        Expr::Unary(unary) if matches!(&*unary.expr, Expr::Range(_)) => {
            (87, "an open range after an operator")
        }
        Expr::Binary(both) if matches!(both.op, BinOp::And(_)) && has_let(value) => {
            (88, "`let` in a chain of `&&`")
        }
        Expr::Repeat(repeat) => return length(&repeat.len, found),
        _ => return,
    };
    found.add(value.span(), since, what);
}

/// Of an array.
pub fn length(length: &Expr, found: &mut Novelties) {
    if matches!(length, Expr::Infer(_)) {
        found.add(length.span(), 89, "`_` for an array's length");
    }
}

pub fn arm(arm: &Arm, found: &mut Novelties) {
    if let Some((word, _)) = arm.guard.as_ref().filter(|(_, guard)| has_let(guard)) {
        found.add(word.span, 95, "`if let` in a match arm");
    }
}

pub fn pattern(pattern: &Pat, found: &mut Novelties) {
    let Pat::Range(range) = pattern else { return };
    match (&range.start, &range.limits, &range.end) {
        (_, RangeLimits::HalfOpen(_), Some(_)) => {
            found.add(range.span(), 80, "`..END` in a pattern")
        }
        (None, RangeLimits::Closed(_), _) => found.add(range.span(), 66, "`..=END` in a pattern"),
        _ => {}
    }
}

fn has_let(condition: &Expr) -> bool {
    match condition {
        Expr::Binary(both) => has_let(&both.left) || has_let(&both.right),
        other => matches!(other, Expr::Let(_)),
    }
}

fn is_destructuring(place: &Expr) -> bool {
    matches!(
        place,
        Expr::Tuple(_) | Expr::Array(_) | Expr::Struct(_) | Expr::Call(_) | Expr::Infer(_)
    )
}
