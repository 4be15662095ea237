//! Cuts out of macros' rules and calls what nothing in the bundle needs.

use std::collections::{BTreeSet, HashMap, HashSet};

use proc_macro2::Span;

use super::edits::Editor;
use crate::bundler::names::{Kind, Macro, Node, Piece};
use crate::bundler::prune::Kept;
use crate::bundler::tokens;
use crate::bundler::uses::{Reference, Site, Uses};

/// Cuts the rules that no call matches. Each call's first match among the others stays the same.
pub fn cut_rules(editor: &mut Editor, uses: &Uses, kept: &Kept) {
    let tree = editor.tree;
    let hides_calls =
        |one: &Reference| matches!(one, Reference::EveryMember | Reference::Everything);
    if kept.keys().flat_map(|&node| uses.references(node)).any(hides_calls) {
        return;
    }
    let key = |span: Span| (tree.author(span), span.byte_range().start);
    let sites = kept.keys().flat_map(|&node| uses.sites(node));
    let matched = sites.filter_map(|(site, _)| match site {
        Site::Rule(span) => Some(key(*span)),
        _ => None,
    });
    let matched: HashSet<_> = matched.collect();
    for node in kept.keys().map(|&node| &tree.nodes[node]).filter(|node| node.extent.is_some()) {
        let Kind::Macro(Macro { rules: Some(rules), body, .. }) = &node.kind else { continue };
        if !rules.spans().any(|rule| matched.contains(&key(rule.start))) {
            continue;
        }
        let text = &tree.crates[node.krate].source.text;
        let mut floor = body.span().byte_range().start + 1;
        for rule in rules.spans() {
            let end = rule.end.byte_range().end;
            if !matched.contains(&key(rule.start)) {
                editor.erase(
                    node.krate,
                    text.comments_above(floor, rule.start.byte_range().start)..end,
                );
            }
            floor = end;
        }
    }
}

/// Cuts the rounds of calls, and the items of rules, of which nothing stays.
pub fn cut_items(editor: &mut Editor, kept: &Kept) {
    let tree = editor.tree;
    let mut items = BTreeSet::new();
    for node in kept.keys().map(|&node| &tree.nodes[node]) {
        cut_rounds(editor, node, kept);
        for &child in node.children.iter().filter(|child| !kept.contains_key(child)) {
            if let Some(Piece::RuleItem(krate, key)) = tree.nodes[child].piece {
                items.insert((krate, key));
            }
        }
    }
    let mut left_in_repetition = HashMap::new();
    for (krate, key) in items {
        let item = &tree.crates[krate].rule_items[&key];
        editor.erase(krate, item.text.clone());
        if let Some((repetition, count)) = &item.repetition {
            let left = left_in_repetition.entry((krate, repetition.start)).or_insert(*count);
            *left -= 1;
            if *left == 0 {
                editor.erase(krate, repetition.clone());
            }
        }
    }
}

fn cut_rounds(editor: &mut Editor, call: &Node, kept: &Kept) {
    let Some(rounds) = &call.rounds else { return };
    let texts: Vec<_> = rounds.tokens().map(tokens::range).collect();
    let last_kept = call.children.iter().rposition(|round| kept.contains_key(round));
    for (nth, round) in
        call.children.iter().enumerate().filter(|(_, round)| !kept.contains_key(round))
    {
        let Some(Piece::Round(krate, _)) = editor.tree.nodes[*round].piece else { continue };
        // It takes one separator with it, so that the list neither starts nor ends with one.
        let text = if !rounds.has_separators() {
            texts[nth].clone()
        } else if last_kept.is_some_and(|last| nth < last) || nth == 0 {
            texts[nth].start..texts[nth + 1].start
        } else {
            texts[nth - 1].end..texts[nth].end
        };
        editor.erase(krate, text);
    }
}
