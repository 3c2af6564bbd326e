//! Homework: each exercise once, on a dungeon made from the student's id.

use serde::Serialize;

use super::progress::{Tally, fingerprint, percent};
use super::{Exercise, generate};
use crate::grid::{Dungeon, Pos, Room};
use crate::problems::dungeon::algorithms::Algorithm;

/// The mistake that every student is asked to break.
const MISTAKE: &str = "forward-least-start";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Homework {
    pub seed: u32,
    pub tallies: [Tally; 3],
    dungeons: [Dungeon; 3],
    /// The fingerprints of the dungeons.
    grids: [u32; 3],
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct HomeworkView {
    pub tasks: Vec<TaskView>,
    /// The mark so far, from 0 to 100.
    pub mark: u32,
    /// The first task that is not done. There is none once the homework is finished.
    pub next: Option<Exercise>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct TaskView {
    pub exercise: Exercise,
    pub earned: u32,
    pub questions: u32,
    pub done: bool,
    /// Whether its dungeon is on screen.
    pub open: bool,
}

impl Homework {
    pub fn for_student(id: &str) -> Self {
        Self::new(fingerprint(id, None), Default::default())
    }

    pub fn new(seed: u32, tallies: [Tally; 3]) -> Self {
        let mistake = Algorithm::find(MISTAKE).expect("the mistake is in the registry");
        // With one seed for all three, the dungeons would share their first rooms.
        let seed_of = |exercise: Exercise| seed ^ fingerprint(exercise.id(), None);
        let dungeons = Exercise::ALL.map(|it| generate(it, mistake, seed_of(it)));
        let grids = Exercise::ALL.map(|it| it.on(mistake, &dungeons[it as usize]));
        Self { seed, tallies, dungeons, grids }
    }

    pub fn dungeon(&self, exercise: Exercise) -> &Dungeon {
        &self.dungeons[exercise as usize]
    }

    /// The fingerprint of a task's dungeon.
    pub fn grid(&self, exercise: Exercise) -> u32 {
        self.grids[exercise as usize]
    }

    /// The room in which `edited` differs from the dungeon that is set for Break it, if there is
    /// exactly one.
    pub fn edit_in(&self, edited: &Dungeon) -> Option<(Pos, Room)> {
        let set = Some(self.dungeon(Exercise::Break)).filter(|set| set.size() == edited.size())?;
        let mut changed = set.size().positions().filter(|&at| set.room(at) != edited.room(at));
        let at = changed.next()?;
        changed.next().is_none().then(|| (at, edited.room(at)))
    }

    /// The index of the task that has this fingerprint.
    pub fn task_on(&self, grid: u32) -> Option<usize> {
        self.grids.iter().position(|&it| it == grid)
    }

    fn questions(&self, exercise: Exercise) -> u32 {
        // Three for each room, except that the princess's room reads no other.
        let rooms = self.dungeon(exercise).size().count() as u32;
        if exercise == Exercise::Fill { 3 * rooms - 1 } else { 1 }
    }

    /// A question that is not yet answered earns nothing, so the mark only rises.
    pub fn mark(&self) -> u32 {
        percent(Exercise::ALL.map(|it| (self.tallies[it as usize].earned, self.questions(it))))
    }

    /// `on_screen` is the grid that the attempt on screen began on.
    pub fn view(&self, on_screen: Option<u32>) -> HomeworkView {
        let task = |exercise: Exercise| {
            let Tally { earned, finished: done, .. } = self.tallies[exercise as usize];
            let open = on_screen == Some(self.grid(exercise));
            TaskView { exercise, earned, questions: self.questions(exercise), done, open }
        };
        let tasks = Vec::from(Exercise::ALL.map(task));
        let next = tasks.iter().find(|task| !task.done).map(|task| task.exercise);
        HomeworkView { tasks, mark: self.mark(), next }
    }
}
