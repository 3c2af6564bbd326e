//! What each step shows is true: for every algorithm, under every rule that it is offered with.

mod arithmetic;
mod boards;
mod counters;
mod motion;
mod painted;
mod sentences;

use super::oracle::World;
use super::{CLASSIC, Player, open, rows, small_grid};
use crate::grid::{Dice, Pos};
use crate::problems::dungeon::algorithms::Algorithm;
use crate::problems::dungeon::{EXAMPLES, Moves};
use crate::trace::{BoardState, Expr, Role, Term, Value};

/// One run, with the oracle's view of its grid and rules.
struct Case {
    player: Player,
    world: World,
    /// The algorithm's id, or else the rule that has a method of its own.
    method: &'static str,
    name: String,
}

fn cases() -> impl Iterator<Item = Case> {
    let mut settings = Vec::new();
    for rules in ["", "cap=6&", "cap=12&", "moves=four-way&", "moves=four-way&cap=9&"] {
        let fitting = Algorithm::fitting(open("[[0]]", rules).settings.rules());
        settings.extend(fitting.map(|it| (it.id, format!("{rules}algorithm={}", it.id))));
    }
    let potions = ["potions=0", "potions=1", "potions=2&cap=9", "potions=1&cap=6"];
    let slips = ["slip=0.2", "slip=0.25&cap=9&start=6", "slip=0.3&moves=four-way&cap=9"];
    settings.extend(potions.map(|it| ("potions", it.to_owned())));
    settings.extend(slips.map(|it| ("slip", it.to_owned())));
    settings.push(("table", "start=4".to_owned()));

    let mut dice = Dice::new(12);
    let known = [CLASSIC, "[[0,-5],[0,0]]", "[[-2,null],[null,0]]", "[[null,0]]", "[[0,null]]"];
    let examples = EXAMPLES.iter().map(|it| it.grid).filter(|grid| !grid.contains("1000"));
    let mut grids: Vec<_> = known.into_iter().chain(examples).map(str::to_owned).collect();
    grids.extend((0..40).map(|_| small_grid(&mut dice)));
    settings.into_iter().flat_map(move |(method, settings)| {
        grids.clone().into_iter().map(move |grid| {
            let (player, name) = (open(&grid, &settings), format!("{grid} {settings}"));
            assert_eq!(player.view().stopped, None, "{name}");
            let rules = player.settings.rules();
            let world = World {
                rows: rows(&grid),
                four_way: rules.moves == Moves::FourWay,
                cap: rules.cap,
            };
            Case { player, world, method, name }
        })
    })
}

impl Player {
    fn run_length(&self) -> usize {
        self.view().chapters[0].len
    }

    /// Calls `check` at every step, and with each room pointed at, during the run and after it.
    pub(super) fn at_every_step(&mut self, mut check: impl FnMut(&Self)) {
        let (length, size) = (self.run_length(), self.dungeon().size());
        for step in 1..=self.view().step_count.min(length + 60) {
            self.seek(step);
            check(self);
            if step == length || step == length / 2 {
                for at in size.positions() {
                    self.timeline.inspect(Some(at));
                    check(self);
                }
                self.timeline.inspect(None);
            }
        }
    }

    /// The equation, as printed, works out; it ends in the value written; and each operand is on
    /// the board, or says where it comes from.
    pub(super) fn assert_equation_is_true(&self, pane: usize, name: &str) {
        let (BoardState { table, done, step, journey }, terms) =
            (self.state(pane), self.view().panes.remove(pane).equation);
        let printed: String = terms.iter().map(|term| &*term.text).collect();
        let context = format!("{name}, step {}: {printed}", self.view().step);
        for read in step.reads.iter().filter(|read| read.note.is_empty()) {
            if let Some(cell) = read.cell() {
                assert_eq!(table.cell_value(cell, done), Some(read.value), "{context}");
            }
        }
        let Some(equation) = &step.equation else {
            return assert_eq!(step.written, None, "{context}");
        };
        let found = equation.expr.evaluate(&step.reads);
        assert!(is_close(found, equation.result), "{context} is {found:?}");
        arithmetic::assert_true(&printed, &context);
        let last = terms.last().unwrap();
        assert_eq!((last.role, &last.text), (Role::Result, &equation.result.text()), "{context}");
        if let Some(written) = step.written {
            assert_eq!(written, equation.result, "{context}");
            assert_eq!(table.value(step.room().unwrap(), done), Some(written), "{context}");
        } else if let Some((journey, stops)) = journey {
            assert_eq!(Value::Number(journey.amount(stops)), equation.result, "{context}");
        }
        for operand in operands(&equation.expr) {
            match *operand {
                Expr::Room(at, value) => assert_eq!(self.room_value(at), Some(value), "{context}"),
                Expr::Named(ref source, _) => assert!(!source.is_empty(), "{context}"),
                _ => (),
            }
        }
    }

    /// The heading, the equation and the sentence at one step.
    pub(super) fn told(&mut self, pane: usize, step: usize) -> String {
        self.seek(step);
        let pane = self.view().panes.remove(pane);
        let term = |it: &Term| match &*it.note {
            "" => it.text.clone(),
            note => format!("{}[{note}]", it.text),
        };
        let equation: String = pane.equation.iter().map(term).collect();
        format!("{} | {equation} | {}", pane.heading, pane.text).replace('\u{a0}', " ")
    }

    fn room_value(&self, at: Pos) -> Option<i64> {
        self.dungeon().room(at).gain()
    }
}

fn is_close(a: Value, b: Value) -> bool {
    a == b || a.real().zip(b.real()).is_some_and(|(a, b)| (a - b).abs() < 1e-9)
}

fn operands(expr: &Expr) -> Vec<&Expr> {
    match expr {
        Expr::Min(parts) | Expr::Max(parts) | Expr::Sum(parts) => {
            parts.iter().flat_map(operands).collect()
        }
        Expr::Minus(parts)
        | Expr::Times(parts)
        | Expr::Share(parts)
        | Expr::Modulo(parts)
        | Expr::AtMost(parts)
        | Expr::AtLeast(parts) => parts.iter().flat_map(operands).collect(),
        operand => vec![operand],
    }
}

#[test]
fn every_equation_works_out_from_what_is_on_the_board() {
    for Case { mut player, name, .. } in cases() {
        player.at_every_step(|player| player.assert_equation_is_true(0, &name));
    }
}
