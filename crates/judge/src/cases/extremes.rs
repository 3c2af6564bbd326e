//! The inputs at LeetCode's limits. Each is one shape, filled with one pattern.

use dungeon_game::grid::{Dice, Dungeon, Size};
use dungeon_game::problems::input::{Form, Kind, Limits, Parameter};
use dungeon_game::problems::{Argument, Input, Problem};

use super::open_values;
use super::patterns::{AT_ANY_SIZE, Figure, Palette, Pattern, at_middle_size};
use super::recipe::{shuffle, sort_into_levels};

/// A length, which the limits of each argument turn into a number.
#[derive(Clone, Copy)]
enum Length {
    Shortest,
    Longest,
    About(i64),
}

impl Length {
    fn within(self, shortest: i64, longest: i64) -> i64 {
        match self {
            Self::Shortest => shortest,
            Self::Longest => longest,
            Self::About(length) => length.clamp(shortest, longest),
        }
    }
}

/// The rows and the columns of a grid. Two lists or two numbers take one each.
type Shape = [Length; 2];

/// The smaller ones come first, so that a failure needs less shrinking.
pub(crate) fn extremes(problem: &'static Problem) -> impl Iterator<Item = Input> {
    use Length::{About, Longest, Shortest};
    let large = About(problem.study().cases.large);
    let has_blocker = problem.study().cases.blocker.is_some();
    let is_blocked =
        |pattern| matches!(pattern, Pattern::BlockedAtTheEnd | Pattern::BlockedAtTheStart);
    let patterns = AT_ANY_SIZE.into_iter().filter(|&pattern| has_blocker || !is_blocked(pattern));
    let is_square = problem.parameters[0].form().is_some_and(Form::is_square);

    let mut plan: Vec<(Shape, Pattern)> = Vec::new();
    for shape in [[Shortest; 2], [About(3); 2], [About(6); 2], [large; 2]] {
        plan.extend(patterns.clone().chain(at_middle_size()).map(|pattern| (shape, pattern)));
    }
    let is_one_list = matches!(problem.parameters, [Parameter { kind: Kind::List, .. }]);
    if !is_square && !is_one_list {
        for shape in [[Shortest, Longest], [Longest, Shortest], [Longest, About(3)]] {
            plan.extend(patterns.clone().map(|pattern| (shape, pattern)));
        }
        for shape in [[About(12), large], [large, About(12)], [About(3), Longest]] {
            plan.push((shape, Pattern::Mixed));
        }
        plan.extend(Figure::FarColumn.both_ways().map(|pattern| ([About(3), Longest], pattern)));
        // Where LeetCode limits the answer, so wide a grid is past that limit.
        let is_limited = problem.study().cases.largest_answer < i32::MAX.into();
        plan.extend((!is_limited).then_some(([About(20), Longest], Figure::Middle.both_ways()[0])));
    }
    let at_full_size = patterns.take(problem.study().cases.most_at_full_size);
    plan.extend(at_full_size.map(|pattern| ([Longest; 2], pattern)));

    plan.retain(|_| problem.study().cases.has_patterns);

    let mut dice = Dice::new(2);
    let mut made: Vec<Input> = Vec::new();
    let derived = plan.into_iter().filter_map(move |(shape, pattern)| {
        let input = Maker { problem, shape, pattern, dice: &mut dice }.input();
        let is_new = !made.contains(&input);
        made.push(input.clone());
        is_new.then_some(input)
    });
    derived.chain((problem.study().cases.own)())
}

struct Maker<'a> {
    problem: &'a Problem,
    shape: Shape,
    pattern: Pattern,
    dice: &'a mut Dice,
}

impl Maker<'_> {
    fn input(mut self) -> Input {
        let mut input = Input::default();
        for parameter in self.problem.parameters {
            let argument = self.argument(parameter, &input);
            input.arguments.push(argument);
        }
        (self.problem.study().cases.mend)(input)
    }

    /// `before` has the arguments that come before this one.
    fn argument(&mut self, parameter: &Parameter, before: &Input) -> Argument {
        let limits = &parameter.leetcode;
        let side = self.shape[before.arguments.len().min(1)];
        let row = Size { rows: 1, cols: length(side, limits) };
        match parameter.kind {
            Kind::Number => Argument::Number(self.number(side, limits)),
            Kind::Below(index) => Argument::Number(self.position(before.number(index))),
            Kind::List => Argument::List(self.values(row, Form::Rectangle, limits)),
            Kind::Text => {
                let codes = self.values(row, Form::Rectangle, limits).into_iter();
                Argument::Text(codes.map(|code| char::from(code as u8)).collect())
            }
            Kind::Grid(form) => {
                let [rows, cols] = self.shape.map(|side| length(side, limits));
                let size = Size { rows, cols };
                let mut values = self.values(size, form, limits).into_iter();
                Dungeon::build(size, |at| if form.has(at) { values.next() } else { None }).into()
            }
        }
    }

    /// A number that cannot be 0 is taken for a side. Any other counts something, such as moves.
    fn number(&self, side: Length, limits: &Limits) -> i64 {
        let low = *limits.values.start();
        let high = *limits.values.end();
        match self.pattern {
            _ if low > 0 => side.within(low, high),
            Pattern::Plateau(number) => number.clamp(low, high),
            Pattern::MixedLow => high - 1,
            _ => high,
        }
    }

    fn position(&self, count: i64) -> i64 {
        match self.pattern {
            Pattern::Largest => count - 1,
            Pattern::Smallest => 0,
            _ => count / 2,
        }
    }

    fn values(&mut self, size: Size, form: Form, limits: &Limits) -> Vec<i64> {
        let places = size.positions().filter(|&at| form.has(at));
        let blocker = self.problem.study().cases.blocker;
        let (low, high) = open_values(&limits.values, blocker);
        let palette = Palette { low, high, blocker };
        let mut values: Vec<i64> =
            places.map(|at| self.pattern.value(size, at, palette, self.dice)).collect();
        // This way a runner gets the very same case.
        if matches!(self.pattern, Pattern::Mixed | Pattern::MixedLow | Pattern::Scattered) {
            sort_into_levels(&mut values);
            shuffle(&mut values);
        }
        values
    }
}

fn length(side: Length, limits: &Limits) -> usize {
    side.within(*limits.length.start(), *limits.length.end()) as usize
}
