//! Worksheets for paper, with their keys: one for a given dungeon, or a numbered set from a seed.
//! They are made in the second wasm file, so they take the settings as text.

mod forward;
mod generate;
mod sheet;

use std::cell::Cell;
use std::rc::Rc;

use super::settings::{Settings, seed, whole};
use crate::error::{Error, Result};
use crate::grid::{Dungeon, Size};
use crate::problems::dungeon::solve::Truth;
use crate::problems::dungeon::{Rules, Setup};
use crate::work::{Job, Pace};
use forward::Failure;
use generate::Generator;
pub use sheet::Sheet;

const MOST_SHEETS: usize = 300;

/// The name and the text of one of the player's settings.
pub type Attribute = (String, String);

/// What a sheet asks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    FillTable,
    /// In which room a forward table drops the best route.
    ForwardFailure,
}

impl Question {
    /// The smallest dungeon that a set may have. A forward table is seldom wrong below 3×3.
    fn smallest(self) -> usize {
        if self == Self::FillTable { 2 } else { 3 }
    }

    /// The largest dungeon that can be read on one page. A forward sheet has two boards.
    fn largest(self) -> Size {
        match self {
            Self::FillTable => Size { rows: 15, cols: 12 },
            Self::ForwardFailure => Size { rows: 4, cols: 5 },
        }
    }

    /// The rules of the sheets, if this question can be asked under these settings.
    fn rules(self, attributes: &[Attribute]) -> Result<Rules> {
        let pairs = attributes.iter().map(|(name, text)| (name.as_str(), text.as_str()));
        let settings = Settings::from_pairs(pairs)?;
        if !settings.problem.extras.has_exercises {
            return Err(refusal("there are worksheets only for the Dungeon Game"));
        }
        if settings.rule_has_own_method() {
            return Err(refusal("there is none for potions or a slippery floor"));
        }
        if self == Self::ForwardFailure && settings.rules() != Rules::default() {
            return Err(refusal("a forward table cannot have a health limit or four-way moves"));
        }
        Ok(settings.rules())
    }
}

/// The fields of a set, as they were typed.
#[derive(Clone, Copy)]
pub struct SetFields<'a> {
    pub sheets: &'a str,
    pub rows: &'a str,
    pub cols: &'a str,
    pub seed: &'a str,
    pub has_walls: bool,
}

/// A dungeon, with all that its key says.
struct Solved {
    setup: Setup,
    truth: Truth,
    /// Looked for only if the sheet asks about it.
    failure: Option<Failure>,
}

impl Solved {
    /// `None` if the question has no single answer on this dungeon.
    async fn find(setup: Setup, question: Question, pace: &Pace) -> Result<Option<Self>> {
        let truth = Truth::find(&setup.dungeon, setup.rules, pace).await?;
        Ok(match question {
            Question::FillTable => Some(Self { setup, truth, failure: None }),
            Question::ForwardFailure => {
                let failure = Failure::find(&setup, &truth, pace).await?;
                failure.is_some().then_some(Self { setup, truth, failure })
            }
        })
    }
}

/// Sheets that are being made. They come one at a time, so that the page never waits for them all.
pub struct Handout {
    pub count: usize,
    job: Job<Result<()>>,
    finished_sheet: Rc<Cell<Option<Sheet>>>,
}

impl Handout {
    /// One sheet for this dungeon. Its key is the true table, whatever algorithm is chosen.
    pub fn single(
        dungeon: Rc<Dungeon>,
        attributes: &[Attribute],
        question: Question,
    ) -> Result<Self> {
        let (rules, Size { rows, cols }) = (question.rules(attributes)?, question.largest());
        if dungeon.rows() > rows || dungeon.cols() > cols {
            return Err(refusal(format!("a page holds at most {rows} rows and {cols} columns")));
        }
        Ok(Self::start(1, async move |pace| {
            let setup = Setup { dungeon: Rc::clone(&dungeon), rules };
            let cause = "the forward table must be wrong on this dungeon, and only one route may \
                         be the best. Try the forward trap example, or a class set";
            Solved::find(setup, question, pace).await?.ok_or_else(|| refusal(cause))
        }))
    }

    /// Sheets with a different dungeon on each. A longer set begins with the sheets of a shorter one.
    pub fn set(fields: SetFields, attributes: &[Attribute], question: Question) -> Result<Self> {
        let (rules, smallest, largest) =
            (question.rules(attributes)?, question.smallest(), question.largest());
        let count = within("Sheets", fields.sheets, 1, MOST_SHEETS)?;
        let size = Size {
            rows: within("Rows", fields.rows, smallest, largest.rows)?,
            cols: within("Columns", fields.cols, smallest, largest.cols)?,
        };
        let mut generator = Generator::new(seed(fields.seed)?, size, fields.has_walls);
        Ok(Self::start(count, async move |pace| generator.next(rules, question, pace).await))
    }

    fn start(count: usize, mut next: impl AsyncFnMut(&Pace) -> Result<Solved> + 'static) -> Self {
        let finished_sheet = Rc::new(Cell::new(None));
        let shared = Rc::clone(&finished_sheet);
        let job = Job::new(async move |pace| {
            for _ in 0..count {
                shared.set(Some(Sheet::draw(&next(pace).await?)?));
                pace.pause().await;
            }
            Ok(())
        });
        Self { count, job, finished_sheet }
    }

    /// Does one slice of the work, and gives a sheet if that finished one. Do not call it after an
    /// error or the last sheet.
    pub fn advance(&mut self) -> Result<Option<Sheet>> {
        self.job.advance().transpose()?;
        Ok(self.finished_sheet.take())
    }
}

fn refusal(cause: impl Into<String>) -> Error {
    Error::option("Worksheet", cause)
}

fn within(name: &str, text: &str, least: usize, most: usize) -> Result<usize> {
    let number = usize::try_from(whole(name, text)?).ok().filter(|it| (least..=most).contains(it));
    number.ok_or_else(|| Error::option(name, format!("must be from {least} to {most}")))
}
