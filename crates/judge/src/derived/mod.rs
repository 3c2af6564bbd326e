//! How the judge treats a problem that has only its definition.

mod meaning;
mod random;
mod simpler;

use dungeon_game::grid::{Dice, Dungeon, Pos};
use dungeon_game::problems::input::read_first;
use dungeon_game::problems::{Argument, Input, Method, Mistake, Problem};

use super::protocol::same;
use super::subject::{Answer, Diagnosis, Inputs, Meaning, Subject};

/// The longest side of the small cases, and how many there are of each.
const SMALL_CASES: [(i64, usize); 6] = [(1, 12), (2, 40), (3, 80), (4, 80), (6, 60), (9, 20)];

/// Seeded inputs, one with each of these longest sides.
fn seeded(problem: &Problem, seed: u64, sides: impl IntoIterator<Item = i64>) -> Vec<Input> {
    let mut dice = Dice::new(seed);
    sides.into_iter().map(|side| random::input(problem, side, &mut dice)).collect()
}

/// Whether code for LeetCode can be expected to handle an input. The user's own may be larger
/// than LeetCode's, but must not have a shape that LeetCode leaves out.
fn is_fair(problem: &Problem, input: &Input) -> bool {
    let mut arguments = problem.parameters.iter().zip(&input.arguments);
    problem.check(input).is_ok()
        && arguments.all(|(parameter, argument)| {
            shortest_length(argument) >= *parameter.leetcode.length.start()
        })
        && (problem.cases.mend)(input.clone()) == *input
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
        let fits = is_fair(self, input) && self.answer(input).abs() <= i32::MAX.into();
        (!fits).then(|| format!("This input is outside the limits of LeetCode {}.", self.leetcode))
    }

    fn answer(&self, input: &Input) -> f64 {
        self.puzzle(input).and_then(|puzzle| puzzle.answer().real()).unwrap_or(0.0)
    }

    fn cases(&self) -> Inputs<'_> {
        let sides =
            SMALL_CASES.into_iter().flat_map(|(side, count)| std::iter::repeat_n(side, count));
        let large = seeded(self, 2, [self.cases.large; 4]);
        Box::new(seeded(self, 1, sides).into_iter().chain(self.examples()).chain(large))
    }

    fn simpler<'a>(&'a self, input: &'a Input) -> Inputs<'a> {
        let all = simpler::inputs(self, input);
        Box::new(all.filter(move |simpler| simpler != input && is_fair(self, simpler)))
    }

    fn examples(&self) -> Vec<Input> {
        let counterexamples = self.mistakes.iter().map(|mistake| mistake.counterexample);
        let texts = [self.cases.example].into_iter().chain(counterexamples);
        let inputs = texts.filter_map(|text| Some(read_first(self, text).ok()?.puzzle.input()));
        inputs.filter(|input| is_fair(self, input)).collect()
    }

    fn samples(&self) -> Vec<Input> {
        let inputs = seeded(self, 3, [4; 100]).into_iter();
        let large = inputs.filter(|input| input.arguments.iter().all(is_large_enough));
        large.filter(|input| !same(Some(self.answer(input)), Some(0.0))).take(2).collect()
    }

    fn probes(&self) -> Vec<Input> {
        [self.samples(), self.examples(), seeded(self, 4, [5; 30])].concat()
    }

    fn diagnose(&self, answers: &[Answer], _: bool) -> Option<Diagnosis> {
        let mut mistakes = self.mistakes.iter();
        let mistake =
            mistakes.find(|mistake| answers.iter().all(|answer| gives(self, mistake, answer)))?;
        let Method { title, summary, .. } = mistake.method;
        let text = format!("It behaves like the mistake “{title}”: {summary}");
        Some(Diagnosis { algorithm: None, text, fork: None })
    }

    fn meanings(&self) -> Vec<&'static dyn Meaning> {
        self.meanings.iter().map(|meaning| meaning as &dyn Meaning).collect()
    }

    fn part_from(&self, _: &Dungeon, _: Pos) -> Option<Input> {
        None
    }
}
