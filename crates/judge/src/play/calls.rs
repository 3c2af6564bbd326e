//! The call tree of the functions that call themselves.

use std::collections::BTreeMap;

use dungeon_game::exhibit::{Call, CallKind};

use super::cell::{Content, address, written};
use crate::fit::recursive_functions;
use crate::protocol::{Access, CodeEvent, Key};

/// What the tracks need to know of a call, beside what is shown of it.
pub(crate) struct Facts {
    pub name: String,
    /// Only those that differ from call to call.
    pub arguments: Vec<Key>,
    pub result: Option<Content>,
    /// The line that it starts on, and then the line that it returns on.
    pub lines: [u32; 2],
}

/// Both lists are in the order in which the calls begin.
#[derive(Default)]
pub(crate) struct Calls {
    pub shown: Vec<Call>,
    pub facts: Vec<Facts>,
}

/// What one call did itself.
#[derive(Default)]
struct Deeds<'a> {
    has_worked: bool,
    /// Its last read of a cell that some call had written, and the index of that call.
    lookup: Option<(&'a Access, usize)>,
}

impl Calls {
    pub fn of(events: &[CodeEvent]) -> Self {
        let recursive = recursive_functions(events);
        let mut calls = Self::default();
        let mut deeds: Vec<Deeds> = Vec::new();
        // Each open call of any function, with the innermost call of the tree that it is, or is in.
        let mut open: Vec<(bool, Option<usize>)> = Vec::new();
        let mut writers = BTreeMap::new();
        for (time, event) in events.iter().enumerate() {
            let current = open.last().and_then(|&(_, index)| index);
            match (event, current) {
                (CodeEvent::Call { name, .. }, _)
                    if name.is_empty() || !recursive.contains(name) =>
                {
                    open.push((false, current));
                }
                (CodeEvent::Call { name, arguments, line }, _) => {
                    open.push((true, Some(deeds.len())));
                    if let Some(parent) = current {
                        deeds[parent].has_worked = true;
                    }
                    deeds.push(Deeds::default());
                    calls.begin(name, arguments, *line, current, time);
                }
                (CodeEvent::Return { line, value, text }, _) => {
                    if let Some((true, Some(index))) = open.pop() {
                        calls.end(index, Content::new(*value, text.as_deref()), *line, time);
                    }
                }
                (CodeEvent::Write(write), Some(index)) => {
                    deeds[index].has_worked = true;
                    writers.insert((&write.variable, &write.indices), index);
                }
                (CodeEvent::Read(read), Some(index)) => {
                    let writer = writers.get(&(&read.variable, &read.indices));
                    deeds[index].lookup =
                        writer.map(|&writer| (read, writer)).or(deeds[index].lookup);
                }
                _ => {}
            }
        }
        let count = calls.shown.len();
        calls
            .shown
            .iter_mut()
            .filter(|call| call.closed.is_none())
            .for_each(|call| call.end = count);
        calls.label();
        calls.mark(&deeds);
        calls
    }

    fn begin(
        &mut self,
        name: &str,
        arguments: &[Key],
        line: u32,
        parent: Option<usize>,
        time: usize,
    ) {
        self.facts.push(Facts {
            name: name.to_owned(),
            arguments: arguments.to_vec(),
            result: None,
            lines: [line; 2],
        });
        let [label, result, note] = Default::default();
        self.shown.push(Call {
            label,
            result,
            parent,
            end: 0,
            opened: time,
            closed: None,
            kind: CallKind::First,
            note,
        });
    }

    fn end(&mut self, index: usize, result: Content, line: u32, time: usize) {
        self.facts[index].result = Some(result);
        self.facts[index].lines[1] = line;
        self.shown[index].end = self.shown.len();
        self.shown[index].closed = Some(time);
        self.shown[index].result = result.value.text();
    }

    /// An argument that is the same in every call, such as the input, is left out.
    fn label(&mut self) {
        let mut constants: BTreeMap<String, Vec<Option<Key>>> = BTreeMap::new();
        for facts in &self.facts {
            let first = || facts.arguments.iter().cloned().map(Some).collect();
            for (constant, argument) in constants
                .entry(facts.name.clone())
                .or_insert_with(first)
                .iter_mut()
                .zip(&facts.arguments)
            {
                constant.take_if(|constant| constant != argument);
            }
        }
        for (facts, call) in self.facts.iter_mut().zip(&mut self.shown) {
            let constants = &constants[&facts.name];
            // On a thin input an index may stay 0, and it is still an index.
            let is_kept = |&(position, _): &(usize, &Key)| {
                constants
                    .get(position)
                    .is_none_or(|constant| matches!(constant, None | Some(Key::Number(0))))
            };
            facts.arguments = facts
                .arguments
                .iter()
                .enumerate()
                .filter(is_kept)
                .map(|(_, key)| key.clone())
                .collect();
            call.label = format!("{}({})", facts.name, written(&facts.arguments, ", "));
            facts.arguments = address(&facts.arguments);
        }
    }

    fn mark(&mut self, deeds: &[Deeds]) {
        let mut firsts = BTreeMap::new();
        for (index, facts) in self.facts.iter().enumerate() {
            let first = *firsts.entry((&facts.name, &facts.arguments)).or_insert(index);
            let gives = |other: Content| facts.result.is_some_and(|result| result.equals(other));
            let is_again = first != index && self.facts[first].result.is_some_and(gives);
            let lookup = deeds[index].lookup.filter(|(read, _)| {
                !deeds[index].has_worked && gives(Content::new(read.value, read.text.as_deref()))
            });
            let foreign = lookup.map(|(_, writer)| writer).filter(|&writer| {
                self.facts[writer].arguments != facts.arguments
                    && self.facts[writer].result.is_some_and(gives)
            });
            let (kind, note) = match foreign {
                Some(writer) => {
                    (CallKind::Foreign, format!("stored by {}", self.shown[writer].label))
                }
                None if is_again && !deeds[index].has_worked && deeds[first].has_worked => {
                    (CallKind::Remembered, "from the memo".to_owned())
                }
                None if is_again => (CallKind::Repeated, "repeated".to_owned()),
                None => continue,
            };
            self.shown[index].kind = kind;
            self.shown[index].note = note;
        }
    }
}
