//! The calls of a recursion, as they stand at one step. The work does not grow with the step.

use serde::Serialize;

use super::plain_data::views;
use crate::trace::{CallKind, CallList};
use crate::words::count;

/// The open calls that are shown, and the inner calls that are shown of each.
const MOST_LEVELS: usize = 7;
const MOST_INNER: usize = 5;
/// A call that has returned is folded if it made more calls than this.
const MOST_UNFOLDED: usize = 4;

views! {
    pub(crate) struct CallRow {
        pub depth: usize,
        pub label: String,
        /// `None` while the call is open.
        pub result: Option<String>,
        pub kind: CallKind,
        pub note: String,
        pub is_current: bool,
    }
}

struct Tree<'a> {
    calls: &'a dyn CallList,
    /// The number of calls that have begun.
    begun: usize,
    time: usize,
    current: usize,
    rows: Vec<CallRow>,
}

fn count_begun(calls: &dyn CallList, time: usize) -> usize {
    let mut range = 0..calls.count();
    while !range.is_empty() {
        let middle = range.start.midpoint(range.end);
        if calls.call(middle).opened <= time {
            range.start = middle + 1;
        } else {
            range.end = middle;
        }
    }
    range.start
}

pub(super) fn rows(calls: &dyn CallList, time: usize) -> Vec<CallRow> {
    let begun = count_begun(calls, time);
    let latest = std::iter::successors(begun.checked_sub(1), |&index| calls.call(index).parent);
    let mut path: Vec<usize> = latest.collect();
    let Some(&outermost) = path.last() else { return Vec::new() };
    path.retain(|&index| {
        index == outermost || calls.call(index).closed.is_none_or(|closed| closed >= time)
    });
    let mut tree = Tree { calls, begun, time, current: path[0], rows: Vec::new() };
    if let Some(&top) = path.get(MOST_LEVELS - 1).filter(|_| path.len() > MOST_LEVELS) {
        tree.add_note(0, format!("{} above", count(path.len() - MOST_LEVELS, "open call")));
        tree.add(top, 1);
    } else {
        tree.add_all(0, begun, 0);
    }
    tree.rows
}

impl Tree<'_> {
    fn add_note(&mut self, depth: usize, note: String) {
        let row = CallRow {
            depth,
            label: "…".to_owned(),
            result: None,
            kind: CallKind::First,
            note,
            is_current: false,
        };
        self.rows.push(row);
    }

    /// The calls in a range that none of the others made.
    fn add_all(&mut self, first: usize, end: usize, depth: usize) {
        let end = end.min(self.begun);
        let within = |index: usize| Some(index).filter(|&index| index < end);
        let all: Vec<usize> =
            std::iter::successors(within(first), |&index| within(self.calls.call(index).end))
                .collect();
        let hidden = all.len().saturating_sub(MOST_INNER);
        if hidden > 0 {
            self.add_note(depth, count(hidden, "earlier call"));
        }
        for &index in &all[hidden..] {
            self.add(index, depth);
        }
    }

    fn add(&mut self, index: usize, depth: usize) {
        let call = self.calls.call(index);
        let has_returned = call.closed.is_some_and(|closed| closed <= self.time);
        let inner = call.end - index - 1;
        let is_folded = has_returned && inner > MOST_UNFOLDED;
        let notes = [
            call.note.clone(),
            if is_folded { format!("{} inside", count(inner, "call")) } else { String::new() },
        ];
        self.rows.push(CallRow {
            depth,
            label: call.label.clone(),
            result: has_returned.then(|| call.result.clone()),
            kind: call.kind,
            note: notes.into_iter().filter(|note| !note.is_empty()).collect::<Vec<_>>().join(", "),
            is_current: index == self.current,
        });
        if !is_folded {
            self.add_all(index + 1, call.end, depth + 1);
        }
    }
}
