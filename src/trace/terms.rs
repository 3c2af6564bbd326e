//! An equation, as the coloured pieces that the page prints.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Equation, Expr, Read, Value};
use crate::words::num;

/// Where a piece of an equation comes from, which gives it its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Plain,
    Chosen,
    Other,
    /// A room with a value below 0.
    Negative,
    /// A room with a value above 0.
    Positive,
    /// The constant in `max(1, …)`, when it decides the result.
    Bound,
    Result,
    /// A learner's value that is not the correct one.
    Wrong,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Term {
    pub role: Role,
    pub text: String,
    /// Where the value comes from, if the board does not show it.
    pub note: String,
}

impl Equation {
    pub fn terms(&self, reads: &[Read]) -> Vec<Term> {
        let mut printer = Printer { reads, terms: Vec::new() };
        if !self.name.is_empty() {
            printer.plain(&format!("{} = ", self.name));
        }
        let note = match self.expr.unwrapped() {
            Expr::Constant(_) | Expr::Room(..) => "",
            &Expr::Read(index) => &reads[index].note,
            Expr::Named(source, _) => source,
            expr => {
                printer.calculation(expr);
                ""
            }
        };
        printer.push(Role::Result, self.result.text(), note);
        printer.terms
    }
}

impl Expr {
    pub(super) fn terms(&self, reads: &[Read]) -> Vec<Term> {
        let mut printer = Printer { reads, terms: Vec::new() };
        printer.expr(self);
        printer.terms
    }
}

struct Printer<'a> {
    reads: &'a [Read],
    terms: Vec<Term>,
}

impl Printer<'_> {
    fn push(&mut self, role: Role, text: String, note: &str) {
        self.terms.push(Term { role, text, note: note.to_owned() });
    }

    fn plain(&mut self, text: &str) {
        self.push(Role::Plain, text.to_owned(), "");
    }

    fn expr(&mut self, expr: &Expr) {
        match expr.unwrapped() {
            &Expr::Constant(number) => self.plain(&num(number)),
            &Expr::Read(index) => {
                let Read { value, chosen, note, .. } = &self.reads[index];
                self.push(if *chosen { Role::Chosen } else { Role::Other }, value.text(), note);
            }
            &Expr::Room(_, value) => self.room(value, num(value)),
            Expr::Named(source, value) => self.push(Role::Other, value.text(), source),
            least @ Expr::Min(_) => self.choice(least, Ordering::Less),
            most @ Expr::Max(_) => self.choice(most, Ordering::Greater),
            Expr::Sum(parts) => {
                self.expr(&parts[0]);
                parts[1..].iter().for_each(|part| self.signed(part, true));
            }
            Expr::Minus(parts) => {
                self.expr(&parts[0]);
                self.signed(&parts[1], false);
            }
            Expr::Times(parts) => self.product(parts, " × "),
            Expr::Share(parts) => self.product(parts, " ÷ "),
            Expr::Modulo(parts) => self.product(parts, " mod "),
            Expr::AtMost(parts) | Expr::AtLeast(parts) => self.expr(&parts[0]),
        }
    }

    fn room(&mut self, value: i64, text: String) {
        let role = match value {
            ..0 => Role::Negative,
            0 => Role::Other,
            1.. => Role::Positive,
        };
        self.push(role, text, "");
    }

    fn choice(&mut self, whole: &Expr, wanted: Ordering) {
        let parts = whole.parts();
        let opening = format!("{}(", whole.choice_word(self.reads));
        for (index, part) in parts.iter().enumerate() {
            self.plain(if index == 0 { &opening } else { ", " });
            let wins = |number| {
                let mut others = parts.iter().filter(|&other| other != part);
                others.all(|other| Value::Number(number).beats(other.evaluate(self.reads), wanted))
            };
            match *part {
                Expr::Constant(number) if wins(number) => self.push(Role::Bound, num(number), ""),
                _ => self.expr(part),
            }
        }
        self.plain(")");
    }

    /// Adds or subtracts a part. A room's own sign is joined with that, so `− (−2)` reads `+ 2`.
    fn signed(&mut self, part: &Expr, adds: bool) {
        if let &Expr::Room(_, value) = part {
            self.plain(if adds == (value >= 0) { " + " } else { " − " });
            return self.room(value, num(value.abs()));
        }
        self.plain(if adds { " + " } else { " − " });
        self.grouped(part);
    }

    fn product(&mut self, [first, second]: &[Expr; 2], sign: &str) {
        self.grouped(first);
        self.plain(sign);
        self.grouped(second);
    }

    /// A part in brackets, if it is a sum or is negative.
    fn grouped(&mut self, part: &Expr) {
        let needs_brackets = match part.unwrapped() {
            Expr::Sum(_) | Expr::Minus(_) => true,
            _ => matches!(part.evaluate(self.reads), Value::Number(..0)),
        };
        if !needs_brackets {
            return self.expr(part);
        }
        self.plain("(");
        self.expr(part);
        self.plain(")");
    }

    /// All that comes before the result: `6 + 5 = `, or past a limit `6 + 5 = 11 > 10 → `.
    fn calculation(&mut self, expr: &Expr) {
        self.expr(expr);
        self.plain(" = ");
        let (sign, [inner, limit]) = match expr {
            Expr::AtMost(parts) => (" > ", &**parts),
            Expr::AtLeast(parts) => (" < ", &**parts),
            _ => return,
        };
        let value = inner.evaluate(self.reads);
        if value != expr.evaluate(self.reads) {
            self.push(Role::Other, value.text(), "");
            self.plain(sign);
            self.expr(limit);
            self.plain(" → ");
        }
    }
}
