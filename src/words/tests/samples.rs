//! What a file's messages are made of, and phrases that try them out.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use crate::words::{Argument, Locale, Phrase};

type Text = &'static str;

/// With those of the messages that it names.
#[derive(Default)]
pub struct Parts {
    pub arguments: BTreeSet<Text>,
    /// Each selector's argument, and its keys that are words.
    pub selectors: Vec<(Text, Vec<Text>)>,
}

pub fn messages(locale: Locale) -> BTreeMap<Text, Parts> {
    let mut patterns = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(locale.messages()).unwrap().body {
        if let Entry::Message(it) = entry {
            assert!(patterns.insert(it.id.name, it.value.unwrap()).is_none(), "{}", it.id.name);
        }
    }
    let parts_of = |pattern| {
        let mut parts = Parts::default();
        parts.read(pattern, &patterns);
        parts
    };
    patterns.iter().map(|(&id, pattern)| (id, parts_of(pattern))).collect()
}

impl Parts {
    fn read(&mut self, pattern: &Pattern<Text>, all: &BTreeMap<Text, Pattern<Text>>) {
        use InlineExpression::*;
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            match expression {
                Expression::Inline(VariableReference { id }) => _ = self.arguments.insert(id.name),
                Expression::Inline(MessageReference { id, .. }) => self.read(&all[id.name], all),
                Expression::Inline(StringLiteral { .. }) => {}
                Expression::Select { selector: VariableReference { id }, variants } => {
                    let words = variants.iter().filter_map(|variant| match variant.key {
                        VariantKey::Identifier { name } => Some(name),
                        VariantKey::NumberLiteral { .. } => None,
                    });
                    self.arguments.insert(id.name);
                    self.selectors.push((id.name, words.collect()));
                    variants.iter().for_each(|variant| self.read(&variant.value, all));
                }
                other => panic!("the files keep to plain messages: {other:?}"),
            }
        }
    }
}

pub const COUNTS: [Text; 7] =
    ["count", "sound", "mistakes", "damaged", "number", "percent", "limit"];

/// The mistakes that only Ultimate has. Nothing is known there of an opening, or of an only move.
pub const IN_ULTIMATE: [Text; 4] =
    ["review-gave-board", "review-missed-board", "review-gave-choice", "review-costly"];

/// Every message of the English file, each time with other arguments.
pub fn phrases(times: usize) -> Vec<(Text, Vec<Phrase>)> {
    let mut dice = Rng::with_seed(1);
    let mut sample = |id, parts: &Parts| {
        parts.arguments.iter().fold(Phrase::new(id), |phrase, &name| {
            let selectors = parts.selectors.iter().filter(|it| it.0 == name);
            let keys: Vec<_> = selectors.flat_map(|it| it.1.clone()).collect();
            let value: Argument = match name {
                "mark" | "opponent" | "turn" => "O".into(),
                "opening" if IN_ULTIMATE.contains(&id) => "none".into(),
                "better" if IN_ULTIMATE.contains(&id) => {
                    if dice.bool() { "unproven" } else { "some" }.into()
                }
                "month" | "row" | "column" | "digit" => dice.usize(1..=9).into(),
                "headline" | "detail" | "first" | "second" | "rule" => phrase!("tie").into(),
                _ if COUNTS.contains(&name) => dice.choice([0_u8, 1, 2, 5, 11, 21, 100]).into(),
                _ => dice.choice(keys).unwrap_or("55").into(),
            };
            phrase.with(name, value)
        })
    };
    let english = messages(Locale::ENGLISH);
    english.iter().map(|(&id, it)| (id, (0..times).map(|_| sample(id, it)).collect())).collect()
}
