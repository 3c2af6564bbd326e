//! The sentences of a verdict.

use super::evidence::{Evidence, Scope, Trial};
use super::fit::Memory;
use super::numbers::{answer, value};
use super::protocol::{ErrorKind, Language, Returned};
use super::repeats::{Repeat, find_repeat};
use super::subject::{Diagnosis, Subject};
use super::table::{Fault, Origin, Table};
use dungeon_game::problems::input::Form;
use dungeon_game::problems::{Argument, Input};
use dungeon_game::words::{count, quote};

/// Why code fails after other inputs, but passes alone.
fn passes_alone(language: Language) -> &'static str {
    match language {
        // A local array starts with whatever an earlier call left in its memory.
        Language::Cpp => {
            "Run alone, it answers this input correctly. Either state is kept between calls, or a \
             value is read before it is set. Look for a memo or a table that is global or static, \
             and for a cell that is read before it is written."
        }
        _ => {
            "Run alone, it answers this input correctly, so state is kept between calls. Look for \
             a memo or a table that is global or static, and make it new in each call."
        }
    }
}

fn sentences(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// What a sentence calls an input, after "this".
fn noun(subject: &dyn Subject, input: &Input) -> String {
    let parameters = subject.problem().parameters;
    match &input.arguments[..] {
        [Argument::Grid(_)] if parameters[0].form() == Some(Form::Triangle) => {
            "triangle".to_owned()
        }
        [Argument::Grid(rooms)] => format!("{} grid", rooms.size()),
        arguments => {
            let mut named = Vec::new();
            for (parameter, argument) in parameters.iter().zip(arguments) {
                named.push(format!("{} = {}", parameter.name, in_brief(argument)));
            }
            format!("input ({})", named.join(", "))
        }
    }
}

fn in_brief(argument: &Argument) -> String {
    match argument {
        Argument::List(values) if values.len() > 12 => count(values.len(), "number"),
        Argument::Text(text) if text.len() > 30 => count(text.len(), "letter"),
        _ => argument.json(),
    }
}

pub(super) fn pass(subject: &dyn Subject, evidence: &Evidence, table: Option<&Table>) -> String {
    let verdict = match evidence.scope {
        Scope::Cases(passed) if !evidence.untried.is_empty() => format!(
            "Your code gave the right answer on {passed} cases. It was not tried on {} of the \
             largest, such as this {}. There its recursion is too deep for this browser, whose stack \
             is smaller than LeetCode’s.",
            evidence.untried.len(),
            noun(subject, &evidence.untried[0])
        ),
        Scope::Cases(passed) => format!(
            "Your code gave the right answer on all {passed} cases, from tiny ones to LeetCode’s limits. \
             That is evidence, not proof."
        ),
        Scope::OneInput => format!(
            "On this {} your code returns {}, which is correct. No other case was checked.",
            noun(subject, &evidence.shown.input),
            returned(subject, &evidence.shown.outcome.result)
        ),
    };
    let is_list = subject.problem().is_list();
    let memory = table.and_then(|table| table.memory).map(|memory| match memory {
        Memory::EveryRoom if is_list => "Its table is as long as the list: O(n) memory.",
        Memory::OneLine if is_list => "Its table reuses its cells.",
        Memory::InPlace if is_list => "It keeps its table in the list itself: O(1) extra memory.",
        Memory::EveryRoom => "Its table is as large as the grid: O(mn) memory.",
        Memory::OneLine => "Its table reuses the cells of a row or a column: O(n) memory.",
        Memory::InPlace => "It keeps its table in the grid itself: O(1) extra memory.",
    });
    let hidden = table
        .filter(|table| table.fault.is_some())
        .map(|_| "But some values in its table are wrong, and it fails on another grid.");
    sentences([Some(verdict), hidden.or(memory).map(str::to_owned)])
}

pub(super) fn wrong(
    subject: &dyn Subject,
    language: Language,
    evidence: &Evidence,
    expected: f64,
    table: Option<&Table>,
    diagnosis: Option<&Diagnosis>,
) -> String {
    let result = &evidence.shown.outcome.result;
    let noun = noun(subject, &evidence.shown.input);
    let is_bool = subject.problem().answer.is_bool();
    if !is_bool && matches!(result, Returned::Float(number) if number.total_cmp(&expected).is_eq())
    {
        let answer = value(Some(expected));
        return format!(
            "On this {noun} your code returns {answer}.0, which is a float. The answer is the int \
             {answer}, and LeetCode does not accept a float for it. A float comes from /, or from \
             a number such as 1e9."
        );
    }
    let got = returned(subject, result);
    let expected = answer(subject.problem(), expected);
    let cause = match result {
        _ if evidence.keeps_state => Some(passes_alone(language)),
        Returned::Text(_) | Returned::Other(_) if is_bool => Some("Return true or false."),
        _ => likely_cause(result),
    };
    sentences([
        Some(format!("On this {noun} your code returns {got}. The answer is {expected}.")),
        table.and_then(place),
        cause.map(str::to_owned),
        diagnosis.map(|diagnosis| diagnosis.text.clone()),
    ])
}

fn returned(subject: &dyn Subject, result: &Returned) -> String {
    match result {
        Returned::Number(number) | Returned::Float(number) if number.is_infinite() => {
            if *number < 0.0 { "−Infinity" } else { "Infinity" }.to_owned()
        }
        Returned::Number(number) | Returned::Float(number) if number.abs() > 9e15 => {
            "a huge number".to_owned()
        }
        Returned::Pending(name) => format!("a {}", name.chars().take(30).collect::<String>()),
        Returned::Nothing(text) => text.chars().take(30).collect(),
        Returned::Text(text) => format!("the string {}", quote(text)),
        Returned::Other(text) => quote(text),
        Returned::Bool(is_true) => is_true.to_string(),
        Returned::Number(number) => answer(subject.problem(), *number),
        _ => value(result.number()),
    }
}

fn likely_cause(result: &Returned) -> Option<&'static str> {
    Some(match result {
        Returned::Number(number) | Returned::Float(number) if number.is_nan() => {
            "NaN usually comes from a read outside the table, or of a cell that was never filled."
        }
        Returned::Number(number) | Returned::Float(number) if number.abs() > 9e15 => {
            "That usually means that a border or an unfilled cell was chosen over a real value."
        }
        Returned::Nothing(_) => {
            "That usually means a missing return statement, or a read outside the table."
        }
        Returned::Pending(_) => "That is what an async function gives. Remove the word async.",
        Returned::Text(_) => "Return a number, not a string.",
        Returned::Other(_) | Returned::Bool(_) => "Return one number.",
        _ => return None,
    })
}

