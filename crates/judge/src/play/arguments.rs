//! Reads any input as LeetCode prints it, such as `s = "leetcode", wordDict = ["leet","code"]`.

use dungeon_game::words::quote;

use crate::Language;
use crate::source::{Source, TokenKind};

pub(super) const LONGEST_INPUT: usize = 20_000;
const DEEPEST: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Given {
    /// As JSON writes it.
    Number(String),
    Flag(bool),
    Text(String),
    List(Vec<Given>),
}

impl Given {
    pub fn json(&self) -> String {
        match self {
            Self::Number(number) => number.clone(),
            Self::Flag(flag) => flag.to_string(),
            Self::Text(text) => format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"")),
            Self::List(items) => {
                format!("[{}]", items.iter().map(Self::json).collect::<Vec<_>>().join(","))
            }
        }
    }

    /// As LeetCode compares: a fraction may be off by 10⁻⁵.
    pub fn equals(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Number(a), Self::Number(b))
                if a.contains(['.', 'e']) || b.contains(['.', 'e']) =>
            {
                a.parse::<f64>()
                    .ok()
                    .zip(b.parse::<f64>().ok())
                    .is_some_and(|(a, b)| (a - b).abs() <= crate::protocol::CHANCE_TOLERANCE)
            }
            (Self::List(a), Self::List(b)) => {
                a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.equals(b))
            }
            _ => self == other,
        }
    }

    /// The letters of a text, or the items of a flat list.
    pub fn names(&self) -> Option<Vec<String>> {
        let name = |item: &Self| match item {
            Self::List(_) => None,
            Self::Text(text) => Some(text.chars().take(6).collect()),
            _ => Some(item.json()),
        };
        match self {
            Self::Text(text) => Some(
                text.chars()
                    .map(|letter| if letter == ' ' { '␣' } else { letter }.to_string())
                    .collect(),
            ),
            Self::List(items) => items.iter().map(name).collect(),
            _ => None,
        }
    }
}

/// Each argument with its name, which is empty if it has none. Fails with the cause.
pub(super) fn read(text: &str) -> Result<Vec<(String, Given)>, String> {
    if text.len() > LONGEST_INPUT {
        return Err("It is too long: the limit is 20,000 characters.".to_owned());
    }
    let text = text.replace(['“', '”'], "\"").replace('−', "-");
    let source = Source::new(&text, Language::JavaScript);
    let mut reader = Reader { source: &source, next: 0 };
    if matches!(source.at(0), "Input" | "Output" | "Expected") && source.at(1) != "=" {
        reader.next = 1 + usize::from(source.at(1) == ":");
    }
    let mut all = Vec::new();
    while reader.next < source.tokens.len()
        && !matches!(source.at(reader.next), "Output" | "Explanation")
    {
        let has_name = source.is(reader.next, TokenKind::Word) && source.at(reader.next + 1) == "=";
        let name = if has_name { source.at(reader.next) } else { "" };
        reader.next += 2 * usize::from(has_name);
        all.push((name.to_owned(), reader.value(0)?));
        reader.skip(",");
    }
    Ok(all)
}

struct Reader<'a> {
    source: &'a Source<'a>,
    next: usize,
}

impl Reader<'_> {
    fn skip(&mut self, sign: &str) -> bool {
        let is_there = self.source.at(self.next) == sign;
        self.next += usize::from(is_there);
        is_there
    }

    fn value(&mut self, depth: usize) -> Result<Given, String> {
        let sign = if self.skip("-") { "-" } else { "" };
        let token = self
            .source
            .tokens
            .get(self.next)
            .ok_or("It ends too soon. Is a bracket or a value missing?")?;
        self.next += 1;
        match (token.kind, token.text) {
            (TokenKind::Number, digits) => number(&format!("{sign}{digits}")),
            _ if !sign.is_empty() => Err("A minus sign must come before a number.".to_owned()),
            (TokenKind::Text, text) => unquoted(text).map(Given::Text),
            (_, "true" | "True") => Ok(Given::Flag(true)),
            (_, "false" | "False") => Ok(Given::Flag(false)),
            (_, "null" | "None") => {
                Err("It has a null, as a tree does. Trees and linked lists cannot be played here."
                    .to_owned())
            }
            (_, "[") if depth == DEEPEST => Err(format!("Its lists are more than {DEEPEST} deep.")),
            (_, "[") => self.list(depth + 1),
            (TokenKind::Word, word) => {
                Err(format!("{} is not a value. Put a text in quotes.", quote(word)))
            }
            (_, other) => Err(format!("{} is not a value.", quote(other))),
        }
    }

    fn list(&mut self, depth: usize) -> Result<Given, String> {
        let mut items = Vec::new();
        while !self.skip("]") {
            items.push(self.value(depth)?);
            if !self.skip(",") && self.source.at(self.next) != "]" {
                return Err(
                    "A list needs a comma between two items, and a ] at its end.".to_owned()
                );
            }
        }
        Ok(Given::List(items))
    }
}

fn number(text: &str) -> Result<Given, String> {
    let whole = text.parse::<i64>().ok().map(|number| number.to_string());
    let real = || {
        text.parse::<f64>()
            .ok()
            .filter(|number| number.is_finite())
            .map(|number| format!("{number:?}"))
    };
    whole
        .or_else(real)
        .map(Given::Number)
        .ok_or_else(|| format!("{} is not a number.", quote(text)))
}

fn unquoted(text: &str) -> Result<String, String> {
    let inner = text[1..].strip_suffix(&text[..1]).ok_or("A text has no closing quote.")?;
    let mut letters = inner.chars();
    let mut plain = String::new();
    while let Some(letter) = letters.next() {
        let escaped = if letter == '\\' {
            letters.next().filter(|next| "\\\"'/".contains(*next))
        } else {
            Some(letter)
        };
        plain.push(
            escaped
                .filter(|letter| !letter.is_control())
                .ok_or("A text can have only letters that are printed.")?,
        );
    }
    Ok(plain)
}
