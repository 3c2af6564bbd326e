//! Writes an input as C++ or Java, in the types that a function declares.

use super::arguments::Given;
use crate::Language;
use crate::source::{Declared, Source};

/// The type of a parameter, without what does not belong to its value.
pub(super) fn type_of(source: &Source, declared: &Declared) -> String {
    let name = declared.tokens.clone().rfind(|&index| source.at(index) == declared.name);
    let kept = declared.tokens.clone().filter(|&index| {
        Some(index) != name && !matches!(source.at(index), "const" | "final" | "&" | "&&")
    });
    let joined = kept.map(|index| source.at(index)).collect::<Vec<_>>().join(" ");
    ["<", ">", "[", "]", "::"].into_iter().fold(joined, |text, sign| {
        text.replace(&format!(" {sign}"), sign).replace(&format!("{sign} "), sign)
    })
}

/// `None` if the value does not have that type.
pub(super) fn literal(value: &Given, type_name: &str, language: Language) -> Option<String> {
    let is_java = language == Language::Java;
    let bare = type_name.trim_start_matches("std::");
    Some(match (value, bare) {
        (Given::List(items), _) => {
            let in_array = bare.strip_suffix("[]").filter(|_| is_java);
            let inner = in_array.or_else(|| bare.split_once('<')?.1.strip_suffix('>'))?;
            let items = items
                .iter()
                .map(|item| literal(item, inner, language))
                .collect::<Option<Vec<_>>>()?
                .join(", ");
            match in_array {
                Some(_) => format!("new {bare} {{{items}}}"),
                None if is_java => {
                    format!("new java.util.ArrayList<>(java.util.Arrays.<{inner}>asList({items}))")
                }
                None => format!("{type_name}{{{items}}}"),
            }
        }
        (Given::Text(text), "char" | "Character") if text.len() == 1 => {
            format!("(char) {}", text.as_bytes()[0])
        }
        (Given::Text(_), "string" | "string_view") => format!("std::string({})", value.json()),
        (Given::Text(_), "String") | (Given::Flag(_), "bool" | "boolean" | "Boolean") => {
            value.json()
        }
        (Given::Number(number), "double" | "Double") => format!("(double) {}", with_point(number)),
        (Given::Number(number), "int" | "Integer") => number.parse::<i32>().ok()?.to_string(),
        (Given::Number(number), "long" | "Long") if is_java => {
            format!("{}L", number.parse::<i64>().ok()?)
        }
        (Given::Number(number), _)
            if !bare.contains(['<', '[', '*']) && !bare.eq_ignore_ascii_case("string") =>
        {
            format!("({type_name}) {number}")
        }
        _ => return None,
    })
}

fn with_point(number: &str) -> String {
    if number.contains(['.', 'e']) { number.to_owned() } else { format!("{number}.0") }
}
