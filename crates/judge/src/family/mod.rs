//! The related problems, as the judge knows them. Their answers come from their own tables.

mod limits;
mod meanings;

use super::input::Input;
use super::protocol::same;
use super::subject::{Answer, Diagnosis, Inputs, Meaning, Parameter, Signature, Subject};
use dungeon_game::grid::{Axis, Dice, Dungeon, Pos};
use dungeon_game::learn::refute::simpler;
use dungeon_game::problems::family::{Form, Method, Problem, Shape};
use dungeon_game::trace::Value;
use limits::Limits;

trait Related {
    fn answer_by(&self, method: Method, input: &Input) -> Value;
    fn read_input(&self, text: &str) -> Option<Input>;
    fn allows(&self, input: &Input) -> bool;
    fn seeded(&self, seed: u64, sides: impl IntoIterator<Item = usize>) -> Vec<Input>;
}

impl Related for Problem {
    fn answer_by(&self, method: Method, input: &Input) -> Value {
        self.rooms(input).map_or(Value::Unreached, |rooms| self.tables(method, rooms).answer())
    }

    fn read_input(&self, text: &str) -> Option<Input> {
        Some(self.input(&self.shape.read(text).ok()?.dungeon))
    }

    fn allows(&self, input: &Input) -> bool {
        self.rooms(input).is_some() && Limits::of(self).allows(input)
    }

    /// Seeded inputs, one with each of these longest sides.
    fn seeded(&self, seed: u64, sides: impl IntoIterator<Item = usize>) -> Vec<Input> {
        let (mut dice, limits) = (Dice::new(seed), Limits::of(self));
        sides.into_iter().map(|side| limits.input(self.shape, side, &mut dice)).collect()
    }
}

/// A square or a triangle without one row and one column.
fn trimmed(rooms: &Dungeon) -> impl Iterator<Item = Dungeon> {
    let side = rooms.rows();
    let spans = [side / 2, 1].into_iter().filter(move |&span| span > 0 && span < side);
    spans.flat_map(move |span| {
        let (first, last) = (0..span, side - span..side);
        let corners = [(&last, &last), (&first, &first), (&first, &last), (&last, &first)];
        corners.map(|(rows, cols)| {
            rooms.without(Axis::Row, rows.clone()).without(Axis::Column, cols.clone())
        })
    })
}

impl Subject for Problem {
    fn id(&self) -> &'static str {
        self.id
    }

    fn signature(&self) -> Signature {
        let kind = match self.shape {
            Shape::Rows { form: Form::Triangle, .. } => "triangle",
            Shape::Rows { .. } => "grid",
            Shape::Numbers { .. } => "int",
        };
        let example = self.read_input(self.example).map(|it| self.answer_by(self.solution, &it));
        Signature {
            function: self.function,
            parameters: self.shape.names().iter().map(|&name| Parameter { name, kind }).collect(),
            returns: if matches!(example, Some(Value::Chance(_))) { "float" } else { "int" },
        }
    }

    fn rooms(&self, input: &Input) -> Option<Dungeon> {
        match (input, self.shape) {
            (Input::Grid(rooms), Shape::Rows { .. }) => {
                self.shape.check(rooms).ok().map(|()| rooms.clone())
            }
            (Input::Numbers(_), Shape::Numbers { .. }) => {
                Some(self.shape.read(&input.json()).ok()?.dungeon)
            }
            _ => None,
        }
    }

    fn input(&self, rooms: &Dungeon) -> Input {
        match self.shape {
            Shape::Rows { .. } => Input::Grid(rooms.clone()),
            Shape::Numbers { .. } => {
                Input::Numbers(self.shape.fields(rooms).iter().map(|it| it.value).collect())
            }
        }
    }

    fn refuse(&self, input: &Input) -> Option<String> {
        if let Some(Err(error)) = input.grid().map(|rooms| self.shape.check(rooms)) {
            return Some(error.to_string());
        }
        let fits = self.allows(input) && Subject::answer(self, input).abs() <= i32::MAX.into();
        (!fits).then(|| format!("This input is outside the limits of LeetCode {}.", self.leetcode))
    }

    fn answer(&self, input: &Input) -> f64 {
        self.answer_by(self.solution, input).real().unwrap_or(0.0)
    }

    fn cases(&self) -> Inputs<'_> {
        let sides = [(1, 12), (2, 40), (3, 80), (4, 80), (6, 60), (9, 20)];
        let sides = sides.into_iter().flat_map(|(side, count)| std::iter::repeat_n(side, count));
        let large = self.seeded(2, [Limits::of(self).large; 4]);
        Box::new(self.seeded(1, sides).into_iter().chain(self.examples()).chain(large))
    }

    fn simpler<'a>(&'a self, input: &'a Input) -> Inputs<'a> {
        let all: Inputs = match (input, self.shape) {
            (Input::Numbers(numbers), _) => Box::new((0..numbers.len()).flat_map(move |index| {
                [numbers[index] / 2, numbers[index] - 1].map(|smaller| {
                    Input::Numbers([&numbers[..index], &[smaller], &numbers[index + 1..]].concat())
                })
            })),
            (Input::Grid(rooms), Shape::Rows { form: Form::Square | Form::Triangle, .. }) => {
                Box::new(trimmed(rooms).chain(simpler(rooms)).map(Input::Grid))
            }
            (Input::Grid(rooms), _) => Box::new(simpler(rooms).map(Input::Grid)),
        };
        Box::new(all.filter(move |simpler| simpler != input && self.allows(simpler)))
    }

    fn examples(&self) -> Vec<Input> {
        let read =
            [self.example, self.counterexample].into_iter().filter_map(|it| self.read_input(it));
        read.filter(|input| self.allows(input)).collect()
    }

    fn samples(&self) -> Vec<Input> {
        let is_telling = |input: &Input| {
            input.grid().is_none_or(|it| it.rows().min(it.cols()) >= 3 && it.rows() >= 4)
                && !same(Some(Subject::answer(self, input)), Some(0.0))
        };
        self.seeded(3, [4; 100]).into_iter().filter(is_telling).take(2).collect()
    }

    fn probes(&self) -> Vec<Input> {
        [self.samples(), self.examples(), self.seeded(4, [5; 30])].concat()
    }

    fn diagnose(&self, answers: &[Answer], _: bool) -> Option<Diagnosis> {
        let Method { title, summary, .. } = self.mistake;
        let gives =
            |(input, answer): &Answer| same(self.answer_by(self.mistake, input).real(), *answer);
        let text = format!("It behaves like the mistake “{title}”: {summary}");
        answers.iter().all(gives).then_some(Diagnosis { algorithm: None, text, fork: None })
    }

    fn meanings(&self) -> &'static [&'static dyn Meaning] {
        meanings::of(self.id)
    }

    fn part_from(&self, _: &Dungeon, _: Pos) -> Option<Input> {
        None
    }
}
