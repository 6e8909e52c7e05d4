//! The catalogue as a whole: every message is used, and the compiled table words it as Fluent does.
#![cfg(test)]

use std::{collections::BTreeMap, fs, path::Path};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use noughts_words::{Call, Text, ToText, t};

/// The text of each file under `folder` whose name has this `extension`.
fn files(folder: &Path, extension: &str) -> Vec<String> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() && !path.ends_with("tests") {
            texts.extend(files(&path, extension));
        } else if path.extension().is_some_and(|own| own == extension) {
            texts.push(fs::read_to_string(path).unwrap());
        }
    }
    texts
}

fn catalogue() -> FluentResource {
    FluentResource::try_new(files(Path::new("catalogue/en"), "ftl").concat()).unwrap()
}

fn messages(catalogue: &FluentResource) -> impl Iterator<Item = (&str, &Pattern<&str>)> {
    catalogue.entries().filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name, message.value.as_ref()?)),
        _ => None,
    })
}

#[test]
fn every_message_is_used() {
    let code = ["..", "../../src"].map(|folder| files(Path::new(folder), "rs"));
    let code = code.concat().concat();
    let lines = code.lines().map(str::trim);
    let code = String::from_iter(lines.filter(|line| !line.starts_with("//")));
    let catalogue = catalogue();
    let ids = Vec::from_iter(messages(&catalogue).map(|(id, _)| id));
    let unused = ids
        .iter()
        .filter(|id| !code.contains(&format!("t!(\"{id}\"")));
    assert!(ids.len() > 100);
    assert_eq!(Vec::from_iter(unused), [] as [&&str; 0]);
}

/// Notes the values to try for each variable of `pattern`.
fn note_values<'a>(pattern: &Pattern<&'a str>, values: &mut BTreeMap<&'a str, Vec<&'a str>>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else {
            continue;
        };
        let (variable, variants) = match expression {
            Expression::Inline(variable) => (variable, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        let InlineExpression::VariableReference { id } = variable else {
            continue;
        };
        values.entry(id.name).or_insert(vec![id.name]);
        for variant in variants {
            let tries = match variant.key {
                VariantKey::Identifier { name: "one" } => vec!["0", "1", "2", "21"],
                VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => {
                    vec![key]
                }
            };
            values.get_mut(id.name).unwrap().extend(tries);
            note_values(&variant.value, values);
        }
    }
}

fn combinations<'a>(values: &BTreeMap<&str, Vec<&'a str>>) -> Vec<Vec<&'a str>> {
    values.values().fold(vec![Vec::new()], |starts, choices| {
        let longer = |start: &Vec<&'a str>| {
            Vec::from_iter(
                choices
                    .iter()
                    .map(|&choice| [start, &[choice][..]].concat()),
            )
        };
        starts.iter().flat_map(longer).collect()
    })
}

#[test]
fn every_variant_reads_as_in_fluents_own_library() {
    let (catalogue, mut bundle) = (catalogue(), FluentBundle::new(vec!["en".parse().unwrap()]));
    bundle.set_use_isolating(false);
    bundle.add_resource(&catalogue).unwrap();
    for (id, pattern) in messages(&catalogue) {
        let mut values = BTreeMap::new();
        note_values(pattern, &mut values);
        let names = Vec::from_iter(values.keys().copied());
        for chosen in combinations(&values) {
            let theirs = chosen.iter().map(|&value| FluentValue::try_number(value));
            let theirs = FluentArgs::from_iter(names.iter().copied().zip(theirs));
            let expected = bundle.format_pattern(pattern, Some(&theirs), &mut Vec::new());
            let text = |value: &&str| value.parse::<u64>().map_or(value.text(), |n| n.text());
            let ours = Vec::from_iter(chosen.iter().map(text));
            let ours = Vec::from_iter(ours.iter().map(|value| value as &dyn ToText));
            let worded = Text::message(&Call::checked(id, &names), &ours);
            assert_eq!(worded.to_string(), expected, "{id} with {chosen:?}");
        }
    }
}

#[test]
fn a_users_text_stays_text_and_keeps_its_direction_to_itself() {
    let quoted = |text: &str| t!("quoted", text).to_string();
    assert_eq!(quoted("{ $text }\x01"), "\"{ $text }\x01\"");
    assert_eq!(quoted("علي"), "\"\u{2068}علي\u{2069}\"");
    assert_eq!("علي".text().to_string(), "علي");
}
