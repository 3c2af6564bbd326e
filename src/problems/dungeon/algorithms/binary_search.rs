//! Guess the start, and test the guess with a forward sweep.

use std::cell::{Ref, RefCell};
use std::num::NonZeroI64;

use super::prelude::*;
use super::shared::forward::{behind, origin, reads, route_to, unreached, write};

/// The most health with which he can leave a room, if he can.
type Most = Option<NonZeroI64>;

#[derive(Clone, Copy)]
struct Probe {
    low: i64,
    high: i64,
    start: i64,
    survives: bool,
}

impl Probe {
    /// The range that is left afterwards.
    fn narrowed(self) -> (i64, i64) {
        if self.survives { (self.low, self.start) } else { (self.start + 1, self.high) }
    }
}

struct BinarySearch {
    setup: Setup,
    probes: Vec<Probe>,
    route: Route,
    current: RefCell<ProbeSweep>,
}

/// The sweep of the probe that the cursor is in. It is made again only as far as the cursor has
/// come, so that playing into the next probe does not stall.
struct ProbeSweep {
    probe: usize,
    /// Later rooms still hold what another probe wrote.
    written: usize,
    pass: Pass<Most>,
}

/// The best room to come from. On a tie, the left one.
fn best_behind(most: &Grid<Most>, at: Pos) -> Option<(Direction, i64)> {
    let alive = behind(most, at).filter_map(|(door, health)| Some((door, health.as_ref()?.get())));
    alive.min_by_key(|&(_, health)| -health)
}

#[inline(always)]
fn arriving(most: &Grid<Most>, at: Pos, start: i64) -> Option<i64> {
    let (cells, index) = (most.cells(), most.size().index(at));
    let left = if at.col > 0 { cells[index - 1] } else { None };
    let above = if at.row > 0 { cells[index - most.size().cols] } else { None };
    let health = left.map_or(0, NonZeroI64::get).max(above.map_or(0, NonZeroI64::get));
    if index == 0 { Some(start) } else { (health > 0).then_some(health) }
}

#[inline(always)]
fn leaving(setup: &Setup, most: &Grid<Most>, at: Pos, start: i64) -> Most {
    let health = arriving(most, at, start)? + setup.dungeon.rooms()[at].gain()?;
    NonZeroI64::new(setup.rules.hold(health).max(0))
}

async fn run(setup: Setup, pace: &Pace) -> RunResult {
    let (size, princess) = (setup.dungeon.size(), setup.dungeon.princess());
    let gains = setup.dungeon.rooms().cells().iter().filter_map(|room| room.gain());
    let damage: i64 = gains.map(|gain| (-gain).max(0)).sum();
    let (mut low, mut high) = (1_i64, setup.rules.hold(1 + damage));
    let (mut probes, mut route) = (Vec::new(), Route::default());
    loop {
        let start = low.midpoint(high);
        let fill = |most: &Grid<Most>, at| leaving(&setup, most, at, start);
        let most = Pass::sweep(size, Order::Forward, None, pace, fill).await;
        let probe = Probe { low, high, start, survives: most.values[princess].is_some() };
        if probe.survives {
            route = route_to(size, princess, |at| Some(best_behind(&most.values, at)?.0));
        }
        probes.push(probe);
        (low, high) = probe.narrowed();
        // Walls or a health limit can defeat even the top of the range, so one probe must succeed.
        if low > high || (low == high && !route.0.is_empty()) {
            let last = ProbeSweep { probe: probes.len() - 1, written: size.count(), pass: most };
            return Ok(Rc::new(BinarySearch { setup, probes, route, current: last.into() }));
        }
    }
}

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "binary-search",
    title: "Binary search",
    kind: AlgorithmKind::Correct,
    summary: "If the starting health is fixed, forward works, because more health is always \
              better. So guess it, sweep forward to see if he survives, and halve the range.",
    chapter: "Solve",
    fits: fits::right_down,
    listings: listings!("binary-search"),
    run: |setup, pace| Box::pin(run(setup, pace)),
};

impl BinarySearch {
    /// A probe takes a step for each room, and one for the verdict.
    fn stride(&self) -> usize {
        self.setup.dungeon.size().count() + 1
    }

    /// The probe that a step is in, and the step's turn within it.
    fn locate(&self, index: usize) -> (usize, usize) {
        (index / self.stride(), index % self.stride())
    }

