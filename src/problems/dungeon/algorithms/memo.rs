//! Top-down recursion with a cache. The stack is a `Vec`, so no grid can overflow it.

use std::num::NonZeroU32;

use super::prelude::*;
use crate::problems::dungeon::Rules;
use crate::problems::dungeon::calls::NeedCalls;
use crate::problems::dungeon::solve::table;
use crate::trace::{CallCounts, CallList, Descent, Way};

/// The most calls shown, from the top of the stack.
const MOST_CALLS: usize = 5;

#[derive(Clone, Copy)]
enum CallEvent {
    /// The room on top of the stack is new there.
    Call,
    /// It finds the room through this door in the cache.
    Hit(Direction),
    /// It has its need, and is popped.
    Return,
}

struct Memo {
    setup: Setup,
    needs: Grid<Need>,
    /// For each step: the room on top of the stack, and what it does.
    tops: Vec<u32>,
    events: Vec<CallEvent>,
    /// The door back to each room's caller.
    callers: Grid<Option<Direction>>,
    /// The steps taken by the time each room has returned.
    returned: Grid<Option<NonZeroU32>>,
    /// The step of each hit.
    hits: Vec<u32>,
    /// The calls saved by the end of each hit, for as long as that can be counted.
    saved: Vec<i64>,
    /// The same steps as a call tree. That takes more memory, so a large grid has only its stack.
    tree: Option<Descent>,
}

async fn run(setup: Setup, pace: &Pace) -> RunResult {
    let (dungeon, size) = (setup.dungeon.clone(), setup.dungeon.size());
    let mut tree = None;
    if size.count() <= CallCounts::QUICK {
        let graph = NeedCalls::new(setup.clone(), pace).await;
        tree = Some(Descent::new(Rc::new(graph), Way::Memo, pace).await);
    }
    let mut memo = Memo {
        setup,
        tree,
        needs: Grid::filled(size, Need::INFINITE),
        tops: Vec::with_capacity(3 * size.count()),
        events: Vec::with_capacity(3 * size.count()),
        callers: Grid::filled(size, None),
        returned: Grid::filled(size, None),
        hits: Vec::with_capacity(size.count()),
        saved: Vec::new(),
    };
    // The calls that a room would make if there were no cache.
    let mut uncached = Grid::filled(size, 0_i64);
    let doors =
        |at| if dungeon.room(at).is_wall() { &[] } else { Rules::default().moves.directions() };
    let mut stack = vec![(Pos::START, doors(Pos::START).iter())];
    memo.log(Pos::START, CallEvent::Call);
    while let Some((at, untried)) = stack.last_mut() {
        let at = *at;
        match untried.find_map(|&door| Some((door, size.neighbour(at, door)?))) {
            Some((door, to)) if memo.returned[to].is_some() => {
                memo.save(uncached[to]);
                memo.log(at, CallEvent::Hit(door));
            }
            Some((door, to)) => {
                memo.callers[to] = Some(door.opposite());
                stack.push((to, doors(to).iter()));
                memo.log(to, CallEvent::Call);
            }
            None => {
                let ahead = table::ahead(&memo.needs, at, Need::INFINITE);
                memo.needs[at] = memo.setup.rules.need(dungeon.room(at), ahead);
                let beyond = doors(at).iter().filter_map(|&door| uncached.beside(at, door));
                uncached[at] = beyond.map(|calls| calls + 1).sum::<i64>().min(Rules::MOST_HEALTH);
                stack.pop();
                memo.log(at, CallEvent::Return);
                memo.returned[at] = NonZeroU32::new(memo.events.len() as u32);
            }
        }
        pace.report(memo.events.len(), 3 * size.count());
        pace.spend(2).await;
    }
    Ok(Rc::new(memo))
}

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "memo",
    title: "Recursion with a cache",
    kind: AlgorithmKind::Correct,
    summary: "Ask the first room for its need. It asks its neighbours, and they ask theirs. The \
              answers come back from the princess, and a cache keeps each one.",
    chapter: "Solve",
    fits: fits::right_down,
    listings: listings!("memo"),
    run: |setup, pace| Box::pin(run(setup, pace)),
};

impl Memo {
    fn log(&mut self, top: Pos, event: CallEvent) {
        self.tops.push(self.needs.size().index(top) as u32);
        self.events.push(event);
    }

    fn save(&mut self, calls: i64) {
        let total = self.saved.last().unwrap_or(&0) + calls;
        if self.saved.len() == self.hits.len() && total < Rules::MOST_HEALTH {
            self.saved.push(total);
        }
        self.hits.push(self.events.len() as u32);
    }

