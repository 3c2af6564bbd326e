//! Inputs that are a little simpler than one, the greatest change first.

use std::iter::successors;

use dungeon_game::grid::{Axis, Dungeon};
use dungeon_game::learn::refute;
use dungeon_game::problems::input::{Form, Parameter};
use dungeon_game::problems::{Argument, Input, Problem};

/// Some of them may be outside the problem's limits.
pub(super) fn inputs<'a>(
    problem: &'a Problem,
    input: &'a Input,
) -> impl Iterator<Item = Input> + 'a {
    let places = problem.parameters.iter().zip(&input.arguments).enumerate();
    places.flat_map(move |(index, (parameter, argument))| {
        arguments(parameter, argument).map(move |simpler| input.with(index, simpler))
    })
}

fn arguments<'a>(
    parameter: &Parameter,
    argument: &'a Argument,
) -> Box<dyn Iterator<Item = Argument> + 'a> {
    match argument {
        Argument::Number(number) => {
            Box::new([number / 2, number - 1].into_iter().map(Argument::Number))
        }
        Argument::List(values) => {
            Box::new(shorter(values).chain(milder(values)).map(Argument::List))
        }
        Argument::Grid(rooms) if parameter.form().is_some_and(Form::is_square) => {
            Box::new(trimmed(rooms).chain(refute::simpler(rooms)).map(Argument::from))
        }
        Argument::Grid(rooms) => Box::new(refute::simpler(rooms).map(Argument::from)),
        Argument::Text(text) => {
            let texts = shorter(text.as_bytes()).filter_map(|bytes| String::from_utf8(bytes).ok());
            Box::new(texts.map(Argument::Text))
        }
    }
}

/// A number, half of it, and so on down to 1.
fn halves(number: i64) -> impl Iterator<Item = i64> {
    successors(Some(number), |half| Some(half / 2)).take_while(|&half| half != 0)
}

/// The items without half of them, then without a quarter, and so on down to one.
fn shorter<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    halves((items.len() as i64 + 1) / 2).flat_map(move |span| {
        let span = span as usize;
        let firsts = (0..items.len()).step_by(span);
        firsts.map(move |first| [&items[..first], &items[items.len().min(first + span)..]].concat())
    })
}

/// The list with one value nearer to 0.
fn milder(values: &[i64]) -> impl Iterator<Item = Vec<i64>> {
    (0..values.len()).flat_map(move |index| {
        halves(values[index]).map(move |cut| {
            let mut milder = values.to_vec();
            milder[index] -= cut;
            milder
        })
    })
}

/// A square or a triangle without some rows, and as many columns.
fn trimmed(rooms: &Dungeon) -> impl Iterator<Item = Dungeon> {
    let side = rooms.rows();
    let spans = [side / 2, 1].into_iter().filter(move |&span| span > 0 && span < side);
    spans.flat_map(move |span| {
        let first = 0..span;
        let last = side - span..side;
        let corners = [(&last, &last), (&first, &first), (&first, &last), (&last, &first)];
        corners.map(|(rows, cols)| {
            rooms.without(Axis::Row, rows.clone()).without(Axis::Column, cols.clone())
        })
    })
}