    /// A probe's sweep, which is right up to and including this turn.
    fn pass(&self, probe: usize, turn: usize) -> Ref<'_, Pass<Most>> {
        let mut sweep = self.current.borrow_mut();
        if sweep.probe != probe {
            (sweep.probe, sweep.written) = (probe, 0);
        }
        let (ProbeSweep { written, pass, .. }, start) = (&mut *sweep, self.probes[probe].start);
        while *written < pass.len().min(turn + 1) {
            let at = pass.room(*written);
            pass.values[at] = leaving(&self.setup, &pass.values, at, start);
            *written += 1;
        }
        drop(sweep);
        Ref::map(self.current.borrow(), |sweep| &sweep.pass)
    }

    fn room_step(&self, most: &Grid<Most>, at: Pos, probe: Probe) -> TraceStep {
        let Setup { dungeon, rules } = &self.setup;
        let (Some(before), Some(value)) =
            (arriving(most, at, probe.start), dungeon.room(at).gain())
        else {
            return unreached(&self.setup, at);
        };
        let door = best_behind(most, at).map(|(door, _)| door);
        let reads = reads(most, at, |most| most.map(NonZeroI64::get), |it| Some(it) == door);
        let why =
            if probe.low < probe.high { "the middle of the range" } else { "the last one left" };
        let (health, arrival) = match door {
            Some(door) => (
                Expr::Max(Expr::reads(reads.len())),
                format!("The best way in is {}, with {}.", origin(door), num(before)),
            ),
            None => {
                (Expr::named("start", before), format!("Try a start of {}, {why}.", num(before)))
            }
        };
        let mut expr = health.plus(Expr::Room(at, value));
        if let Some(limit) = rules.cap {
            expr = Expr::Min(vec![Expr::named("limit", limit), expr]);
        }
        let after = most[at].map(NonZeroI64::get);
        let end = match after {
            None => "He dies here.".to_owned(),
            Some(left) if left < before + value => {
                format!("He leaves with {}, because that is the health limit.", num(left))
            }
            Some(left) => format!("He leaves with {}.", num(left)),
        };
        let expr = Expr::AtLeast(Box::new([expr, Expr::Constant(1)]));
        write(at, after, reads, expr).say(arrival).say(end)
    }

    fn verdict(&self, number: usize) -> TraceStep {
        let probe @ Probe { start, survives, .. } = self.probes[number];
        let ((low, high), tried) = (probe.narrowed(), Expr::named("start", start));
        let step = TraceStep::note(format!("Guess {} · result", number + 1), "");
        let step = if survives {
            TraceStep { line: "survives", ..step }
                .with_equation("high", tried, Value::Number(high))
                .say(format!("With {} he reaches the princess, so that is enough.", num(start)))
        } else {
            TraceStep { line: "dies", ..step }
                .with_equation("low", tried.plus(Expr::Constant(1)), Value::Number(low))
                .say(format!("With {} or less he cannot reach the princess.", num(start)))
        };
        let rest = match self.answer() {
            _ if number + 1 < self.probes.len() && low == high => {
                format!("Only {} is still possible.", num(low))
            }
            _ if number + 1 < self.probes.len() => {
                format!("The range is now {} to {}.", num(low), num(high))
            }
            Some(answer) => format!("Only {} is left, so that is the answer.", num(answer)),
            None => "Nothing is left to try: there is no route.".to_owned(),
        };
        TraceStep { kind: StepKind::Probe { health: start, survives }, ..step.say(rest) }
    }
}

impl Table for BinarySearch {
    fn value(&self, at: Pos, done: usize) -> Option<Value> {
        let (probe, turn) = self.locate(done.checked_sub(1)?);
        let most = *self.pass(probe, turn).seen(at, turn + 1)?;
        Some(Value::reached(most.map(NonZeroI64::get)))
    }

    fn meaning(&self) -> &'static str {
        "most health on leaving"
    }
}

impl Run for BinarySearch {
    fn len(&self) -> usize {
        self.probes.len() * self.stride()
    }

    fn step(&self, index: usize) -> TraceStep {
        let (probe, turn) = self.locate(index);
        let pass = self.pass(probe, turn);
        if turn == pass.len() {
            return self.verdict(probe);
        }
        let at = pass.room(turn);
        let step = self.room_step(&pass.values, at, self.probes[probe]);
        TraceStep { heading: format!("Guess {} · room {at}", probe + 1), ..step }
    }

    fn writer(&self, at: Pos, done: usize) -> Option<usize> {
        let (probe, turn) = self.locate(done.checked_sub(1)?);
        self.pass(probe, turn).turn(at, turn + 1).map(|turn| probe * self.stride() + turn)
    }

    fn cost(&self, done: usize) -> Cost {
        let probes = done / self.stride();
        Cost::new(done - probes, self.stride() - 1).and("Guesses", probes)
    }

    fn aside(&self, done: usize) -> Option<Aside> {
        let (number, turn) = self.locate(done.saturating_sub(1));
        let probe = self.probes[number];
        let decided = turn + 1 == self.stride() && probe.narrowed().0 <= probe.high;
        let (low, high) = if decided { probe.narrowed() } else { (probe.low, probe.high) };
        let top = self.probes[0].high;
        let place = |health: i64| (health - 1) as f64 / top as f64;
        Some(Aside::Range {
            title: format!("Starts still possible: {} to {}", num(low), num(high)),
            from: place(low),
            to: place(high + 1),
            probe: place(probe.start).midpoint(place(probe.start + 1)),
            labels: [num(1), format!("trying {}", num(probe.start)), num(top)],
        })
    }

    /// The range and the guess stay the same while a room is filled.
    fn aside_before(&self, index: usize) -> Option<Aside> {
        self.aside(index + 1)
    }

    fn starts_afresh(&self, index: usize) -> bool {
        self.locate(index).1 == 0
    }
}

impl DungeonRun for BinarySearch {
    fn answer(&self) -> Option<i64> {
        self.probes.iter().rfind(|probe| probe.survives).map(|probe| probe.start)
    }

    fn route(&self) -> Route {
        self.route.clone()
    }
}
