//! How the judge treats a problem that has only its definition.

pub(crate) mod marks;
mod meaning;
mod seeded;
mod simpler;
mod size_only;

pub(crate) use size_only::SizeOnly;

use std::iter::repeat_n;

use dungeon_game::grid::{Dungeon, Pos};
use dungeon_game::problems::input::read_first;
use dungeon_game::problems::{Argument, Input, Method, Mistake, Problem};

use super::protocol::same;
use super::subject::{Answer, Diagnosis, Inputs, Meaning, Subject};
use seeded::Scale;

const ONE_DIGIT: i64 = 9;
const ANY_VALUE: i64 = i32::MAX as i64;

/// The side and the reach of the small cases, and how many there are of each.
const SMALL_CASES: [(i64, i64, usize); 11] = [
    (1, ONE_DIGIT, 12),
    (2, ONE_DIGIT, 40),
    (3, 2, 30),
    (3, ONE_DIGIT, 70),
    (4, 2, 30),
    (4, ONE_DIGIT, 70),
    (6, 2, 20),
    (6, ONE_DIGIT, 40),
    (6, ANY_VALUE, 60),
    (9, ANY_VALUE, 40),
    (14, ANY_VALUE, 14),
];

fn readable(problem: &'static Problem, seed: u64, side: i64) -> impl Iterator<Item = Input> {
    seeded::inputs(problem, seed, std::iter::repeat(Scale { side, reach: ONE_DIGIT }))
}

/// Whether code for LeetCode can be expected to handle an input. The user's own may be larger
/// than LeetCode's, but must not have a shape that LeetCode leaves out.
fn is_fair(problem: &Problem, input: &Input) -> bool {
    let mut arguments = problem.parameters.iter().zip(&input.arguments);
    problem.check(input).is_ok()
        && arguments.all(|(parameter, argument)| {
            shortest_length(argument) >= *parameter.leetcode.length.start()
        })
        && (problem.study().cases.mend)(input.clone()) == *input
}

fn read_all(problem: &'static Problem, texts: impl Iterator<Item = &'static str>) -> Vec<Input> {
    let inputs = texts.filter_map(|text| Some(read_first(problem, text).ok()?.puzzle.input()));
    inputs.filter(|input| is_fair(problem, input)).collect()
}

fn shortest_length(argument: &Argument) -> i64 {
    match argument {
        Argument::Number(_) => 1,
        Argument::Grid(rooms) => rooms.rows().min(rooms.cols()) as i64,
        _ => argument.weight() as i64,
    }
}

/// Whether the meanings of a table can be told apart on an argument.
fn is_large_enough(argument: &Argument) -> bool {
    match argument {
        Argument::Grid(rooms) => rooms.rows() >= 4 && rooms.cols() >= 3,
        Argument::List(values) => values.len() >= 7,
        _ => true,
    }
}

fn gives(subject: &dyn Subject, mistake: &Mistake, (input, answer): &Answer) -> bool {
    let puzzle = subject.puzzle(input);
    same(puzzle.and_then(|puzzle| puzzle.answer_by(mistake.method.recurrence).real()), *answer)
}

impl Subject for &'static Problem {
    fn problem(&self) -> &'static Problem {
        self
    }

    fn refuse(&self, input: &Input) -> Option<String> {
        if let Err(error) = self.check(input) {
            return Some(error.to_string());
        }
        let fits = is_fair(self, input) && !self.has_too_large_answer(input);
        (!fits).then(|| format!("This input is outside the limits of LeetCode {}.", self.leetcode))
    }

    fn small_cases(&self) -> Inputs<'_> {
        let kinds = SMALL_CASES.into_iter();
        let scales = kinds.flat_map(|(side, reach, count)| repeat_n(Scale { side, reach }, count));
        Box::new(self.examples().into_iter().chain(seeded::inputs(self, 1, scales)))
    }

    fn simpler<'a>(&'a self, input: &'a Input) -> Inputs<'a> {
        let all = simpler::inputs(self, input);
        Box::new(all.filter(move |simpler| simpler != input && is_fair(self, simpler)))
    }

    fn examples(&self) -> Vec<Input> {
        let counterexamples = self.mistakes.iter().map(|mistake| mistake.counterexample);
        read_all(self, [self.example].into_iter().chain(counterexamples))
    }

    fn samples(&self) -> Vec<Input> {
        if let own @ [_, ..] = self.study().cases.samples {
            return read_all(self, own.iter().copied());
        }
        let inputs = readable(self, 3, 4).take(100);
        let large = inputs.filter(|input| input.arguments.iter().all(is_large_enough));
        large.filter(|input| !same(Some(self.answer(input)), Some(0.0))).take(2).collect()
    }

    fn probes(&self) -> Vec<Input> {
        [self.samples(), self.examples(), readable(self, 4, 5).take(30).collect()].concat()
    }

    fn diagnose(&self, answers: &[Answer], _: bool) -> Option<Diagnosis> {
        // A mistake's answer on a large input takes long, and the probes are enough to know it.
        let small = || answers.iter().filter(|(input, _)| self.count_cells(input) <= 10_000);
        let mistake = self.mistakes.iter().find(|mistake| {
            let fails = small().any(|(input, got)| !same(*got, Some(self.answer(input))));
            fails && small().all(|answer| gives(self, mistake, answer))
        })?;
        let Method { title, summary, .. } = mistake.method;
        let text = format!("It behaves like the mistake “{title}”: {summary}");
        Some(Diagnosis { algorithm: None, text, fork: None, has_own_table: false })
    }

    fn meanings(&self) -> Vec<&'static dyn Meaning> {
        let on_rooms = self.study().meanings.iter().filter(|_| !marks::is_used_for(self));
        on_rooms.map(|meaning| meaning as &dyn Meaning).collect()
    }

    fn part_from(&self, _: &Dungeon, _: Pos) -> Option<Input> {
        None
    }
}
