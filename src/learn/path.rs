//! The path through the problems: what the learner has done, and what comes next.

use serde::{Deserialize, Serialize};

use crate::problems::tables::Tables;
use crate::problems::{ALL, Problem, Puzzle};
use crate::trace::Cell;
use crate::work::finish;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Achievement {
    Watched,
    Filled,
    Passed,
    /// Passed, after Show the change.
    Helped,
}

/// One mark. Its time is in milliseconds since 1970.
#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Earned {
    pub problem: String,
    pub mark: Achievement,
    pub time: f64,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PathCard {
    pub id: &'static str,
    pub title: &'static str,
    pub leetcode: u32,
    pub group: &'static str,
    pub idea: &'static str,
    /// The cells that one cell reads, as rows down and columns to the right of it.
    pub reads: Vec<[isize; 2]>,
}

/// A thing to do.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct NextStep {
    pub id: &'static str,
    pub title: &'static str,
    /// The mark that it can earn.
    pub goal: Achievement,
    pub text: &'static str,
}

pub fn cards() -> Vec<PathCard> {
    let card = |&problem: &&'static Problem| PathCard {
        id: problem.id,
        title: problem.title,
        leetcode: problem.leetcode,
        group: problem.study().group.title(),
        idea: problem.study().idea,
        reads: reads(problem),
    };
    ALL.iter().map(card).collect()
}

/// The reads of the cell that has the most in the example. Of those, the nearest are drawn best.
fn reads(problem: &'static Problem) -> Vec<[isize; 2]> {
    let tables = finish(async |pace| Tables::solved(&Puzzle::example(problem), pace).await);
    let offsets = |cell: Cell| -> Vec<[isize; 2]> {
        let read = tables.formula(cell).map(|formula| formula.cells()).unwrap_or_default();
        let offset = |other: Cell| {
            [other.at.row.wrapping_sub(cell.at.row), other.at.col.wrapping_sub(cell.at.col)]
        };
        read.into_iter().map(|other| offset(other).map(|lines| lines as isize)).collect()
    };
    let merit = |offsets: &Vec<[isize; 2]>| {
        (offsets.len(), -offsets.iter().flatten().map(|lines| lines.abs()).sum::<isize>())
    };
    tables.cells().map(offsets).max_by_key(merit).unwrap_or_default()
}

fn has(earned: &[Earned], problem: &Problem, mark: Achievement) -> bool {
    earned.iter().any(|one| one.problem == problem.id && one.mark == mark)
}

fn is_passed(earned: &[Earned], problem: &Problem) -> bool {
    has(earned, problem, Achievement::Passed) || has(earned, problem, Achievement::Helped)
}

fn step_in(problem: &'static Problem, earned: &[Earned]) -> NextStep {
    let (goal, text) = if has(earned, problem, Achievement::Filled) {
        (Achievement::Passed, "You filled its table. Now write the code.")
    } else if has(earned, problem, Achievement::Watched) {
        (Achievement::Filled, "You watched it. Now fill its table yourself.")
    } else {
        (Achievement::Watched, problem.study().news)
    };
    NextStep { id: problem.id, title: problem.title, goal, text }
}

/// The first problem that is not passed, from the one with this index on, and then from the start.
fn open_from(index: usize, earned: &[Earned]) -> Option<&'static Problem> {
    let mut order = ALL.iter().copied().cycle().skip(index).take(ALL.len());
    order.find(|problem| !is_passed(earned, problem))
}

fn index_of(id: &str) -> usize {
    ALL.iter().position(|problem| problem.id == id).unwrap_or(0)
}

/// Goes on with the problem of the latest mark, or after it. `None` once all are passed.
pub fn next(earned: &[Earned]) -> Option<NextStep> {
    let latest = earned.iter().max_by(|one, other| one.time.total_cmp(&other.time));
    let problem = open_from(latest.map_or(0, |one| index_of(&one.problem)), earned)?;
    Some(step_in(problem, earned))
}

/// The problem to offer after a pass of this one, with what is new in it.
pub fn after(id: &str, earned: &[Earned]) -> Option<NextStep> {
    let problem = open_from(index_of(id) + 1, earned).filter(|problem| problem.id != id)?;
    Some(NextStep { text: problem.study().news, ..step_in(problem, earned) })
}

#[cfg(test)]
mod tests {
    use super::Achievement::{Filled, Helped, Passed, Watched};
    use super::*;

    fn earned(marks: &[(&str, Achievement)]) -> Vec<Earned> {
        let timed = marks.iter().zip(1..);
        timed
            .map(|(&(id, mark), time)| Earned { problem: id.into(), mark, time: f64::from(time) })
            .collect()
    }

    #[test]
    fn continue_goes_from_watching_to_filling_to_code_and_then_to_the_next_problem() {
        for (marks, id, goal) in [
            (&[][..], "house-robber", Watched),
            (&[("triangle", Watched)], "triangle", Filled),
            (&[("triangle", Watched), ("dungeon", Filled)], "dungeon", Passed),
            (&[("jump-game", Passed), ("house-robber", Helped)], "coin-change", Watched),
            (&[("knight-probability", Passed)], "house-robber", Watched),
        ] {
            let step = next(&earned(marks)).unwrap();
            assert!(step.id == id && step.goal == goal, "{id}, not {}", step.id);
        }
        let all: Vec<_> = ALL.iter().map(|problem| (problem.id, Passed)).collect();
        assert!(next(&earned(&all)).is_none());
        assert!(after("house-robber", &earned(&all[1..])).is_none());
        assert_eq!(after("dungeon", &[]).unwrap().id, "frog-jump");
    }

    #[test]
    fn a_card_shows_what_the_recurrence_reads() {
        let reads = |id: &str| cards().into_iter().find(|card| card.id == id).unwrap().reads;
        assert_eq!(reads("house-robber"), [[0, -1], [0, -2]]);
        assert_eq!(reads("dungeon"), [[0, 1], [1, 0]]);
        assert_eq!(reads("edit-distance"), [[-1, -1], [-1, 0], [0, -1]]);
        assert_eq!(reads("knight-probability").len(), 8);
    }
}