/// Where the table first goes wrong.
pub(super) fn place(table: &Table) -> Option<String> {
    let noun = table.noun();
    if let Some(fork) = &table.fork {
        return Some(format!("It keeps the wrong route in {noun} {}.", fork.at));
    }
    Some(match table.fault? {
        Fault::Write(step) => {
            let write = &table.writes[step];
            match (write.line, &table.origin) {
                (Some(line), _) => {
                    format!(
                        "Its first wrong value is in {noun} {}, written by line {line}.",
                        table.position(write.at)
                    )
                }
                (None, Origin::FromRooms) if table.writes.len() == 1 => return None,
                (None, Origin::FromRooms) => {
                    format!(
                        "It is already wrong when it starts in {noun} {}.",
                        table.position(write.at)
                    )
                }
                (None, _) => format!("It first goes wrong in {noun} {}.", table.position(write.at)),
            }
        }
        Fault::Unfilled { at, .. } => {
            format!("No write to {noun} {} of its table was recorded.", table.position(at))
        }
        Fault::Return { line: Some(line) } => {
            format!("Its table is correct here, so check what line {line} returns.")
        }
        Fault::Return { line: None } => "Its table is correct here.".to_owned(),
    })
}

pub(super) fn error(
    subject: &dyn Subject,
    language: Language,
    evidence: &Evidence,
    kind: ErrorKind,
    text: &str,
    line: Option<u32>,
) -> String {
    let text: String = text.trim_end_matches(['.', ' ', '\n']).chars().take(300).collect();
    let cause = match kind {
        _ if evidence.keeps_state => Some(passes_alone(language)),
        ErrorKind::Index => Some("An index is outside the grid or the table."),
        ErrorKind::Recursion => Some("The recursion never stops: check its base cases."),
        ErrorKind::Overflow => Some(
            "A result does not fit in its type. If the largest integer stands for infinity, \
             compare it before you add or subtract, or use a smaller one, such as 1e9.",
        ),
        ErrorKind::Memory => Some("The code used too much memory."),
        ErrorKind::Other => None,
    };
    sentences([
        Some(line.map_or_else(|| format!("{text}."), |line| format!("Line {line}: {text}."))),
        Some(format!("It happened on this {}.", noun(subject, &evidence.shown.input))),
        cause.map(str::to_owned),
    ])
}

pub(super) fn past_limit(subject: &dyn Subject, limit: &str) -> String {
    let limit = limit.trim_end_matches('.');
    format!("This input is outside the limits of LeetCode {}. {limit}.", subject.problem().leetcode)
}

pub(super) fn failure_past_limit(subject: &dyn Subject, evidence: &Evidence) -> String {
    let Trial { input, outcome } = &evidence.shown;
    let event = match &outcome.result {
        Returned::Timeout => "takes too long".to_owned(),
        Returned::Error { .. } => "stops with an error".to_owned(),
        result => {
            let answer = answer(subject.problem(), subject.answer(input));
            format!("returns {}, and the answer is {answer}", returned(subject, result))
        }
    };
    format!("On this {} your code {event}. That does not count against it.", noun(subject, input))
}

pub(super) fn too_deep(subject: &dyn Subject, evidence: &Evidence) -> String {
    format!(
        "On this {} the recursion is too deep for the stack here, which is smaller than \
         LeetCode’s. So this input could not be tried.",
        noun(subject, &evidence.shown.input)
    )
}

pub(super) fn timeout(subject: &dyn Subject, language: Language, evidence: &Evidence) -> String {
    let input = &evidence.shown.input;
    let limit = count(language.time_limit(subject.count_cells(input)), "second");
    let passed = match evidence.scope {
        Scope::Cases(passed) => passed,
        Scope::OneInput => 0,
    };
    let cause = match evidence.recordings.iter().find_map(find_repeat) {
        _ if subject.count_cells(input) <= 25 => {
            "On an input this small, suspect an endless loop.".to_owned()
        }
        Some(Repeat::Marker { line, marker }) => format!(
            "It is too slow because its memo forgets. Line {line} stores {}, which is also the \
             memo’s marker for “not solved yet”. Use a marker that is never a real value.",
            value(Some(marker))
        ),
        Some(Repeat::Calls) => "It is too slow because it makes the same call again and again. \
                                Keep each result in a memo or a table."
            .to_owned(),
        None if evidence.passed_same_shape => {
            "It is too slow here, but was fast on another grid of this size. If it has a memo, \
             check that the marker for “not solved yet” is never a real value."
                .to_owned()
        }
        None if passed > 0 => "No answer before that was wrong: it is too slow.".to_owned(),
        None => "It is too slow, or it never ends.".to_owned(),
    };
    format!("Your code took more than {limit} on this {}. {cause}", noun(subject, input))
}
