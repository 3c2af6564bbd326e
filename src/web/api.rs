//! The functions behind `www/api/`.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::input::{self, Given};
use super::{arguments, plain, public};
use crate::api::exact_answer;
use crate::problems::Problem;
use crate::problems::dungeon::EXAMPLES;
use crate::{Dungeon, Options};

type Thrown<T> = Result<T, JsError>;

/// A grid that was read from text.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Parsed {
    /// The rows, with `null` for a wall.
    grid: Vec<Vec<Option<i32>>>,
    /// What was skipped or assumed.
    notes: Vec<String>,
}

/// A small grid on which a mistake shows.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Counterexample {
    grid: Vec<Vec<Option<i32>>>,
    /// The right answer.
    expected: Option<i64>,
    /// The mistake's answer.
    got: Option<i64>,
}

fn problem(grid: &JsValue, options: JsValue) -> crate::error::Result<(Dungeon, Options)> {
    let given = Given::new(options, &["algorithm"])?;
    let options = Options::from(given.rules()?);
    let options = given.text("algorithm")?.map_or(Ok(options), |id| options.with_algorithm(&id))?;
    Ok((input::dungeon(grid)?, options))
}

#[wasm_bindgen(unchecked_return_type = "Solution")]
pub fn solve(grid: &JsValue, options: JsValue) -> Thrown<JsValue> {
    let (dungeon, options) = problem(grid, options)?;
    Ok(public(&crate::solve(&dungeon, options)?))
}

#[wasm_bindgen(js_name = minHealth)]
pub fn min_health(grid: &JsValue, rules: JsValue) -> Thrown<Option<f64>> {
    let rules = Given::new(rules, &[])?.rules()?;
    let health = match input::streamed(grid, rules) {
        Some(need) => need.health(),
        None => crate::min_health(&input::dungeon(grid)?, rules)?,
    };
    Ok(health.map(|health| health as f64))
}

/// [`min_health`] for rows that JavaScript flattens as they are asked for. It gives `undefined` if
/// they are not for this way, which includes every bad grid.
#[wasm_bindgen(js_name = minHealthOfBands, unchecked_return_type = "number | null | undefined")]
pub fn min_health_of_bands(
    rows: usize,
    cols: usize,
    band: &js_sys::Function,
    rules: JsValue,
) -> Thrown<JsValue> {
    let need = input::banded(rows, cols, band, Given::new(rules, &[])?.rules()?);
    Ok(need.map_or(JsValue::UNDEFINED, |need| public(&need.health())))
}

#[wasm_bindgen]
pub struct Stepper(crate::Steps);

#[wasm_bindgen]
impl Stepper {
    #[wasm_bindgen(constructor)]
    pub fn new(grid: &JsValue, options: JsValue) -> Thrown<Self> {
        let (dungeon, options) = problem(grid, options)?;
        Ok(Self(crate::steps(&dungeon, options)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Step | null")]
    pub fn advance(&mut self) -> JsValue {
        public(&self.0.next())
    }
}

#[wasm_bindgen(unchecked_return_type = "Parsed")]
pub fn parse(text: &JsValue) -> Thrown<JsValue> {
    let parsed = crate::parse(&input::text("text", text)?)?;
    Ok(public(&Parsed { grid: parsed.dungeon.to_rows(), notes: parsed.notes }))
}

#[wasm_bindgen(unchecked_return_type = "Algorithm[]")]
pub fn algorithms() -> JsValue {
    public(&crate::algorithms())
}

#[wasm_bindgen(unchecked_return_type = "ProblemInfo[]")]
pub fn problems() -> JsValue {
    public(&crate::problems())
}

/// `input` is an object with the problem's parameters, and `flatten` makes a grid quick to read.
/// `null` is a dungeon with no route.
#[wasm_bindgen(js_name = solveProblem, unchecked_return_type = "number | boolean | null")]
pub fn solve_problem(id: &JsValue, input: &JsValue, flatten: &js_sys::Function) -> Thrown<JsValue> {
    let problem = Problem::find(&input::text("problem", id)?)?;
    let answer = exact_answer(&arguments::puzzle(problem, input, flatten)?)?;
    Ok(if problem.answer.is_bool() { (answer == Some(1.0)).into() } else { public(&answer) })
}

#[wasm_bindgen(unchecked_return_type = "Example[]")]
pub fn examples() -> JsValue {
    plain(&EXAMPLES)
}

#[wasm_bindgen(unchecked_return_type = "Counterexample")]
pub fn counterexample(id: &JsValue) -> Thrown<JsValue> {
    let crate::Counterexample { dungeon, expected, got } =
        crate::counterexample(&input::text("algorithm", id)?)?;
    Ok(public(&Counterexample { grid: dungeon.to_rows(), expected, got }))
}

#[wasm_bindgen(js_name = potionTradeoff, unchecked_return_type = "Tradeoff[]")]
pub fn potion_tradeoff(grid: &JsValue, rules: JsValue) -> Thrown<JsValue> {
    let rules = Given::new(rules, &[])?.rules()?;
    Ok(public(&crate::potion_tradeoff(&input::dungeon(grid)?, rules)?))
}

#[wasm_bindgen(unchecked_return_type = "Survival")]
pub fn survival(grid: &JsValue, options: JsValue) -> Thrown<JsValue> {
    let given = Given::new(options, &["health", "slip"])?;
    let (health, slip, rules) = (given.whole("health")?, given.number("slip")?, given.rules()?);
    Ok(public(&crate::survival(&input::dungeon(grid)?, health, slip, rules)?))
}
