//! Any function on any input, with no judge.

use dungeon_game::exhibit::{Exhibit, Replay};
use dungeon_game::words::{count, quote};
use serde::Serialize;

use super::arguments::{self, Given};
use super::layout::Layout;
use super::literals::{literal, type_of};
use super::notes::Notes;
use super::{Showing, replay};
use crate::protocol::{JudgeReply, Language, Outcome, Returned};
use crate::signature::Signature;
use crate::sorting::OrderBy;
use crate::source::{Function, Source};

const NO_TABLE: &str = "No table was found to show: the code writes no list or map, has no recursion, and changes no variable in a loop.";
const NOT_RECORDED: &str =
    "Its run could not be recorded so that it gives the same result, so no table is shown.";

pub(crate) struct FreePlay {
    pub signature: Signature,
    pub programs: Programs,
    arguments: Vec<Given>,
    expected: Option<Given>,
    notes: Notes,
    replays: Vec<Replay>,
}

/// What an adapter runs.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Programs {
    pub plain: String,
    /// The code that is given to the language's recorder.
    pub noted: String,
    /// The arguments, as a JSON list.
    pub input: String,
    /// In C++ and Java, a declaration of each argument. They are named `dgArgument0` and so on.
    pub declarations: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Played {
    pub message: String,
    /// As JSON if it has that form. It is missing if the code did not return.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub returned: Option<String>,
    pub printed: String,
    /// The line of an error.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    /// The one on the board first.
    pub tables: Vec<PlayedTable>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct PlayedTable {
    pub name: String,
    pub shape: Vec<usize>,
}

impl FreePlay {
    /// `expected` may be empty. Fails with the cause.
    pub fn new(
        text: &str,
        language: Language,
        input: &str,
        expected: &str,
    ) -> Result<Self, String> {
        let source = Source::new(text, language);
        let function = choose(&source)?;
        let given =
            arguments::read(input).map_err(|cause| format!("The input cannot be read. {cause}"))?;
        let arguments = in_order(function, given)?;
        let expected = arguments::read(expected)
            .map_err(|cause| format!("The expected value cannot be read. {cause}"))?;
        if expected.len() > 1 {
            return Err("The expected value must be one value. Put a list in brackets.".to_owned());
        }
        let signature = Signature::free(function, language);
        let notes = Notes::new(text, language, &signature);
        let prepared = |text: &str| Source::new(text, language).for_compiler();
        let programs = Programs {
            plain: prepared(text),
            noted: prepared(&notes.text),
            input: Given::List(arguments.clone()).json(),
            declarations: declarations(&source, function, &arguments)?,
        };
        Ok(Self {
            signature,
            programs,
            arguments,
            expected: expected.into_iter().next().map(|(_, value)| value),
            notes,
            replays: Vec::new(),
        })
    }

    pub fn conclude(&mut self, plain: Outcome, recorded: &JudgeReply) -> Played {
        let returned = json_of(&plain);
        let line = if let Returned::Error { line, .. } = plain.result { line } else { None };
        let agrees = recorded.outcomes.first().is_some_and(|other| {
            json_of(other) == returned
                && std::mem::discriminant(&other.result) == std::mem::discriminant(&plain.result)
        });
        let is_timeout = matches!(plain.result, Returned::Timeout);
        let tables = if agrees && !is_timeout { self.show(recorded) } else { Vec::new() };
        let remark = match (agrees, tables.is_empty()) {
            _ if returned.is_none() => None,
            (false, _) => Some(NOT_RECORDED),
            (true, true) => Some(NO_TABLE),
            (true, false) => recorded
                .truncated
                .then_some("The run is too long to record whole, so only its start is played."),
        };
        let sentences = [self.describe(&plain.result, returned.as_deref())]
            .into_iter()
            .chain(remark.map(str::to_owned));
        Played {
            message: sentences.collect::<Vec<_>>().join(" "),
            returned,
            printed: plain.printed,
            line,
            tables,
        }
    }

    fn show(&mut self, recorded: &JudgeReply) -> Vec<PlayedTable> {
        let showing = Showing::new(&recorded.events, recorded.truncated, &self.notes);
        let names: Vec<_> = self.arguments.iter().filter_map(Given::names).collect();
        let mut tables = Vec::new();
        for track in &showing.tracks {
            if let Some(layout) = Layout::new(track, &names) {
                self.replays.push(replay::of(&showing, track, &layout, None));
                // The passes are copies over time, and no part of the table's own shape.
                let shape = layout.shape
                    [usize::from(track.has_passes() && layout.shape.len() > 1)..]
                    .to_vec();
                tables.push(PlayedTable { name: track.name.clone(), shape });
            }
        }
        tables
    }

    fn describe(&self, result: &Returned, json: Option<&str>) -> String {
        let name = &self.signature.function;
        let Some(json) = json else {
            return match result {
                Returned::Error { message, line, .. } => {
                    let place = line.map(|line| format!("Line {line}: ")).unwrap_or_default();
                    format!(
                        "{place}{}.",
                        message.trim_end_matches('.').chars().take(300).collect::<String>()
                    )
                }
                _ => format!(
                    "{name} took too long on this input, and was stopped. Try a smaller input."
                ),
            };
        };
        let value = arguments::read(json).ok().and_then(|mut values| values.pop());
        let comparison = match &self.expected {
            None => String::new(),
            Some(expected) if value.is_some_and(|(_, value)| value.equals(expected)) => {
                " That equals the expected value.".to_owned()
            }
            Some(expected) => {
                format!(" That does not equal the expected value, {}.", shortened(&expected.json()))
            }
        };
        format!("{name} returned {}.{comparison}", shortened(json))
    }

    /// The tables are given away, since they can be large.
    pub fn take_exhibit(&mut self) -> Exhibit {
        Exhibit { puzzle: None, mistake: None, replays: std::mem::take(&mut self.replays) }
    }
}

fn shortened(text: &str) -> String {
    if text.chars().count() > 200 {
        text.chars().take(200).chain(['…']).collect()
    } else {
        text.to_owned()
    }
}

fn json_of(outcome: &Outcome) -> Option<String> {
    outcome.json.clone().or_else(|| match &outcome.result {
        Returned::Number(number) => Some(number.to_string()),
        Returned::Float(number) => Some(format!("{number:?}")),
        Returned::Bool(is_true) => Some(is_true.to_string()),
        Returned::Nothing(_) => Some("null".to_owned()),
        Returned::Text(text) | Returned::Other(text) | Returned::Pending(text) => {
            Some(text.clone())
        }
        Returned::Error { .. } | Returned::Timeout => None,
    })
}

/// The function that no other calls. Those of `Solution` come first.
fn choose<'a>(source: &'a Source<'a>) -> Result<&'a Function<'a>, String> {
    let can_be_meant = |function: &&Function| {
        let is_test = function.name.starts_with("test") || function.name.starts_with("print");
        let is_constructor =
            function.owners.last().is_some_and(|owner| owner.name == function.name);
        !function.is_nested
            && !is_test
            && !is_constructor
            && !function.parameters.is_empty()
            && !matches!(function.name, "" | "main" | "constructor" | "__init__")
    };
    let mut all: Vec<&Function> = source.functions.iter().filter(can_be_meant).take(100).collect();
    let is_in_solution =
        |function: &Function| function.owners.last().is_some_and(|owner| owner.name == "Solution");
    if all.iter().any(|function| is_in_solution(function)) {
        all.retain(|function| is_in_solution(function));
    }
    let is_helper = |function: &Function| {
        all.iter().any(|other| {
            other.name != function.name && source.has(other.body.clone(), function.name)
        })
    };
    let roots = all.iter().copied().filter(|function| !is_helper(function));
    let first = roots.clone().next().ok_or("There is no function here that takes an input.")?;
    if let Some(second) = roots.clone().find(|other| other.name != first.name) {
        return Err(format!(
            "Both {} and {} could be meant. Keep only the one to play, and what it calls.",
            first.name, second.name
        ));
    }
    let function = roots.min_by_key(|function| function.parameters.len()).unwrap_or(first);
    let is_node = |parameter: &crate::source::Declared| {
        matches!(parameter.name, "root" | "head")
            || ["TreeNode", "ListNode"]
                .iter()
                .any(|name| source.has(parameter.tokens.clone(), name))
    };
    match function.parameters.iter().find(|parameter| is_node(parameter)) {
        Some(parameter) => Err(format!(
            "The argument {} is a tree or a linked list. Only numbers, booleans, strings and lists can be played here.",
            quote(parameter.name)
        )),
        None => Ok(function),
    }
}

