//! What one wrong answer can tell, when there is no code to run.

use serde::Serialize;

use crate::dungeon::DungeonGame;
use crate::dungeon::mistakes::{Mistake, known};
use crate::dungeon::truth::minimum_health;
use crate::numbers::read_number;
use crate::numbers::value;
use crate::protocol::same;
use crate::subject::Subject;
use crate::submission::{ONLY_A_HINT, Submission};
use dungeon_game::grid::Dungeon;
use dungeon_game::learn::refute::{Contender, Judged};
use dungeon_game::problems::Puzzle;
use dungeon_game::problems::dungeon::algorithms::Algorithm;
use dungeon_game::words::{capitalised, quote};
use dungeon_game::work::{Pace, finish};

/// The known mistakes that give a learner's answer on one grid.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Suspects {
    pub message: String,
    pub mistakes: Vec<Suspect>,
    #[serde(skip)]
    pub puzzle: Puzzle,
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
    /// What a result from LeetCode shows about code for the problem that is `open`.
    pub fn in_result(open: &Puzzle, text: &str, output: &str) -> Result<Self, String> {
        if open.problem.has_algorithms() {
            return Self::find(text, output, open.rooms());
        }
        let submission = Submission::read(open.problem, text)?;
        Ok(Self {
            message: submission.describe()?,
            mistakes: Vec::new(),
            puzzle: submission.puzzle,
        })
    }

    /// `text` is a failed submission or a grid, or is empty for the grid that is `open`. An
    /// `output` that the user typed takes the place of the one in the text.
    pub fn find(text: &str, output: &str, open: &Dungeon) -> Result<Self, String> {
        let mut submission = if text.trim().is_empty() {
            Submission { puzzle: open.clone().into(), output: None, expected: None, status: None }
        } else {
            Submission::read(DungeonGame.problem(), text)?
        };
        if let Some(cause) = DungeonGame.refuse(&submission.puzzle.input()) {
            return Err(cause);
        }
        if !output.trim().is_empty() {
            let number = read_number(&output.trim().replace(',', ""));
            submission.output =
                Some(number.ok_or_else(|| format!("{} is not a number.", quote(output.trim())))?);
        }
        let answer = minimum_health(submission.puzzle.rooms()) as f64;
        submission.check(answer, "the Dungeon Game")?;
        if let Some(message) =
            submission.stop(&format!("{} grid", submission.puzzle.rooms().size()), answer)
        {
            return Ok(Self { message, mistakes: Vec::new(), puzzle: submission.puzzle });
        }
        let Submission { puzzle, output, .. } = submission;
        let dungeon = puzzle.rooms();
        let answer = Some(answer);
        let mistakes = output
            .filter(|_| !same(output, answer))
            .map_or_else(Vec::new, |it| suspects(dungeon, it));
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
        Ok(Self { message, mistakes, puzzle })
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

/// The mistake with the index of a [`Suspect`].
pub(crate) fn known_mistake(index: usize) -> Option<impl Contender> {
    known().nth(index)
}

impl Contender for Mistake {
    async fn judge(&self, dungeon: Dungeon, pace: &Pace) -> Judged {
        pace.spend(400 + 4 * dungeon.size().count()).await;
        let got = Some((self.answer)(&dungeon));
        Judged { expected: Some(minimum_health(&dungeon)), got, dungeon }
    }
}
