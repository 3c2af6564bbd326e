//! The chapter that walks the best route, or the best two, adding up the rooms.

use super::{Layout, Tables};
use crate::grid::Pos;
use crate::problems::story::Sequel;
use crate::trace::{Ending, Expr, Fork, Journey, Stop, TraceStep, TrailKind, Value};
use crate::words::num;

/// `None` for a problem that counts routes and picks none.
pub(super) fn walk(tables: &Tables) -> Option<Box<dyn Sequel>> {
    let layout = tables.method.layout;
    let (last, _) = tables.answer_formula().chosen(tables)?;
    let mut places: Vec<_> = tables.chain(last).map(|cell| layout.rooms(cell)).collect();
    if !matches!(layout, Layout::Backward) {
        places.reverse();
    }
    // A room that both walkers are in counts for the first.
    let gains = |rooms: &Vec<Pos>| {
        let new = rooms.iter().enumerate().filter(|&(walker, at)| !rooms[..walker].contains(at));
        new.map(|(_, &at)| (at, tables.room(at))).collect()
    };
    let gains: Vec<Vec<_>> = places.iter().map(gains).collect();
    let journey = |walker: usize| {
        let mut amount = 0;
        let stop = |(rooms, gains): (&Vec<Pos>, &Vec<(Pos, i64)>)| {
            amount += gains.get(walker).map_or(0, |it| it.1);
            Stop { at: rooms[walker], amount, tag: None }
        };
        let stops: Vec<_> = places.iter().zip(&gains).map(stop).collect();
        let route = stops.iter().map(|stop| stop.at).collect();
        Journey { start: 0, route, stops, ending: Ending::Arrives, unit: None, has_needs: false }
    };
    Some(Box::new(Routes { journeys: (0..places[0].len()).map(journey).collect(), gains }))
}

struct Routes {
    journeys: Vec<Journey>,
    /// The rooms that each step adds, with their values.
    gains: Vec<Vec<(Pos, i64)>>,
}

impl Routes {
    fn total(&self, stops: usize) -> i64 {
        self.journeys.iter().map(|journey| journey.amount(stops)).sum()
    }

    fn fork(&self, stops: usize) -> Option<Box<Fork>> {
        let [first, second] = &self.journeys[..] else { return None };
        let so_far = |journey: &Journey, kind, name: &str| {
            let (route, stops) = (journey.route[..stops].to_vec(), journey.stops[..stops].to_vec());
            (Journey { route, stops, ..*journey }, kind, name.to_owned())
        };
        let routes = [
            so_far(first, TrailKind::Current, "First route"),
            so_far(second, TrailKind::Best, "Second route"),
        ];
        Some(Box::new(Fork { routes, ahead: Vec::new() }))
    }
}

impl Sequel for Routes {
    fn title(&self) -> String {
        if self.journeys.len() == 1 { "The route" } else { "The routes" }.to_owned()
    }

    fn len(&self) -> usize {
        self.gains.len()
    }

    fn step(&self, index: usize) -> TraceStep {
        let (gains, total) = (&self.gains[index], self.total(index + 1));
        let rooms = gains.iter().map(|&(at, value)| Expr::Room(at, value));
        let sum = rooms.fold(Expr::named("so far", self.total(index)), Expr::plus);
        let event = match gains[..] {
            [(_, value)] if self.journeys.len() > 1 => {
                format!("Both routes are in the same cell, so its {} counts once.", num(value))
            }
            [(_, first), (_, second)] => {
                format!("The two cells add {} and {}.", num(first), num(second))
            }
            _ => format!("This cell adds {}.", num(gains[0].1)),
        };
        let end = if index + 1 == self.len() { ", which is the answer" } else { "" };
        let step = TraceStep::note(format!("Cell {} of {}", index + 1, self.len()), event)
            .say(format!("The total is now {}{end}.", num(total)))
            .with_equation("", sum, Value::Number(total));
        TraceStep { fork: self.fork(index + 1), ..step }
    }

    fn journey(&self) -> Option<&Journey> {
        self.journeys.first().filter(|_| self.journeys.len() == 1)
    }
}
