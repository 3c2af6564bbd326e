//! The chapter that follows the picked cells from the answer, and collects what they stand for.

use super::TableRun;
use crate::problems::Retrace;
use crate::problems::story::Sequel;
use crate::trace::{Ending, Hue, Journey, Stop, TraceStep};

/// `None` if no way leads to the answer.
pub(super) fn walk(run: &TableRun, retrace: Retrace) -> Option<Box<dyn Sequel>> {
    let tables = &run.tables;
    let cells: Vec<_> = tables.chain(tables.answer_formula().picked(&tables.lookup())?).collect();
    let mut words = Vec::new();
    let mut stops = Vec::new();
    let mut pieces = Vec::new();
    for (index, &cell) in cells.iter().enumerate() {
        let link = (retrace.link)(tables, cell, cells.get(index + 1).copied());
        words.push([run.heading(cell), link.sentence]);
        let tag = link.piece.clone().map(|piece| (piece, Hue::Chosen));
        stops.push(Stop { at: cell.at, amount: 0, tag });
        pieces.extend(link.piece);
    }
    let route = cells.iter().map(|cell| cell.at).collect();
    Some(Box::new(Retracing {
        title: retrace.title,
        words,
        result: (retrace.result)(pieces),
        journey: Journey {
            start: 0,
            route,
            stops,
            ending: Ending::Arrives,
            unit: None,
            has_needs: false,
        },
    }))
}

struct Retracing {
    title: &'static str,
    /// The heading and the sentence of each step.
    words: Vec<[String; 2]>,
    result: String,
    journey: Journey,
}

impl Sequel for Retracing {
    fn title(&self) -> String {
        self.title.to_owned()
    }

    fn len(&self) -> usize {
        self.words.len()
    }

    fn step(&self, index: usize) -> TraceStep {
        let [heading, sentence] = &self.words[index];
        let step = TraceStep::note(heading, sentence);
        if index + 1 == self.len() { step.say(&self.result) } else { step }
    }

    fn journey(&self) -> Option<&Journey> {
        Some(&self.journey)
    }
}
