//! A problem whose function takes only the size of the grid, as LeetCode 62 does. All its cells are 0.

use dungeon_game::grid::{Dungeon, Pos, Size};
use dungeon_game::problems::{ALL, Input, Problem};

use crate::sorting::OrderBy;
use crate::subject::{Answer, Diagnosis, Inputs, Meaning, Subject};

pub(crate) struct SizeOnly;

fn of_size(rows: usize, cols: usize) -> Input {
    Dungeon::build(Size { rows, cols }, |_| Some(0)).into()
}

fn emptied(input: &Input) -> Option<Input> {
    input.grid().map(|grid| of_size(grid.rows(), grid.cols()))
}

impl SizeOnly {
    fn with_values() -> &'static dyn Subject {
        ALL.iter().find(|problem| problem.takes_size()).expect("one problem takes a size")
    }
}

impl Subject for SizeOnly {
    fn problem(&self) -> &'static Problem {
        Self::with_values().problem()
    }

    fn refuse(&self, input: &Input) -> Option<String> {
        if emptied(input).as_ref() != Some(input) {
            let cause = "Your function takes only the size, so every cell of the grid must be 0.";
            return Some(cause.to_owned());
        }
        Self::with_values().refuse(input)
    }

    fn small_cases(&self) -> Inputs<'_> {
        let mut sizes: Vec<Pos> = Size { rows: 12, cols: 12 }.positions().collect();
        sizes.order_by(|last| (last.row + 1) * (last.col + 1));
        Box::new(sizes.into_iter().map(|last| of_size(last.row + 1, last.col + 1)))
    }

    fn large_cases(&self) -> Inputs<'_> {
        let all = Self::with_values().large_cases();
        Box::new(all.filter(|input| self.refuse(input).is_none()))
    }

    fn simpler<'a>(&'a self, input: &'a Input) -> Inputs<'a> {
        Self::with_values().simpler(input)
    }

    fn examples(&self) -> Vec<Input> {
        vec![of_size(3, 4)]
    }

    fn samples(&self) -> Vec<Input> {
        vec![of_size(3, 4), of_size(4, 3)]
    }

    fn probes(&self) -> Vec<Input> {
        self.small_cases().take(12).collect()
    }

    fn diagnose(&self, _: &[Answer], _: bool) -> Option<Diagnosis> {
        None
    }

    fn meanings(&self) -> Vec<&'static dyn Meaning> {
        Self::with_values().meanings()
    }

    fn part_from(&self, _: &Dungeon, _: Pos) -> Option<Input> {
        None
    }
}
