//! On LeetCode `long` and `size_t` have 64 bits. In WebAssembly they have 32, so right code could
//! overflow, and `v.size() - 2` would not become −1 in a `long long`.

use super::{Source, Splice, TokenKind};

/// The library's functions whose result is a `size_t` or a `long`.
const GIVE_A_SIZE: [&str; 6] = ["size", "length", "ssize", "distance", "count", "count_if"];

pub(super) fn splices(source: &Source) -> Vec<Splice> {
    let mut splices = Vec::new();
    for (index, token) in source.tokens.iter().enumerate() {
        let wide = match token.kind {
            TokenKind::Word => wide_name(source, index).map(str::to_owned),
            TokenKind::Number => wide_number(token.text),
            TokenKind::Text => wide_format(token.text),
            TokenKind::Sign => None,
        };
        splices.extend(wide.map(|text| source.splice(index..index + 1, text)));
        if is_size_call(source, index) {
            let start = source.tokens[source.operand_start(index)].start;
            splices.push(Splice { bytes: start..start, text: "dg::wide(".to_owned() });
            let end = source.skip(index + 1);
            splices.push(source.splice(end..end, ")"));
        }
    }
    splices
}

fn wide_name(source: &Source, index: usize) -> Option<&'static str> {
    let is_modifier =
        |&index: &usize| matches!(source.at(index), "int" | "signed" | "unsigned" | "const");
    Some(match source.at(index) {
        "long" => {
            let before = (0..index).rev().find(|index| !is_modifier(index));
            let after = (index + 1..source.tokens.len()).find(|index| !is_modifier(index));
            let mut neighbours = before.into_iter().chain(after);
            if neighbours.any(|other| matches!(source.at(other), "long" | "double")) {
                return None;
            }
            "long long"
        }
        "size_t" => "uint64_t",
        "ssize_t" | "ptrdiff_t" => "int64_t",
        "LONG_MAX" => "LLONG_MAX",
        "LONG_MIN" => "LLONG_MIN",
        "ULONG_MAX" | "SIZE_MAX" => "ULLONG_MAX",
        "labs" => "llabs",
        "lround" => "llround",
        "stol" => "stoll",
        _ => return None,
    })
}

/// `1L` and `1uz` get the suffix of a `long long`. `1.0L` is a `long double`, and stays.
fn wide_number(number: &str) -> Option<String> {
    let digits = number.trim_end_matches(['u', 'U', 'l', 'L', 'z', 'Z']);
    let suffix = number[digits.len()..].to_ascii_lowercase();
    let is_whole = digits.starts_with("0x") || !digits.contains(['.', 'e', 'E']);
    match suffix.as_str() {
        "l" | "z" if is_whole => Some(format!("{digits}LL")),
        "ul" | "lu" | "uz" | "zu" => Some(format!("{digits}ULL")),
        _ => None,
    }
}

fn wide_format(text: &str) -> Option<String> {
    let wide = text.replace("%ld", "%lld").replace("%lu", "%llu").replace("%zu", "%llu");
    (wide != text).then_some(wide)
}

/// The code may have a variable or a function with one of these names. A method's call is always safe.
fn is_size_call(source: &Source, index: usize) -> bool {
    let name = source.at(index);
    let is_call = GIVE_A_SIZE.contains(&name) && source.at(index + 1) == "(";
    if !is_call || source.functions.iter().any(|function| function.name == name) {
        return false;
    }
    let before = source.before(index);
    let is_member = matches!(before, "." | "->");
    // In `vector<int> count(n), size(n);` they are names.
    let is_operand = before == "return"
        || source.is(index.wrapping_sub(1), TokenKind::Sign)
            && !matches!(before, ">" | ">>" | "," | ":");
    // In `vector<int>().size()`, the start of the operand is hard to find.
    let start = source.operand_start(index);
    let follows_template = source.before(start) == ">" && matches!(source.at(start), "(" | "{");
    (is_member || is_operand) && !follows_template && source.at(start) != "{"
}
