//! Looks in a recording for the reason why a recursion is slow.

use super::evidence::Recording;
use super::protocol::{Access, CodeEvent, same};

/// Code that remembers its results asks about a room once for each door, and no more.
const TOO_OFTEN: usize = 8;

pub(super) enum Repeat {
    /// The memo holds a result that looks like its marker for "not solved yet".
    Marker { line: u32, marker: f64 },
    /// The same call is made many times.
    Calls,
}

pub(super) fn find_repeat(recording: &Recording) -> Option<Repeat> {
    let events = &recording.events[..recording.events.len().min(4000)];
    let writes: Vec<&Access> = events
        .iter()
        .filter_map(|event| if let CodeEvent::Write(write) = event { Some(write) } else { None })
        .collect();
    let calls: Vec<_> = events
        .iter()
        .filter_map(|event| match event {
            CodeEvent::Call { name, arguments, .. } if !arguments.is_empty() => {
                Some((name, arguments))
            }
            _ => None,
        })
        .collect();
    let is_repeated = |call| calls.iter().filter(|&other| other == call).count() >= TOO_OFTEN;
    if !(super::fit::recursive_functions(events).iter())
        .any(|name| calls.iter().any(|call| call.0 == name && is_repeated(call)))
    {
        return None;
    }
    let marker = writes.iter().find(|write| is_marker(write, &writes, events));
    Some(match marker.and_then(|write| Some((write.line, write.value?))) {
        Some((line, marker)) => Repeat::Marker { line, marker },
        None => Repeat::Calls,
    })
}

/// Whether this write is made many times, and stores what the cell held when it was first read.
fn is_marker(write: &Access, writes: &[&Access], events: &[CodeEvent]) -> bool {
    let in_cell = |it: &Access| it.variable == write.variable && it.indices == write.indices;
    let again = |it: &&&Access| in_cell(it) && it.line == write.line && same(it.value, write.value);
    let first_read = || {
        events.iter().find_map(|event| match event {
            CodeEvent::Read(read) if in_cell(read) => Some(read.value),
            _ => None,
        })
    };
    writes.iter().filter(again).count() >= TOO_OFTEN / 2
        && first_read().is_some_and(|held| same(held, write.value))
}