    fn event(&self, index: usize) -> (Pos, CallEvent) {
        (self.needs.size().pos(self.tops[index] as usize), self.events[index])
    }

    /// The stack during a step, from the top.
    fn stack(&self, index: usize) -> Route {
        Route::follow(self.needs.size(), self.event(index).0, |at| self.callers[at])
    }

    /// A stack, with what its calls have returned after `done` steps.
    fn show_stack(&self, stack: &Route, done: usize) -> Aside {
        let mut slots = Vec::new();
        for (depth, at) in stack.rooms().take(MOST_CALLS).enumerate() {
            let (role, caption) = match (depth, self.value(at, done)) {
                (_, Some(need)) => (Role::Result, format!("returns {}", need.text())),
                (0, None) => (Role::Chosen, "running".to_owned()),
                (_, None) => (Role::Other, "waiting".to_owned()),
            };
            slots.push(Slot { text: format!("need{at}"), caption, role });
        }
        Aside::Stack { title: format!("The stack, {} deep", count(stack.0.len(), "call")), slots }
    }
}

impl Table for Memo {
    fn value(&self, at: Pos, done: usize) -> Option<Value> {
        self.writer(at, done).map(|_| self.needs[at].into())
    }

    fn meaning(&self) -> &'static str {
        NEEDS
    }

    fn arrow(&self, at: Pos, done: usize) -> Option<Direction> {
        self.value(at, done)?.number().and(table::best_door(&self.needs, at))
    }
}

impl Run for Memo {
    fn len(&self) -> usize {
        self.events.len()
    }

    fn step(&self, index: usize) -> TraceStep {
        let step = match self.event(index) {
            (at @ Pos { row, col }, CallEvent::Call) => TraceStep {
                kind: StepKind::Call { row, col },
                line: "call",
                ..TraceStep::about(at)
            }
            .say("This room is not in the cache, so a call goes on the stack."),
            (at, CallEvent::Hit(door)) => {
                let to @ Pos { row, col } = self.needs.size().neighbour(at, door).unwrap_or(at);
                let value = Value::from(self.needs[to]);
                let kind = StepKind::Hit { row, col, value: value.number() };
                let reads = vec![Read::new(to, value, true)];
                TraceStep { kind, reads, line: "hit", ..TraceStep::about(at) }
                    .with_equation(&format!("need{to}"), Expr::Read(0), value)
                    .say(format!("It asks about room {to}, which is already in the cache."))
                    .say(format!("The answer, {}, comes back with no more work.", value.text()))
                    .flagged("Cache hit")
            }
            (at, CallEvent::Return) => {
                Fill::new(&self.setup, at, Some(Need::INFINITE), |to| Some(self.needs[to]))
                    .step(self.needs[at])
            }
        };
        step.with_trail(TrailKind::Current, self.stack(index).rooms().rev())
    }

    fn writer(&self, at: Pos, done: usize) -> Option<usize> {
        self.returned[at].map(|steps| steps.get() as usize - 1).filter(|&index| index < done)
    }

    fn cost(&self, done: usize) -> Cost {
        let hits = self.hits.partition_point(|&index| (index as usize) < done);
        let depth = done.checked_sub(1).map_or(0, |index| match self.event(index) {
            (top, CallEvent::Return) => top.row + top.col,
            (top, _) => top.row + top.col + 1,
        });
        // The other steps are calls and returns, which pair off but for the calls on the stack.
        let returns = (done - hits - depth) / 2;
        let saved = match hits.checked_sub(1).map(|last| self.saved.get(last)) {
            None => num(0),
            Some(Some(&saved)) => num(saved),
            Some(None) => "over 9 × 10¹⁵".to_owned(),
        };
        let mut cost = Cost::new(returns, returns + depth).and("Cache hits", hits);
        cost.more.push(("Calls saved", saved));
        cost
    }

    fn aside(&self, done: usize) -> Option<Aside> {
        let stack = done.checked_sub(1).map(|index| self.stack(index)).unwrap_or_default();
        Some(self.show_stack(&stack, done))
    }

    fn calls(&self) -> Option<&dyn CallList> {
        self.tree.as_ref()?.calls()
    }

    fn aside_before(&self, index: usize) -> Option<Aside> {
        Some(self.show_stack(&self.stack(index), index))
    }
}

impl DungeonRun for Memo {
    fn answer(&self) -> Option<i64> {
        self.needs[Pos::START].health()
    }

    fn route(&self) -> Route {
        table::route(&self.needs)
    }

    fn holds_needs(&self) -> bool {
        true
    }
}
