//! How a step's value is made: which reads win, what joins them, and whether a limit then acts.
//! It is derived from the step's expression, so every run gets the motion of the fill.

use super::{Expr, Read, Role, Term, TraceStep, Value};
use crate::grid::Pos;

/// A longer sum does not fit in a room, so its parts are shown as their total.
const LONGEST_SUM: usize = 2;

/// Where a piece of the calculation comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    /// One of the step's reads, or several that become one value.
    Reads(Vec<usize>),
    Room(Pos),
    /// A sign, or a number that is not on the board.
    Formula,
}

/// A limit that changes the result, as the 1 does in `max(1, −24)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Limit {
    /// What the calculation gives.
    pub found: Value,
    pub bound: Value,
}

impl Limit {
    pub fn is_below(self) -> bool {
        self.found.real() < self.bound.real()
    }

    pub fn in_words(self) -> String {
        let side = if self.is_below() { "below" } else { "above" };
        format!("{} is {side} {}", self.found.text(), self.bound.text())
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Working {
    /// What is left to calculate once each choice is made, such as `1 + 10`.
    pub pieces: Vec<(Term, Source)>,
    /// `min`, `max` or `any`, if that chooses among the reads.
    pub choice: Option<&'static str>,
    /// Whether the pieces still have the options that lose, as in `max(7, 2 + 9)`.
    pub has_losers: bool,
    pub limit: Option<Limit>,
}

impl Working {
    /// `None` for a step that works nothing out in a cell.
    pub fn of(step: &TraceStep) -> Option<Self> {
        step.cell?;
        let explains = |result| step.written.is_none_or(|written| written == result);
        match step.equation.as_ref().filter(|equation| explains(equation.result)) {
            Some(equation) => Some(Self::from_expr(&equation.expr, &step.reads)),
            None => Some(Self::unexplained(step.written?, step.reads.len())),
        }
    }

    /// For a value that the equation does not give, as in a learner's wrong write. All that is
    /// known is that the reads went in.
    fn unexplained(written: Value, reads: usize) -> Self {
        let term = Term { role: Role::Other, text: written.text(), note: String::new() };
        let source = Source::Reads((0..reads).collect());
        Self { pieces: vec![(term, source)], ..Self::default() }
    }

    fn from_expr(expr: &Expr, reads: &[Read]) -> Self {
        let mut resolver =
            Resolver { reads, sources: Vec::new(), choice: None, has_losers: false, limit: None };
        let terms = resolver.resolve(expr).terms(reads);
        let mut sources = resolver.sources.into_iter();
        let mut pieces = Vec::new();
        for term in terms {
            let source = if term.role == Role::Plain { None } else { sources.next() };
            pieces.push((term, source.unwrap_or(Source::Formula)));
        }
        Self {
            pieces,
            choice: resolver.choice,
            has_losers: resolver.has_losers,
            limit: resolver.limit,
        }
    }

    /// The piece that a read goes into. A read that loses has none.
    pub fn piece_of(&self, read: usize) -> Option<usize> {
        self.pieces
            .iter()
            .position(|(_, source)| matches!(source, Source::Reads(all) if all.contains(&read)))
    }
}

fn has_room(expr: &Expr) -> bool {
    matches!(expr, Expr::Room(..)) || expr.parts().iter().any(has_room)
}

/// Makes the choices of an expression.
struct Resolver<'a> {
    reads: &'a [Read],
    /// One for each operand that is left, from left to right. Constants have none.
    sources: Vec<Source>,
    choice: Option<&'static str>,
    has_losers: bool,
    limit: Option<Limit>,
}

impl Resolver<'_> {
    fn resolve(&mut self, expr: &Expr) -> Expr {
        let expr = expr.unwrapped();
        match expr {
            Expr::Constant(_) => expr.clone(),
            &Expr::Read(index) => self.operand(expr, Source::Reads(vec![index])),
            &Expr::Room(at, _) => self.operand(expr, Source::Room(at)),
            Expr::Named(..) => self.operand(expr, Source::Formula),
            Expr::Min(parts) | Expr::Max(parts) => self.choose(expr, parts),
            Expr::Sum(parts) if parts.len() > LONGEST_SUM => self.gather(expr, parts),
            Expr::Sum(parts) => Expr::Sum(parts.iter().map(|part| self.resolve(part)).collect()),
            Expr::Minus(pair) => Expr::Minus(Box::new(self.resolve_both(pair))),
            Expr::Times(pair) => Expr::Times(Box::new(self.resolve_both(pair))),
            Expr::Share(pair) => Expr::Share(Box::new(self.resolve_both(pair))),
            Expr::Modulo(pair) => Expr::Modulo(Box::new(self.resolve_both(pair))),
            Expr::AtMost(pair) | Expr::AtLeast(pair) => self.limited(expr, &pair[0], &pair[1]),
        }
    }

    fn resolve_both(&mut self, [first, second]: &[Expr; 2]) -> [Expr; 2] {
        [self.resolve(first), self.resolve(second)]
    }

    fn operand(&mut self, expr: &Expr, source: Source) -> Expr {
        self.sources.push(source);
        expr.clone()
    }

    fn choose(&mut self, whole: &Expr, parts: &[Expr]) -> Expr {
        let word = whole.choice_word(self.reads);
        if let [bound @ (Expr::Constant(_) | Expr::Named(..)), inner] = parts
            && !inner.is_operand()
        {
            return self.limited(whole, inner, bound);
        }
        if parts.iter().any(|part| matches!(part, Expr::Read(_))) {
            // The reads alone do not decide `max(7, 2 + 9)`, so all of it is shown.
            if parts.iter().any(has_room) {
                self.has_losers = true;
                let parts = parts.iter().map(|part| self.resolve(part)).collect();
                return if word == "min" { Expr::Min(parts) } else { Expr::Max(parts) };
            }
            self.choice = Some(word);
        }
        let best = whole.evaluate(self.reads);
        let mut equals = parts.iter().filter(|part| part.evaluate(self.reads) == best);
        // On a tie, the step says which read it builds on.
        let chosen = equals.clone().find(|part| self.is_chosen(part));
        match chosen.or_else(|| equals.next()) {
            Some(winner) => self.resolve(winner),
            None => self.operand(&Expr::given("", best), Source::Formula),
        }
    }

    fn is_chosen(&self, part: &Expr) -> bool {
        matches!(*part, Expr::Read(index) if self.reads[index].chosen)
    }

    fn limited(&mut self, whole: &Expr, inner: &Expr, bound: &Expr) -> Expr {
        let found = inner.evaluate(self.reads);
        if found != whole.evaluate(self.reads) {
            self.limit = Some(Limit { found, bound: bound.evaluate(self.reads) });
        }
        self.resolve(inner)
    }

    fn gather(&mut self, sum: &Expr, parts: &[Expr]) -> Expr {
        let first = self.sources.len();
        for part in parts {
            self.resolve(part);
        }
        let mut reads = Vec::new();
        for source in self.sources.drain(first..) {
            if let Source::Reads(more) = source {
                reads.extend(more);
            }
        }
        self.operand(&Expr::given("", sum.evaluate(self.reads)), Source::Reads(reads))
    }
}