/// By their names if those are the function's own, and otherwise as they come.
fn in_order(function: &Function, mut given: Vec<(String, Given)>) -> Result<Vec<Given>, String> {
    let names: Vec<&str> = function
        .parameters
        .iter()
        .filter(|parameter| !parameter.has_default)
        .map(|parameter| parameter.name)
        .collect();
    if given.len() != names.len() {
        let example = names.iter().map(|name| format!("{name} = …")).collect::<Vec<_>>().join(", ");
        return Err(format!(
            "{} takes {}, but the input has {}. Write it as {example}",
            function.name,
            count(names.len(), "argument"),
            given.len()
        ));
    }
    if names.iter().all(|name| given.iter().any(|(own, _)| own == name)) {
        given.order_by(|(own, _)| names.iter().position(|name| name == own));
    }
    Ok(given.into_iter().map(|(_, value)| value).collect())
}

fn declarations(
    source: &Source,
    function: &Function,
    arguments: &[Given],
) -> Result<Vec<String>, String> {
    if !matches!(source.language, Language::Cpp | Language::Java) {
        return Ok(Vec::new());
    }
    let declare = |(index, (parameter, value))| {
        let type_name = type_of(source, parameter);
        let text = literal(value, &type_name, source.language);
        let refusal = || {
            format!("The input for {} does not fit its type, {type_name}.", quote(parameter.name))
        };
        text.map(|text| format!("{type_name} dgArgument{index} = {text};")).ok_or_else(refusal)
    };
    function.parameters.iter().zip(arguments).enumerate().map(declare).collect()
}
