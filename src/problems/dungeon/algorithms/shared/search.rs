//! A four-way search, told in the order in which it settled the rooms.

use crate::problems::dungeon::algorithms::prelude::*;
use crate::problems::dungeon::solve::Truth;
use crate::problems::dungeon::solve::four_way::{Search, spring};
use crate::trace::{Blame, Fill, Lookup, Read};

pub(in crate::problems::dungeon::algorithms) struct Settling {
    pub problem: Setup,
    pub search: Search,
    /// Why a room with this need and this gain was next.
    pub why_next: fn(i64, i64) -> String,
}

impl Settling {
    fn spring_moment(&self, at: Pos) -> Option<TraceStep> {
        let dungeon = &self.problem.dungeon;
        let (door, partner) = spring(dungeon, at).filter(|_| self.search.is_spring(at))?;
        let (gain, other) = (dungeon.room(at).gain()?, dungeon.room(partner).gain()?);
        let need = self.search.pass.values[at].health()?;
        let text = format!(
            "This room and {partner} sum to +{}, so they are a spring: pacing between them gains \
             any amount. He need only survive this room, which takes {}.",
            num(gain + other),
            num(need)
        );
        let mut moment = TraceStep::fill(dungeon.size(), at, Some(need), Vec::new(), text);
        moment.reads = vec![Read { door, figure: Value::Number(other), chosen: true }];
        moment.plain("max(1, 1").room_term(gain, -1).plain(")").equals(num(need));
        Some(TraceStep { line: "spring", flag: Some("A spring"), ..moment })
    }
}

impl Table for Settling {
    fn value(&self, at: Pos, done: usize) -> Option<Value> {
        // What is left when the search ends is cut off from the princess.
        let cut_off = (done >= self.len()).then_some(Value::Infinite);
        self.search.pass.seen(at, done).map(|&need| need.into()).or(cut_off)
    }

    fn arrow(&self, at: Pos, done: usize) -> Option<Direction> {
        self.search.pass.turn(at, done).and_then(|_| self.search.door(&self.problem.dungeon, at))
    }
}

impl Run for Settling {
    fn len(&self) -> usize {
        self.search.pass.len()
    }

    fn moment(&self, index: usize) -> TraceStep {
        let pass = &self.search.pass;
        let at = pass.room(index);
        if let Some(moment) = self.spring_moment(at) {
            return moment;
        }
        let lookup = Lookup { need: &|to| pass.seen(to, index).copied(), border: None };
        let fill = Fill::new(&self.problem, at, &lookup, pass.values[at]);
        let mut moment = fill.moment();
        match (index, fill.need.health(), fill.room.gain()) {
            (1.., Some(need), Some(gain)) => _ = moment.say(&(self.why_next)(need, gain)),
            _ => moment.line = "princess",
        }
        moment
    }

    fn writer(&self, at: Pos, done: usize) -> Option<usize> {
        self.search.pass.turn(at, done)
    }

    fn cost(&self, done: usize) -> Cost {
        Cost::new(done, self.problem.dungeon.size().count())
            .and("Rooms in springs", self.search.springs.min(done.saturating_sub(1)))
    }

    fn answer(&self) -> Option<i64> {
        self.search.pass.values[Pos::START].health()
    }

    fn route(&self) -> Route {
        self.search.route(&self.problem.dungeon)
    }

    fn fault(&self, truth: &Truth) -> Option<Blame> {
        let pass = &self.search.pass;
        // The best route ends in rooms that are right; blame the one just before those.
        let at = truth.route.rooms().rev().find(|&at| pass.values[at] != truth.needs[at])?;
        let index = pass.turn(at, self.len())?;
        let mut moment = self.moment(index);
        moment.say(&format!(
            "But {} would do, by way of a spring, where pacing gains any amount. A settled room \
             is never looked at again, so the search cannot find that out.",
            num_or_infinity(truth.needs[at].health())
        ));
        Some(Blame { index, moment })
    }
}
