//! The slippery floor as seen at one health: the steps of the map of chances.

use crate::error::Result;
use crate::grid::{Direction, Grid, Pos};
use crate::problems::dungeon::solve::survival::{Band, Policy, SlipperyFloor};
use crate::problems::dungeon::{Moves, Setup};
use crate::trace::{Cost, Expr, Read, Run, Table, TraceStep, Value};
use crate::words::num;
use crate::work::Pace;

/// Under right-down moves a step fills a room. Under four-way moves it is a whole sweep.
pub(crate) struct SlipperyRun {
    pub setup: Setup,
    pub health: i64,
    pub policy: Policy,
    /// Each starting health at which his chance rises, with that chance.
    pub curve: Vec<(i64, f64)>,
    /// His chances on entering each room with `health`, after each sweep.
    maps: Vec<Grid<Band>>,
}

impl SlipperyRun {
    pub const SUMMARY: &str = "A move may slip through another door, so ask for his best chance. \
        The method is the same: pick the move with the best result. But the state is now a \
        room and a health, and a move’s result is an average.";

    pub async fn new(setup: Setup, floor: SlipperyFloor, health: i64, pace: &Pace) -> Result<Self> {
        let size = setup.dungeon.size();
        let mut maps = Vec::new();
        let mut keep = |sweep, policy: &Policy| {
            maps.truncate(sweep);
            let bands = size.positions().map(|at| policy.band(at, health));
            maps.push(Grid::new(size, bands.collect()));
        };
        let policy = Policy::find(&setup.dungeon, floor, pace, &mut keep).await?;
        let curve = policy.curve().iter().map(|band| (band.health, band.chance)).collect();
        Ok(Self { setup, health, policy, curve, maps })
    }

    pub fn chance(&self) -> f64 {
        self.policy.band(Pos::START, self.health).chance
    }

    fn by_sweeps(&self) -> bool {
        self.setup.rules.moves == Moves::FourWay
    }

    fn band(&self, at: Pos, done: usize) -> Option<Band> {
        let index = self.writer(at, done)?;
        Some(self.maps[if self.by_sweeps() { index } else { 0 }][at])
    }

    fn sweep_step(&self, sweep: usize) -> TraceStep {
        let text = if sweep + 1 == self.maps.len() {
            "No chance rose, at any health, so the chances are final."
        } else {
            "He can walk in circles, so no order gets every room right at once. Each sweep works \
             out every room again, at every health. Chances can only rise."
        };
        let chance = Value::Chance(self.maps[sweep][Pos::START].chance);
        let step = TraceStep::note(format!("Sweep {}", sweep + 1), text);
        TraceStep { reads: vec![Read::new(Pos::START, chance, true)], ..step }.with_equation(
            "first room",
            Expr::Read(0),
            chance,
        )
    }

    /// The Bellman equation of one room, with the final chances.
    fn room_step(&self, at: Pos) -> TraceStep {
        let Setup { dungeon, rules } = &self.setup;
        let Band { chance, aim, .. } = self.policy.band(at, self.health);
        let chance = Value::Chance(chance);
        let given = |source| TraceStep::write(at, chance, Vec::new(), Expr::given(source, chance));
        let Some(value) = dungeon.room(at).gain() else {
            return given("wall").say("This is a wall.");
        };
        let left = rules.hold(self.health + value);
        let entering =
            format!("If he enters with {}, he has {} left.", num(self.health), num(left));
        let Some(aim) = aim else {
            let (source, text) = match left {
                ..1 => ("dead", "He dies here."),
                _ if at == dungeon.princess() => ("arrived", "He has reached the princess."),
                _ => ("no safe move", "With that, no move can succeed."),
            };
            return given(source).say(entering).say(text);
        };

        let exits: Vec<_> = dungeon.exits(at, rules.moves).collect();
        let (meant, astray) = self.policy.floor.odds(exits.len());
        // The board shows each room as entered with `health`, which is seldom what he has left.
        let note = if left == self.health { String::new() } else { format!("with {}", num(left)) };
        let (mut reads, mut terms) = (Vec::new(), Vec::new());
        for &(door, to) in &exits {
            let (source, odds) = if door == aim { ("aims", meant) } else { ("slips", astray) };
            terms.push(Expr::given(source, Value::Chance(odds)).times(Expr::Read(reads.len())));
            let onward = Value::Chance(self.policy.band(to, left).chance);
            reads.push(Read { note: note.clone(), ..Read::new(to, onward, door == aim) });
        }
        let plan =
            if exits.len() == 1 { "With one door he cannot slip. He goes" } else { "He aims" };
        TraceStep::write(at, chance, reads, Expr::Sum(terms)).say(entering).say(format!(
            "{plan} {}, which gives a chance of {}.",
            aim.name(),
            chance.text()
        ))
    }
}

impl Table for SlipperyRun {
    fn value(&self, at: Pos, done: usize) -> Option<Value> {
        self.band(at, done).map(|band| Value::Chance(band.chance))
    }

    fn meaning(&self) -> &'static str {
        "chance of success"
    }

    fn caption(&self, _at: Pos, _done: usize) -> String {
        format!("entering with {}", num(self.health))
    }

    fn arrow(&self, at: Pos, done: usize) -> Option<Direction> {
        self.band(at, done)?.aim
    }
}

impl Run for SlipperyRun {
    fn len(&self) -> usize {
        if self.by_sweeps() { self.maps.len() } else { self.setup.dungeon.size().count() }
    }

    fn step(&self, index: usize) -> TraceStep {
        if self.by_sweeps() {
            return self.sweep_step(index);
        }
        self.room_step(self.setup.dungeon.size().pos(self.len() - 1 - index))
    }

    fn writer(&self, at: Pos, done: usize) -> Option<usize> {
        if self.by_sweeps() {
            return done.checked_sub(1);
        }
        Some(self.len() - 1 - self.setup.dungeon.size().index(at)).filter(|&turn| turn < done)
    }

    fn explain(&self, at: Pos, done: usize) -> Option<TraceStep> {
        let index = self.writer(at, done)?;
        Some(if done == self.len() { self.room_step(at) } else { self.step(index) })
    }

    fn cost(&self, done: usize) -> Cost {
        let rooms = self.setup.dungeon.size().count();
        Cost::new(if self.by_sweeps() { done * rooms } else { done }, self.policy.len())
    }
}
