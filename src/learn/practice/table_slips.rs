//! What may have led to a wrong value in any problem's table. Each slip is a small change of the
//! cell's own formula, and is named only if it gives the value that was entered.

use std::mem::discriminant;

use crate::problems::tables::TableRun;
use crate::trace::{Cell, Expr, Value};

/// The board rounds a chance, so one that is worked out from the board may be this far off.
const CHANCE_SLACK: f64 = 0.04;

/// Infinity and "no way" are typed alike.
pub(super) fn is_same(entered: Value, value: Value) -> bool {
    match (entered, value) {
        (Value::Chance(entered), Value::Chance(chance)) => {
            (entered - chance).abs() <= CHANCE_SLACK * chance + 1e-9
        }
        _ => entered == value || (entered, value) == (Value::Infinite, Value::Unreached),
    }
}

pub(super) fn diagnose(run: &TableRun, cell: Cell, entered: Value) -> String {
    let tables = &run.tables;
    let value = tables.get(cell).unwrap_or(Value::Unreached);
    let gives = |formula: &Expr<Cell>| {
        formula.value(&tables.lookup()).is_some_and(|found| is_same(entered, found))
    };
    let axes = discriminant(&run.method.recurrence.axes);
    let mistakes = run.problem.mistakes.iter().map(|mistake| mistake.method);
    let mut alike = mistakes.filter(|method| discriminant(&method.recurrence.axes) == axes);
    let known = alike.find(|method| {
        (method.recurrence.formula)(tables, cell).is_some_and(|formula| gives(&formula))
    });
    let changes = tables.formula(cell).map(|formula| slips(&formula)).unwrap_or_default();
    let slip = changes.into_iter().find(|(_, changed)| gives(changed));
    let mut sentences = vec![comparison(entered, value)];
    sentences.extend(slip.map(|(question, _)| question.to_owned()));
    sentences.extend(known.map(|method| format!("The mistake “{}” gives that too.", method.title)));
    sentences.join(" ")
}

fn comparison(entered: Value, value: Value) -> String {
    match (entered, value) {
        (Value::Bool(false), _) => "There is a way here.".to_owned(),
        (_, Value::Bool(false) | Value::Unreached) => "There is no way here.".to_owned(),
        (_, Value::Infinite) => "This cell has no number.".to_owned(),
        (Value::Infinite, _) => "This cell has a number.".to_owned(),
        _ if entered.real() < value.real() => format!("{} is too low.", entered.text()),
        _ => format!("{} is too high.", entered.text()),
    }
}

/// The formula with one slip in it, for each slip, with a question that names it.
fn slips(formula: &Expr<Cell>) -> Vec<(&'static str, Expr<Cell>)> {
    let mut all = match formula {
        Expr::Min(parts) | Expr::Max(parts) if parts.len() > 1 => choice_slips(formula, parts),
        Expr::Sum(parts) if parts.len() > 1 => {
            let without = |index: usize| {
                let mut rest = parts.clone();
                let question = match rest.remove(index) {
                    Expr::Room(..) => "Did you forget to add this cell’s own number?",
                    Expr::Constant(_) => "Did you forget to add 1 for this step?",
                    Expr::Read(_) => "Did you leave out one of the cells that it reads?",
                    _ => return None,
                };
                Some((question, Expr::Sum(rest)))
            };
            (0..parts.len()).rev().filter_map(without).collect()
        }
        Expr::Share(pair) => vec![("Did you forget to divide by all the moves?", pair[0].clone())],
        _ => Vec::new(),
    };
    let parts = formula.parts();
    for (index, part) in parts.iter().enumerate() {
        for (question, changed) in slips(part) {
            all.push((question, formula.with_part(index, changed)));
        }
    }
    all
}

fn choice_slips(choice: &Expr<Cell>, parts: &[Expr<Cell>]) -> Vec<(&'static str, Expr<Cell>)> {
    // A jump can have thousands of options.
    let options = parts.iter().take(12).cloned();
    let one_option = options.map(|part| ("Did you look at only one of the choices?", part));
    let other_way = match choice {
        Expr::Min(_) => {
            ("Did you take the largest choice? Take the smallest.", Expr::Max(parts.to_vec()))
        }
        _ => ("Did you take the worst choice? Take the best.", Expr::Min(parts.to_vec())),
    };
    std::iter::once(other_way).chain(one_option).collect()
}
