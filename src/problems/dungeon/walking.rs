//! A walk, as steps and as a journey for the board.

use super::Setup;
use super::solve::{Arrival, Route, Walk};
use crate::grid::Pos;
use crate::trace::{
    Ending, Expr, Fork, Hue, Icon, Journey, StepKind, Stop, TraceStep, TrailKind, Value,
};
use crate::words::num;

fn laps(count: i64) -> String {
    format!("{} {}", num(count), if count == 1 { "lap" } else { "laps" })
}

impl Walk {
    /// With `potions`, orbs are shown as potions.
    pub fn journey(&self, setup: &Setup, potions: bool) -> Journey {
        let stop = |&Arrival { leg, health, lost }: &Arrival| {
            let is_potion = potions && setup.dungeon.room(leg.at).gain() > Some(0);
            let tag = match leg.laps {
                1.. => Some((format!("× {}", laps(leg.laps)), Hue::Chosen)),
                _ if lost > 0 => Some((format!("{} lost", num(lost)), Hue::Danger)),
                _ if leg.leaves_potion => Some(("left".to_owned(), Hue::Neutral)),
                _ => is_potion.then(|| ("drunk".to_owned(), Hue::Help)),
            };
            Stop { at: leg.at, amount: health, tag }
        };
        Journey {
            start: self.start,
            route: self.route.rooms().collect(),
            stops: self.stops.iter().map(stop).collect(),
            ending: self.ending,
            unit: Some(Icon::Heart),
            has_needs: false,
        }
    }

    /// The step into stop `index`. With `potions`, orbs are called potions.
    pub fn step(&self, setup: &Setup, index: usize, potions: bool) -> TraceStep {
        let Arrival { leg, health, lost } = self.stops[index];
        let (at @ Pos { row, col }, before) = (leg.at, self.before(index));
        let kind = StepKind::Walk { row, col, health, laps: (leg.laps > 0).then_some(leg.laps) };
        let mut step = TraceStep { kind, ..TraceStep::about(at) };
        if before < 1 {
            let text = format!("With {} health, he is dead before he enters.", num(before));
            return step.say(text).flagged("He dies");
        }
        if index == 0 {
            step = step.say(format!("He starts with {}.", num(before)));
        }

        let value_of = |at| setup.dungeon.room(at).gain().unwrap_or(0);
        let (value, size) = (value_of(at), num(value_of(at).abs()));
        let (room, event) = match value {
            _ if leg.leaves_potion => {
                (Expr::named("potion left", 0), "He leaves the potion".into())
            }
            ..0 => (Expr::Room(at, value), format!("The demon takes {size}")),
            0 => (Expr::Room(at, value), "The room is empty".to_owned()),
            1.. if potions => (Expr::Room(at, value), format!("The potion gives {size}")),
            1.. => (Expr::Room(at, value), format!("The orb gives {size}")),
        };
        let mut expr = Expr::named("health", before).plus(room);
        step = step.say(format!("{event}."));
        if leg.laps > 0 {
            let lap = value + value_of(self.stops[index - 1].leg.at);
            expr = expr.plus(Expr::named("laps", leg.laps).times(Expr::named("each", lap)));
            let text = format!(
                "This room and the one before are a spring: each lap there and back gains {}. He \
                 walks {}.",
                num(lap),
                laps(leg.laps)
            );
            step = step.say(text).flagged("A spring");
        }
        if lost > 0 {
            expr = expr.minus(Expr::named("lost", lost));
            let text = format!("The health limit makes him lose {} of the healing.", num(lost));
            step = step.say(text).flagged("Healing lost");
        }
        step = step.say(format!("He now has {}.", num(health)));
        step = step.with_equation("", expr, Value::Number(health));
        if index + 1 == self.stops.len() { self.tell_ending(step) } else { step }
    }

    fn tell_ending(&self, step: TraceStep) -> TraceStep {
        match self.ending {
            Ending::Arrives => step.say("He reaches the princess alive.").flagged("He arrives"),
            Ending::Dies => step
                .say(format!("He dies: on this route, a start of {} is too low.", num(self.start)))
                .flagged("He dies"),
            Ending::Stranded => step
                .say("From here, the table points to no room that he can enter.")
                .flagged("Stuck"),
        }
    }
}

impl Setup {
    /// Two routes to one room, of which a forward table keeps the first. Each is walked from the
    /// minimum health that gets it that far.
    pub fn fork(&self, [kept, dropped]: [Route; 2], ahead: Vec<Pos>) -> Fork {
        let branch = |route: Route, kind, name: &str| {
            let start = route.need(&self.dungeon, self.rules).health().unwrap_or(1);
            let journey = Walk::new(&self.dungeon, self.rules, route, start).journey(self, false);
            let here = num(journey.amount(journey.stops.len()));
            (journey, kind, format!("{name}: starts with {}, has {here} here", num(start)))
        };
        let routes =
            [branch(kept, TrailKind::Loser, "Kept"), branch(dropped, TrailKind::Best, "Dropped")];
        Fork { routes, ahead }
    }
}
