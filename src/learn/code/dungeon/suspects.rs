//! What one wrong answer can tell, when there is no code to run.

use serde::Serialize;

use super::mistakes::{Mistake, known};
use super::{DungeonGame, minimum_health};
use crate::grid::{Format, write};
use crate::learn::Judged;
use crate::learn::code::input::Input;
use crate::learn::code::pasted::read_number;
use crate::learn::code::protocol::same;
use crate::learn::code::shrink::{Tried, shrink};
use crate::learn::code::subject::Subject;
use crate::learn::code::submission::{ONLY_A_HINT, Submission};
use crate::learn::code::wording::value;
use crate::problems::ProblemId;
use crate::problems::dungeon::Dungeon;
use crate::problems::dungeon::algorithms::Algorithm;
use crate::words::{capitalised, num_or_infinity, quote};
use crate::work::{Pace, finish};

/// The most rooms that are solved to shrink one grid.
const SHRINK_BUDGET: usize = 20_000_000;

/// The known mistakes that give a learner's answer on one grid.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Suspects {
    pub message: String,
    pub mistakes: Vec<Suspect>,
    #[serde(skip)]
    pub dungeon: Dungeon,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Suspect {
    /// Its place among the known mistakes.
    pub index: usize,
    pub text: String,
    /// An algorithm that the page can play, and that gives the same answer here.
    pub algorithm: Option<&'static str>,
}

impl Suspects {
    /// `text` is a failed submission or a grid, or is empty for the grid that is `open`. An
    /// `output` that the user typed takes the place of the one in the text.
    pub fn find(text: &str, output: &str, open: &Dungeon) -> Result<Self, String> {
        let mut submission = if text.trim().is_empty() {
            Submission { rooms: open.clone(), output: None, expected: None, status: None }
        } else {
            Submission::read(ProblemId::Dungeon, text)?
        };
        if let Some(cause) = DungeonGame.refuse(&Input::Grid(submission.rooms.clone())) {
            return Err(cause);
        }
        if !output.trim().is_empty() {
            let number = read_number(&output.trim().replace(',', ""));
            submission.output =
                Some(number.ok_or_else(|| format!("{} is not a number.", quote(output.trim())))?);
        }
        let answer = minimum_health(&submission.rooms) as f64;
        submission.check(answer, "the Dungeon Game")?;
        if let Some(message) = submission.stop(&format!("{} grid", submission.rooms.size()), answer)
        {
            return Ok(Self { message, mistakes: Vec::new(), dungeon: submission.rooms });
        }
        let Submission { rooms: dungeon, output, .. } = submission;
        let answer = Some(answer);
        let mistakes = output
            .filter(|_| !same(output, answer))
            .map_or_else(Vec::new, |it| suspects(&dungeon, it));
        let (size, got, correct) = (dungeon.size(), value(output), value(answer));
        let compared =
            format!("On this {size} grid your code returned {got}. The answer is {correct}.");
        let message = match mistakes.len() {
            _ if output.is_none() => format!(
                "The answer for this {size} grid is {correct}. Type what your code returned."
            ),
            _ if same(output, answer) => {
                format!("{got} is the correct answer for this {size} grid.")
            }
            0 => format!(
                "{compared} No known mistake gives that result here. Paste your code or your table to find the room."
            ),
            1 => format!("{compared} One known mistake gives the same result here. {ONLY_A_HINT}"),
            _ => format!(
                "{compared} Several known mistakes give the same result here. {ONLY_A_HINT}"
            ),
        };
        Ok(Self { message, mistakes, dungeon })
    }
}

fn suspects(dungeon: &Dungeon, output: f64) -> Vec<Suspect> {
    let gives = |answer: Option<i64>| same(answer.map(|it| it as f64), Some(output));
    let plays = |id: &&str| Algorithm::find(id).is_ok_and(|it| gives(played_answer(it, dungeon)));
    let mut names = Vec::new();
    let mut found = Vec::new();
    for (index, Mistake { algorithm, name, advice, answer, .. }) in known().enumerate() {
        if !names.contains(&name) && gives(Some(answer(dungeon))) {
            let text = format!("{}. {advice}", capitalised(name));
            found.push(Suspect {
                index,
                text: text.trim_end().to_owned(),
                algorithm: algorithm.filter(plays),
            });
            names.push(name);
        }
    }
    found
}

fn played_answer(algorithm: &Algorithm, dungeon: &Dungeon) -> Option<i64> {
    finish(async |pace| Judged::new(algorithm, dungeon.clone(), pace).await.got)
}

/// A mistake to shrink a grid for.
#[derive(Clone, Copy)]
pub(crate) enum Chosen {
    /// By the index of a [`Suspect`].
    Known(usize),
    Played(&'static Algorithm),
}

/// A smaller grid on which a mistake still fails, if there is one, and a sentence about that.
pub(crate) async fn shrink_for(
    chosen: Chosen,
    dungeon: &Dungeon,
    pace: &Pace,
) -> (Option<Dungeon>, String) {
    let mistake = if let Chosen::Known(index) = chosen { known().nth(index) } else { None };
    let judge = async |dungeon: &Dungeon| {
        if let Chosen::Played(algorithm) = chosen {
            return Judged::new(algorithm, dungeon.clone(), pace).await;
        }
        pace.spend(400 + 4 * dungeon.size().count()).await;
        let got = mistake.as_ref().map(|mistake| (mistake.answer)(dungeon));
        Judged { dungeon: dungeon.clone(), expected: Some(minimum_health(dungeon)), got }
    };
    let mut failure = judge(dungeon).await;
    if !failure.fails() {
        return (None, "This mistake gives the correct answer on this grid.".to_owned());
    }
    let try_batch = async |batch: &[Input]| {
        for (index, dungeon) in batch.iter().filter_map(Input::grid).enumerate() {
            let judged = judge(dungeon).await;
            if judged.fails() {
                failure = judged;
                return Tried::Fails(index);
            }
        }
        Tried::AllPass
    };
    shrink(&DungeonGame, Input::Grid(dungeon.clone()), SHRINK_BUDGET, try_batch).await;
    if failure.dungeon == *dungeon {
        return (None, "No smaller grid was found on which this mistake still fails.".to_owned());
    }
    let small = failure.dungeon;
    let name = if small.size().count() <= 25 {
        write(&small, Format::Array)
    } else {
        format!("this {} grid", small.size())
    };
    let [got, expected] = [failure.got, failure.expected].map(num_or_infinity);
    (
        Some(small),
        format!("The mistake still fails on {name}. It gives {got}, and the answer is {expected}."),
    )
}
