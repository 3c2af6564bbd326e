//! The chapter that walks the best route, or the best two, adding up the rooms.

use super::Tables;
use crate::grid::Pos;
use crate::problems::Problem;
use crate::problems::story::Sequel;
use crate::trace::{Ending, Expr, Fork, Hue, Journey, Stop, TraceStep, TrailKind, Value};
use crate::words::{capitalised, num};

/// One step of the walk.
struct Move {
    /// Where each of two walkers is. One walker's room is given twice.
    rooms: [Pos; 2],
    /// The rooms that count, with their values. A room that both are in counts for the first.
    gains: Vec<(Pos, i64)>,
}

/// `None` for a problem that counts routes and picks none.
pub(super) fn walk(problem: &'static Problem, tables: &Tables) -> Option<Box<dyn Sequel>> {
    let axes = tables.recurrence.axes;
    let mut moves = Vec::new();
    for cell in tables.chain(tables.answer_formula().picked(&tables.lookup())?) {
        let gains = tables.formula(cell)?.used_rooms(&tables.lookup());
        moves.push(Move { rooms: axes.rooms(cell), gains });
    }
    if !axes.is_backward() {
        moves.reverse();
    }
    if problem.is_list() {
        moves = along_the_row(tables, moves);
    }
    let walkers = if axes.is_beside_input() { 2 } else { 1 };
    let journeys = (0..walkers).map(|walker| journey(problem, &moves, walker)).collect();
    Some(Box::new(Routes { problem, journeys, moves }))
}

/// A walk along a list also stops in the rooms that the picked cells jump over.
fn along_the_row(tables: &Tables, picked: Vec<Move>) -> Vec<Move> {
    let rooms = tables.size().positions();
    let mut moves: Vec<_> = rooms.map(|at| Move { rooms: [at, at], gains: Vec::new() }).collect();
    for (at, value) in picked.into_iter().flat_map(|step| step.gains) {
        moves[at.col].gains.push((at, value));
    }
    moves
}

fn journey(problem: &Problem, moves: &[Move], walker: usize) -> Journey {
    let mut amount = 0;
    let mut stops = Vec::new();
    for Move { rooms, gains } in moves {
        amount += gains.get(walker).map_or(0, |&(_, value)| value);
        let is_taken = problem.is_list() && !gains.is_empty();
        let tag = is_taken.then(|| ("taken".to_owned(), Hue::Chosen));
        stops.push(Stop { at: rooms[walker], amount, tag });
    }
    let route = stops.iter().map(|stop| stop.at).collect();
    Journey { start: 0, route, stops, ending: Ending::Arrives, unit: None, has_needs: false }
}

struct Routes {
    problem: &'static Problem,
    journeys: Vec<Journey>,
    moves: Vec<Move>,
}

impl Routes {
    fn total(&self, stops: usize) -> i64 {
        self.journeys.iter().map(|journey| journey.amount(stops)).sum()
    }

    fn fork(&self, stops: usize) -> Option<Box<Fork>> {
        let [first, second] = &self.journeys[..] else { return None };
        let routes = [
            (so_far(first, stops), TrailKind::Current, "First route".to_owned()),
            (so_far(second, stops), TrailKind::Best, "Second route".to_owned()),
        ];
        Some(Box::new(Fork { routes, ahead: Vec::new() }))
    }

    fn heading(&self, index: usize) -> String {
        let noun = capitalised(self.problem.look.noun);
        if self.problem.is_list() {
            return format!("{noun} {}", num(index as i64));
        }
        format!("{noun} {} of {}", index + 1, self.len())
    }

    fn what_is_added(&self, gains: &[(Pos, i64)]) -> String {
        let noun = self.problem.look.noun;
        match *gains {
            [] => format!("This {noun} is skipped."),
            [(_, value)] if self.journeys.len() > 1 => {
                format!("Both routes are in the same {noun}, so its {} counts once.", num(value))
            }
            [(_, value)] => format!("This {noun} adds {}.", num(value)),
            [(_, first), (_, second), ..] => {
                format!("The two {noun}s add {} and {}.", num(first), num(second))
            }
        }
    }
}

fn so_far(journey: &Journey, stops: usize) -> Journey {
    let route = journey.route[..stops].to_vec();
    Journey { route, stops: journey.stops[..stops].to_vec(), ..*journey }
}

impl Sequel for Routes {
    fn title(&self) -> String {
        match self.journeys.len() {
            _ if self.problem.is_list() => format!("The {}s to take", self.problem.look.noun),
            1 => "The route".to_owned(),
            _ => "The routes".to_owned(),
        }
    }

    fn len(&self) -> usize {
        self.moves.len()
    }

    fn step(&self, index: usize) -> TraceStep {
        let gains = &self.moves[index].gains;
        let total = self.total(index + 1);
        let rooms = gains.iter().map(|&(at, value)| Expr::Room(at, value));
        let sum = rooms.fold(Expr::named("so far", self.total(index)), Expr::plus);
        let when = if gains.is_empty() { "still" } else { "now" };
        let end = if index + 1 == self.len() { ", which is the answer" } else { "" };
        let step = TraceStep::note(self.heading(index), self.what_is_added(gains))
            .say(format!("The total is {when} {}{end}.", num(total)))
            .with_equation("", sum, Value::Number(total));
        TraceStep { fork: self.fork(index + 1), ..step }
    }

    fn journey(&self) -> Option<&Journey> {
        self.journeys.first().filter(|_| self.journeys.len() == 1)
    }
}
