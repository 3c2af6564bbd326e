//! The function to call. It is LeetCode's, or else the one function that can take the input, as on
//! other sites.

use dungeon_game::problems::input::{self, Form, Kind};
use dungeon_game::problems::{ALL, AnswerKind, Problem};
use serde::Serialize;

use crate::Language;
use crate::source::{Declared, Function, Owner, Source, name_in_runner};

#[derive(Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Signature {
    pub function: String,
    /// The names that other sites give it.
    pub other_names: &'static [&'static str],
    /// What it is in, the outermost first.
    pub owners: Vec<Owner>,
    /// The arguments of an input.
    pub parameters: Vec<Parameter>,
    /// What the function gets, in its own order.
    pub passed: Vec<Passed>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = r#""int" | "float" | "bool""#))]
    pub returns: &'static str,
}

#[derive(Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Parameter {
    pub name: &'static str,
    #[serde(rename = "type")]
    #[cfg_attr(
        target_arch = "wasm32",
        tsify(type = r#""int" | "list" | "grid" | "triangle" | "text""#)
    )]
    pub kind: &'static str,
}

/// One thing that a function gets, from the argument of the input that has this index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Passed {
    pub index: usize,
    pub part: PassedPart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum PassedPart {
    Whole,
    /// All of it, as a pointer in C++.
    Pointer,
    /// The rows of a grid, or the length of a list or a text.
    Length,
    Columns,
}

const ROW_COUNTS: [&str; 7] = ["m", "n", "r", "row", "rows", "height", "size"];
const COLUMN_COUNTS: [&str; 5] = ["c", "cols", "columns", "width", "col"];
/// A number with one of these names is a place, so its function is a helper.
const PLACES: [&str; 9] = ["i", "j", "x", "y", "idx", "ind", "index", "pos", "start"];
const INPUT_READERS: [&str; 7] =
    ["input", "stdin", "readline", "cin", "scanf", "Scanner", "BufferedReader"];

impl Parameter {
    fn of(parameter: &input::Parameter) -> Self {
        let kind = match parameter.kind {
            Kind::Number | Kind::Below(_) => "int",
            Kind::List => "list",
            Kind::Grid(Form::Triangle) => "triangle",
            Kind::Grid(_) => "grid",
            Kind::Text => "text",
        };
        Self { name: parameter.name, kind }
    }
}

impl Signature {
    /// As LeetCode has it.
    pub fn of(problem: &Problem) -> Self {
        let whole = |index| Passed { index, part: PassedPart::Whole };
        Self {
            function: problem.function.to_owned(),
            other_names: problem.extras.other_names,
            owners: vec![Owner { name: "Solution".to_owned(), is_class: true }],
            parameters: problem.parameters.iter().map(Parameter::of).collect(),
            passed: (0..problem.parameters.len()).map(whole).collect(),
            returns: match problem.answer.kind {
                AnswerKind::Whole => "int",
                AnswerKind::Chance => "float",
                AnswerKind::Bool => "bool",
            },
        }
    }

    /// For a problem that is not one of ours. The function gets the input's arguments as they are.
    pub fn free(function: &Function, language: Language) -> Self {
        let required = function.parameters.iter().filter(|declared| !declared.has_default);
        let renamed = |owner: &Owner| Owner {
            name: name_in_runner(&owner.name, language).to_owned(),
            ..*owner
        };
        Self {
            function: function.name.to_owned(),
            other_names: &[],
            owners: function.owners.iter().map(renamed).collect(),
            parameters: Vec::new(),
            passed: (0..required.count())
                .map(|index| Passed { index, part: PassedPart::Whole })
                .collect(),
            returns: "float",
        }
    }

    /// Fails with the cause if the code has no function that can be meant.
    pub fn find(problem: &Problem, source: &Source) -> Result<Self, String> {
        let mut signature = Self::of(problem);
        let Some(function) = choose(problem, source)? else { return Ok(signature) };
        function.name.clone_into(&mut signature.function);
        signature.owners.clone_from(&function.owners);
        for owner in &mut signature.owners {
            owner.name = name_in_runner(&owner.name, source.language).to_owned();
        }
        signature.passed = passed_to(function, problem).unwrap_or(signature.passed);
        Ok(signature)
    }

    /// The index of this function among a source's.
    pub fn position_in(&self, source: &Source) -> Option<usize> {
        let is_own = |function: &Function| {
            let owners =
                function.owners.iter().map(|owner| name_in_runner(&owner.name, source.language));
            let has_owners = owners.eq(self.owners.iter().map(|owner| owner.name.as_str()));
            let required = function.parameters.iter().filter(|declared| !declared.has_default);
            function.name == self.function && has_owners && required.count() == self.passed.len()
        };
        source.functions.iter().rposition(is_own)
    }

    pub fn takes_only_size(&self) -> bool {
        self.passed
            .iter()
            .all(|passed| matches!(passed.part, PassedPart::Length | PassedPart::Columns))
    }

    /// What a verdict says if the function is not LeetCode's.
    pub fn note(&self, problem: &Problem) -> Option<String> {
        let Self { function, .. } = self;
        if self.takes_only_size() {
            return Some(format!("{function} takes only the size, so no case has an obstacle."));
        }
        let usual = problem.function;
        (function != usual).then(|| format!("There is no {usual}, so {function} was checked."))
    }
}

fn names_of(problem: &Problem) -> impl Iterator<Item = &'static str> {
    [problem.function].into_iter().chain(problem.extras.other_names.iter().copied())
}

