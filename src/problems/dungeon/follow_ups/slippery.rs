//! The slippery floor as seen at one health: the map of chances, and then walks on it.

use std::rc::Rc;

use crate::error::Result;
use crate::grid::{Direction, Grid, Pos};
use crate::problems::dungeon::Moves;
use crate::problems::dungeon::solve::survival::{Band, Floor, Policy};
use crate::trace::{Cost, Read, Role, Run, Setup, Table, TraceStep, TrailKind, Value};
use crate::words::{count, decimal, num, percent};
use crate::work::Pace;

/// Under right-down moves a step fills a room. Under four-way moves it is a whole sweep.
pub(crate) struct SlipperyRun {
    problem: Setup,
    pub health: i64,
    pub policy: Policy,
    /// The prospects of entering each room with `health`, after each sweep.
    maps: Vec<Grid<Band>>,
}

impl SlipperyRun {
    pub const SUMMARY: &str = "A move may slip through another door, so ask for his best chance. \
        It is the same Bellman equation: a state’s value is the best, over moves, of what comes \
        next. The state is now a room and a health, and “what comes next” is an average.";

    pub async fn new(problem: Setup, floor: Floor, health: i64, pace: &Pace) -> Result<Self> {
        let size = problem.dungeon.size();
        let mut maps = Vec::new();
        let mut keep = |policy: &Policy| {
            maps.push(Grid::new(
                size,
                size.positions().map(|at| policy.band(at, health)).collect(),
            ));
        };
        let policy = Policy::find(&problem.dungeon, floor, pace, &mut keep).await?;
        Ok(Self { problem, health, policy, maps })
    }

    pub fn chance(&self) -> f64 {
        self.policy.band(Pos::START, self.health).chance
    }

    fn by_sweeps(&self) -> bool {
        self.problem.rules.moves == Moves::FourWay
    }

    fn band(&self, at: Pos, done: usize) -> Option<Band> {
        let index = self.writer(at, done)?;
        Some(self.maps[if self.by_sweeps() { index } else { 0 }][at])
    }

    fn sweep_moment(&self, sweep: usize) -> TraceStep {
        let chance = |sweep: usize| self.maps[sweep][Pos::START].chance;
        let before = sweep.checked_sub(1).map_or(0.0, chance);
        let text = if sweep + 1 == self.maps.len() {
            "No chance rose, at any health, so value iteration has settled."
        } else {
            "He can walk in circles, so no order gets every room right at once. Each sweep \
             applies the Bellman equation to every room at every health, and chances only rise."
        };
        let mut moment = TraceStep::note(format!("Sweep {}", sweep + 1), text);
        moment.plain("start: ").term(Role::Other, decimal(before, 6)).plain(" → ");
        moment.term(Role::Result, decimal(chance(sweep), 6));
        moment
    }

    /// The Bellman equation of one room, with the final chances.
    pub fn room_moment(&self, at: Pos) -> TraceStep {
        let Setup { dungeon, rules } = &self.problem;
        let Band { chance, aim, .. } = self.policy.band(at, self.health);
        let Some(gain) = dungeon.room(at).gain() else {
            return TraceStep::in_room(at, "This is a wall.".to_owned());
        };
        let left = rules.hold(self.health + gain);
        let entering = format!("If he enters with {}", num(self.health));
        let mut moment = TraceStep::in_room(at, format!("{entering}, he has {} left.", num(left)));
        let Some(aim) = aim else {
            moment.plain("chance").equals(percent(chance)).say(match left {
                ..1 => "He dies here.",
                _ if at == dungeon.princess() => "He has reached the princess.",
                _ => "With that, no way on can succeed.",
            });
            return moment;
        };
        let exits: Vec<_> = dungeon.exits(at, rules.moves).collect();
        let (meant, astray) = self.policy.floor.odds(exits.len());
        let mut told = Vec::new();
        for &(door, to) in &exits {
            let (chosen, onward) = (door == aim, self.policy.band(to, left).chance);
            let odds = decimal(if chosen { meant } else { astray }, 3);
            moment.plain(&format!("{}{odds} × ", if told.is_empty() { "" } else { " + " }));
            moment.term(if chosen { Role::Chosen } else { Role::Other }, percent(onward));
            moment.reads.push(Read { door, figure: Value::Chance(onward), chosen });
            told.push(format!("{} {}", percent(onward), door.name()));
        }
        let plan =
            if exits.len() == 1 { "With one door he cannot slip, and goes" } else { "He aims" };
        let but = if left == self.health { "" } else { ", which the map does not show," };
        let sentence = format!(
            "With that much{but} his chance is {}. {plan} {}.",
            told.join(" and "),
            aim.name()
        );
        moment.equals(percent(chance)).say(&sentence);
        moment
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
        if self.by_sweeps() { self.maps.len() } else { self.problem.dungeon.size().count() }
    }

    fn moment(&self, index: usize) -> TraceStep {
        if self.by_sweeps() {
            return self.sweep_moment(index);
        }
        self.room_moment(self.problem.dungeon.size().pos(self.len() - 1 - index))
    }

    fn writer(&self, at: Pos, done: usize) -> Option<usize> {
        if self.by_sweeps() {
            return done.checked_sub(1);
        }
        Some(self.len() - 1 - self.problem.dungeon.size().index(at)).filter(|&turn| turn < done)
    }

    fn cost(&self, done: usize) -> Cost {
        let rooms = self.problem.dungeon.size().count();
        Cost::new(if self.by_sweeps() { done * rooms } else { done }, self.policy.len())
    }

    fn answer(&self) -> Option<i64> {
        None
    }
}

/// Seeded walks by the policy. Walk `n` has seed `n`, so only the tally is kept.
pub(crate) struct Trials {
    pub run: Rc<SlipperyRun>,
    /// The arrivals by the end of each walk.
    pub tally: Vec<usize>,
}

impl Trials {
    const COUNT: u64 = 1000;

    pub async fn new(run: Rc<SlipperyRun>, pace: &Pace) -> Self {
        let mut tally = Vec::new();
        for seed in 0..Self::COUNT {
            let trial = run.policy.trial(&run.problem.dungeon, run.health, seed);
            tally.push(tally.last().unwrap_or(&0) + usize::from(trial.arrives));
            pace.spend(20 * trial.rooms.len()).await;
        }
        Self { run, tally }
    }

    pub fn moment(&self, index: usize) -> TraceStep {
        let run = &self.run;
        let trial = run.policy.trial(&run.problem.dungeon, run.health, index as u64);
        let (arrivals, walks) = (self.tally[index], index + 1);
        let end = trial.rooms[trial.rooms.len() - 1];
        let fate = if trial.arrives { "arrives".to_owned() } else { format!("is lost in {end}") };
        let text = if run.chance() > 0.0 {
            format!(
                "He slips {} and {fate}. The more he walks, the closer the tally tends to be to the \
                 exact chance, {}.",
                count(trial.slips, "time"),
                percent(run.chance())
            )
        } else {
            format!("No walk can arrive: no route is open to a start of {}.", num(run.health))
        };
        let mut moment = TraceStep::note(format!("Walk {walks}"), text);
        moment.term(Role::Chosen, arrivals.to_string()).plain(" / ");
        moment.term(Role::Other, walks.to_string()).equals(percent(arrivals as f64 / walks as f64));
        let kind = if trial.arrives { TrailKind::Current } else { TrailKind::Loser };
        moment.trail(kind, trial.rooms, String::new());
        moment
    }
}
