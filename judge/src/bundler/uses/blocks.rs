//! Blocks, whose items and macros are declared before their other statements are walked.

use std::mem;

use syn::parse::Parser;
use syn::visit_mut::VisitMut;
use syn::{Expr, Stmt};

use super::walk::Walker;
use super::{CallPosition, Invocation, Site, Slot};
use crate::bundler::cfg::FALSE;
use crate::bundler::names::{At, Call, Expansion, Kind, Syntax};
use crate::bundler::tokens;

/// A statement that defines no item.
enum Statement {
    Plain(Box<Stmt>),
    Foreign(String, Call),
}

impl Walker<'_, '_, '_> {
    pub fn block(&mut self, block: &mut syn::Block) {
        let outside = self.at;
        let locals = self.locals.clone();
        let mut statements = mem::take(&mut block.stmts);
        let plain = |statement: &Stmt| {
            !matches!(statement, Stmt::Item(_) | Stmt::Macro(_) | Stmt::Expr(Expr::Macro(_), _))
        };
        if statements.iter().all(plain) {
            statements.iter_mut().for_each(|statement| self.visit_stmt_mut(statement));
        } else {
            let scope = self.reader.collector.child(Kind::Block, outside.node);
            let mut rest = Vec::new();
            self.at.node = scope;
            // A call may need an import that stands below it.
            let is_use = |statement: &Stmt| matches!(statement, Stmt::Item(syn::Item::Use(_)));
            let defines_macro = |statement: &Stmt| {
                matches!(statement, Stmt::Item(syn::Item::Macro(_) | syn::Item::Mod(_)))
            };
            if !statements.iter().any(defines_macro) {
                statements.sort_by_key(|statement| !is_use(statement));
            }
            self.flatten(statements, &mut rest);
            self.reader.collector.finish_scope();
            self.reader.catch_up();
            let scope = &self.reader.collector.tree.nodes[scope];
            if !scope.names.is_empty() || !scope.globs.is_empty() {
                // Its items hide the variables around it.
                self.locals.truncate(0);
            }
            for (statement, at) in rest {
                self.at = at;
                match statement {
                    Statement::Plain(mut statement) => self.visit_stmt_mut(&mut statement),
                    Statement::Foreign(name, call) => self.foreign_call(&name, &call),
                }
            }
        }
        self.locals = locals;
        self.at = outside;
    }

    /// Declares the items among `statements`, expands their macro calls, and returns the rest.
    fn flatten(&mut self, statements: Vec<Stmt>, rest: &mut Vec<(Statement, At)>) {
        let count = statements.len();
        for (nth, statement) in statements.into_iter().enumerate() {
            let call = match statement {
                Stmt::Item(item) => {
                    self.reader.collector.items([Syntax::Item(item)], &mut self.at);
                    continue;
                }
                Stmt::Macro(call) => call,
                Stmt::Expr(Expr::Macro(syn::ExprMacro { attrs, mac }), semi_token) => {
                    syn::StmtMacro { attrs, mac, semi_token }
                }
                other => {
                    rest.push((Statement::Plain(Box::new(other)), self.at));
                    continue;
                }
            };
            self.reader.collector.resolve_imports();
            self.statement_call(&call, nth + 1 == count, rest);
        }
    }

    fn statement_call(
        &mut self,
        statement: &syn::StmtMacro,
        is_last: bool,
        rest: &mut Vec<(Statement, At)>,
    ) {
        let outside = self.at;
        let call = Call::of(&statement.mac, outside);
        let condition = self.reader.collector.attributes(&statement.attrs, outside).condition;
        if condition == FALSE {
            return;
        } else if statement.attrs.is_empty() && self.is_idle(&call) {
            let after_block = match rest.last() {
                Some((Statement::Plain(last), _)) => matches!(**last, Stmt::Expr(_, None)),
                _ => false,
            };
            let position = if after_block && is_last {
                CallPosition::AfterBlock
            } else {
                CallPosition::Statement
            };
            let end = statement.semi_token.as_ref().map_or(call.end, |semicolon| semicolon.span);
            return self.reader.note(Site::IdleCall(call.start()..end, position), outside);
        }
        match self.reader.collector.expand(&call, outside) {
            Expansion::Expanded(expansions, inside) => {
                for (when, tokens) in expansions {
                    let Ok(statements) = syn::Block::parse_within.parse2(tokens) else {
                        return self.reader.collector.lose(&call, outside);
                    };
                    let node =
                        self.reader.collector.expansion_node(outside.node, &[&condition, &when]);
                    self.at = At { node, rib: self.at.rib, ..inside };
                    self.flatten(statements, rest);
                }
                self.at = At { rib: self.at.rib, ..outside };
            }
            Expansion::Foreign(name) => rest.push((Statement::Foreign(name, call), outside)),
            Expansion::Procedural => {
                let is_tail = is_last && statement.semi_token.is_none();
                let slot = if is_tail { Slot::Tail } else { Slot::Statement };
                let invocation = Invocation { span: tokens::ends(statement), slot };
                self.reader.note(Site::Procedural(invocation), outside);
            }
            Expansion::Lost => {}
        }
    }
}
