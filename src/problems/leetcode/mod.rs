//! The parts of a text that was copied from LeetCode: a statement with its examples, or a result.

mod arguments;
mod labels;

pub(super) use arguments::after_array;
use arguments::{arguments, split_name, without_buttons};
use labels::{Label, Section, sections};

/// The longest text that is searched. LeetCode's largest grid takes a quarter of this.
pub const LONGEST_TEXT: usize = 1 << 20;

/// Why a submission failed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

/// One input, with what the text says about it.
pub struct Case<'a> {
    /// All that stands under its heading.
    pub section: &'a str,
    /// The arguments alone, if they are written as LeetCode writes them.
    pub arguments: Option<&'a str>,
    pub output: Option<&'a str>,
    pub expected: Option<&'a str>,
    /// Whether it comes from a run of the learner's code, and not from the statement.
    was_run: bool,
}

impl<'a> Case<'a> {
    fn new(&Section { label, text, .. }: &Section<'a>) -> Self {
        let section = without_buttons(text);
        let was_run = label == Label::LastInput || text.contains("Use Testcase");
        Self { section, arguments: arguments(section), output: None, expected: None, was_run }
    }

    /// A selection often starts just after the "Input" heading.
    fn without_heading(text: &'a str) -> Option<Self> {
        let case = Self::new(&Section { label: Label::Input, start: 0, text: text.trim() });
        let is_array_or_named = case.section.starts_with('[') || case.name().is_some();
        (is_array_or_named && case.arguments == Some(case.section)).then_some(case)
    }

    /// The name of its first argument.
    pub fn name(&self) -> Option<&'a str> {
        split_name(self.section).map(|(name, _)| name)
    }
}

pub struct Copied<'a> {
    pub status: Option<Status>,
    cases: Vec<Case<'a>>,
    /// What comes before the first heading, and the text from there on.
    lead: &'a str,
    body: &'a str,
}

impl<'a> Copied<'a> {
    pub fn read(text: &'a str) -> Self {
        let sections = if text.len() <= LONGEST_TEXT { sections(text) } else { Vec::new() };
        let (lead, body) = text.split_at(sections.first().map_or(0, |section| section.start));
        let mut copied = Self { status: None, cases: Vec::new(), lead, body };
        if sections.first().is_some_and(|section| section.label == Label::Output) {
            copied.cases.extend(Case::without_heading(lead));
        }
        // What the learner's code prints may look like headings too.
        let mut is_printed = false;
        for section in &sections {
            match (section.label, copied.cases.last_mut()) {
                (Label::Status(status), _) => copied.status = copied.status.or(Some(status)),
                (Label::Input, Some(case)) if is_printed && case.expected.is_none() => {}
                (Label::Input | Label::LastInput, _) => {
                    let mut case = Case::new(section);
                    case.was_run |= copied.status.is_some();
                    copied.cases.push(case);
                    is_printed = false;
                }
                (Label::Output, Some(case)) if is_printed || case.output.is_none() => {
                    case.output = Some(section.text);
                }
                (Label::Expected, Some(case)) if is_printed || case.expected.is_none() => {
                    case.expected = Some(section.text);
                    case.was_run |= case.output.is_some();
                }
                (Label::Printed, _) => is_printed = true,
                _ => {}
            }
        }
        copied
    }

    /// The case that the learner's code was run on.
    pub fn run(&self) -> Option<&Case<'a>> {
        let mut runs = self.cases.iter().filter(|case| case.was_run);
        runs.clone().find(|case| case.output.is_some()).or(runs.next_back())
    }

    /// The case that was run, or else the first example.
    pub fn main_case(&self) -> Option<&Case<'a>> {
        self.run().or(self.cases.first())
    }

    /// The arguments of the case that was run, or else those of each example. `None` if there are
    /// none, or if some are written in another way.
    pub fn inputs(&self) -> Option<Vec<&'a str>> {
        match self.run() {
            Some(case) => Some(vec![case.arguments?]),
            None if self.cases.is_empty() => None,
            None => self.cases.iter().map(|case| case.arguments).collect(),
        }
    }

    /// Whether it tells how a run of the learner's code ended.
    pub fn is_result(&self) -> bool {
        let is_error = matches!(self.status, Some(Status::RuntimeError | Status::CompileError));
        let is_counted = self.status.is_some() && self.body.contains("cases passed");
        is_error || is_counted || self.run().is_some()
    }

    /// Whether this is a result, and not a program that quotes one.
    pub fn is_result_alone(&self) -> bool {
        self.is_result() && !self.is_in_code()
    }

    /// Whether the headings stand in a program: in a comment, in a string, or as names.
    pub fn is_in_code(&self) -> bool {
        let lead = self.lead.replace("://", "");
        let line = lead.rsplit('\n').next().unwrap_or_default();
        ["//", "/*", "\"\"\"", "'''", "{"].iter().any(|mark| lead.contains(mark))
            || line.contains(['"', '\'', '(', '='])
            || line.split_whitespace().any(|word| word == "#")
            || lead.lines().any(|line| line.trim_start().starts_with("def "))
            || self.body.starts_with(|letter: char| letter.is_ascii_lowercase())
    }
}