/// `None` leaves the search to the language, which knows more ways to define a function.
fn choose<'a>(problem: &Problem, source: &'a Source) -> Result<Option<&'a Function<'a>>, String> {
    let outer = || source.functions.iter().filter(|function| !function.is_nested);
    for name in names_of(problem) {
        let named = outer().filter(|function| function.name == name);
        if let Some(best) = named.max_by_key(|function| merit(function, problem)) {
            return Ok(Some(best));
        }
    }
    let is_exported = source.mentions("exports") || source.mentions("default");
    let is_script = matches!(source.language, Language::JavaScript | Language::TypeScript);
    let is_compiled = matches!(source.language, Language::Cpp | Language::Java);
    if source.mentions(problem.function) && !(is_compiled && outer().next().is_some()) {
        return Ok(None);
    }
    let missing = format!("There is no function named {}.", problem.function);
    let mut others = ALL.iter().flat_map(|other| names_of(other));
    if others.any(|name| outer().any(|function| function.name == name)) {
        return Err(missing);
    }
    match plausible(problem, source)[..] {
        [only] => Ok(Some(only)),
        [] if is_script && is_exported => Ok(None),
        [] if INPUT_READERS.into_iter().any(|word| source.mentions(word)) => {
            let names: Vec<_> = problem.parameters.iter().map(|parameter| parameter.name).collect();
            Err(format!(
                "This program reads standard input, and there is none here. Put your solution in a \
                 function {}({}) that returns the answer.",
                problem.function,
                names.join(", ")
            ))
        }
        [] => Err(missing),
        [first, second, ..] => Err(format!(
            "{missing} Both {} and {} could be meant. Give that name to the one to check.",
            first.name, second.name
        )),
    }
}

/// Of several with one name, the last of those with the most merit is meant.
fn merit(function: &Function, problem: &Problem) -> impl Ord + use<> {
    let passed = passed_to(function, problem);
    let is_exact = passed.as_ref().is_some_and(|passed| passed.len() == problem.parameters.len());
    (passed.is_some(), is_in_solution(function), is_exact, function.owners.len() <= 1)
}

fn is_in_solution(function: &Function) -> bool {
    function.owners.last().is_some_and(|owner| owner.name == "Solution")
}

/// The functions that can take the input, and that no other of them calls.
fn plausible<'a>(problem: &Problem, source: &'a Source) -> Vec<&'a Function<'a>> {
    let can_be_meant = |function: &&Function| {
        let is_test = function.name.starts_with("test") || function.name.starts_with("print");
        let is_own = !matches!(function.name, "" | "main" | "exports" | "constructor" | "__init__");
        let returns = source.has(function.body.clone(), "return")
            || source.before(function.body.start) == "=>";
        !function.is_nested
            && is_own
            && !is_test
            && returns
            && passed_to(function, problem).is_some()
    };
    let all: Vec<&Function> = source.functions.iter().filter(can_be_meant).take(100).collect();
    let is_helper = |function: &Function| {
        let mut others = all.iter().filter(|other| other.name != function.name);
        others.any(|other| source.has(other.body.clone(), function.name))
    };
    let mut roots: Vec<&Function> =
        all.iter().copied().filter(|function| !is_helper(function)).collect();
    if roots.iter().any(|function| is_in_solution(function)) {
        roots.retain(|function| is_in_solution(function));
    }
    roots
}

/// How a function takes the input, if it can. Besides the arguments, it may take their sizes.
fn passed_to(function: &Function, problem: &Problem) -> Option<Vec<Passed>> {
    let declared: Vec<&Declared> =
        function.parameters.iter().filter(|declared| !declared.has_default).collect();
    let wanted = problem.parameters;
    let whole = |index: usize, declared: &Declared| {
        let is_number = declared.is_number.unwrap_or(wanted[index].is_number());
        let part = if declared.is_pointer { PassedPart::Pointer } else { PassedPart::Whole };
        let is_place = !wanted[index].is_number()
            && declared.is_number.is_none()
            && PLACES.contains(&declared.name);
        (is_number == wanted[index].is_number() && !is_place).then_some(Passed { index, part })
    };
    if declared.len() == wanted.len() {
        return declared
            .iter()
            .enumerate()
            .map(|(index, declared)| whole(index, declared))
            .collect();
    }
    let is_size = |declared: &Declared| {
        let is_place = PLACES.contains(&declared.name);
        !is_place && declared.is_number.unwrap_or(is_number_name(declared.name))
    };
    let sizes = declared.iter().filter(|declared| is_size(declared)).count();
    let is_size_only = problem.takes_size() && sizes == 2 && declared.len() == 2;
    let most_sizes = if wanted[0].form().is_some() { 2 } else { 1 };
    if !is_size_only && (wanted.len() > 1 || sizes > most_sizes || declared.len() != sizes + 1) {
        return None;
    }
    let first_size = declared.iter().find(|declared| is_size(declared))?;
    let mut parts = [PassedPart::Length, PassedPart::Columns];
    if COLUMN_COUNTS.contains(&first_size.name.to_ascii_lowercase().as_str()) {
        parts.reverse();
    }
    let mut parts = parts.into_iter();
    let passed = |declared: &&Declared| {
        if is_size(declared) {
            Some(Passed { index: 0, part: parts.next()? })
        } else {
            whole(0, declared)
        }
    };
    declared.iter().map(passed).collect()
}

fn is_number_name(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    [&ROW_COUNTS[..], &COLUMN_COUNTS, &PLACES].concat().contains(&name.as_str())
}
