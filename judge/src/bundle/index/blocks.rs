//! Blocks, whose items and macros are declared before their other statements are walked.

use std::mem;

use syn::parse::Parser;
use syn::visit_mut::VisitMut;
use syn::{Expr, Stmt};

use super::Kind;
use super::calls::{Call, Outcome};
use super::declare::At;
use super::syntax::Syntax;
use super::walk::Walker;
use crate::bundle::cfg::FALSE;

/// A statement that defines no item.
enum Statement {
    Plain(Box<Stmt>),
    Foreign(String, Call),
}

impl Walker<'_, '_, '_> {
    pub fn block(&mut self, block: &mut syn::Block) {
        let (outside, mut locals) = (self.at, self.locals.clone());
        let mut statements = mem::take(&mut block.stmts);
        let plain = |statement: &Stmt| {
            !matches!(statement, Stmt::Item(_) | Stmt::Macro(_) | Stmt::Expr(Expr::Macro(_), _))
        };
        if statements.iter().all(plain) {
            statements.iter_mut().for_each(|statement| self.visit_stmt_mut(statement));
        } else {
            let (scope, mut rest) = (self.indexer.child(Kind::Block, outside.node), Vec::new());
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
            self.indexer.finish_scope();
            let scope = self.indexer.node(scope);
            if !scope.names.is_empty() || !scope.globs.is_empty() {
                // Its items hide the variables around it.
                self.locals.clear();
            }
            for (statement, at) in rest {
                self.at = at;
                match statement {
                    Statement::Plain(mut statement) => self.visit_stmt_mut(&mut statement),
                    Statement::Foreign(name, call) => self.foreign_call(&name, &call),
                }
            }
        }
        mem::swap(&mut self.locals, &mut locals);
        self.at = outside;
    }

    /// Declares the items among `statements`, expands their macro calls, and returns the rest.
    fn flatten(&mut self, statements: Vec<Stmt>, rest: &mut Vec<(Statement, At)>) {
        let count = statements.len();
        for (nth, statement) in statements.into_iter().enumerate() {
            let call = match statement {
                Stmt::Item(item) => {
                    self.indexer.items([Syntax::Item(item)], &mut self.at);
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
            self.indexer.index.resolve_imports(&self.indexer.imports);
            let after_block = matches!(rest.last(), Some((Statement::Plain(last), _)) if matches!(**last, Stmt::Expr(_, None)));
            self.statement_call(&call, after_block && nth + 1 == count, rest);
        }
    }

    /// `guards_tail` says that without this statement, the one before would be the block's value.
    fn statement_call(
        &mut self,
        statement: &syn::StmtMacro,
        guards_tail: bool,
        rest: &mut Vec<(Statement, At)>,
    ) {
        let (call, outside) = (Call::of(&statement.mac, self.at), self.at);
        let condition = self.indexer.attributes(&statement.attrs, outside).condition;
        if condition == FALSE {
            return;
        } else if statement.attrs.is_empty() && self.vanishes(&call) {
            let end = statement.semi_token.as_ref().map_or(call.end, |semicolon| semicolon.span);
            let with = if guards_tail { ";" } else { "" };
            return self.indexer.rewrite(outside, call.start()..end, Some(with.to_owned()), false);
        }
        match self.indexer.expand(&call, outside) {
            Outcome::Expanded(expansions, inside) => {
                for (when, tokens) in expansions {
                    let Ok(statements) = syn::Block::parse_within.parse2(tokens) else {
                        return self.indexer.lose(&call, outside);
                    };
                    let node = self.indexer.child(Kind::Call, outside.node);
                    let inherited = &mut self.indexer.node(node).condition;
                    *inherited = inherited.and(&condition).and(&when);
                    self.at = At { node, rib: self.at.rib, ..inside };
                    self.flatten(statements, rest);
                }
                self.at = At { rib: self.at.rib, ..outside };
            }
            Outcome::Foreign(name) => rest.push((Statement::Foreign(name, call), outside)),
            Outcome::Lost => {}
        }
    }
}
