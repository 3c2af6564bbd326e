//! Fill the table, for a problem that has only its definition. Each cell is one question, in the
//! order of the fill.

use std::rc::Rc;

use super::table_slips;
use super::task::{Action, Asks, Reply, Task, Tone, Tries};
use crate::problems::dungeon::Need;
use crate::problems::story::Story;
use crate::problems::tables::{TableRun, solution_story};
use crate::problems::{AnswerKind, Puzzle};
use crate::trace::{BoardState, Run, Term, TraceStep, Value};
use crate::work::Pace;

/// An entered chance is kept as a whole number: the chance times this.
pub(crate) const CHANCE_UNIT: f64 = 1e9;

pub(super) struct AnyTable {
    story: Story,
    run: Rc<TableRun>,
    /// The number of cells that are filled.
    done: usize,
    tries: Tries,
}

fn joined(terms: &[Term]) -> String {
    terms.iter().map(|term| &*term.text).collect()
}

impl AnyTable {
    pub async fn new(puzzle: &Puzzle, pace: &Pace) -> Self {
        let (story, run) = solution_story(puzzle, pace).await;
        Self { story, run, done: 0, tries: Tries::default() }
    }

    /// The step that fills the cell which is asked for.
    fn step(&self) -> Option<TraceStep> {
        (self.done < self.run.len()).then(|| self.run.step(self.done))
    }

    fn value_of(&self, entry: Need) -> Value {
        match (entry.health(), self.run.problem.answer.kind) {
            (None, _) => Value::Infinite,
            (Some(number), AnswerKind::Whole) => Value::Number(number),
            (Some(number), AnswerKind::Chance) => Value::Chance(number as f64 / CHANCE_UNIT),
            (Some(number), AnswerKind::Bool) => Value::Bool(number != 0),
        }
    }

    fn advance(&mut self, tone: Tone, step: &TraceStep) -> Reply {
        self.done += 1;
        let text = format!("{}: {}. {}", step.heading, joined(&step.terms()), step.text);
        std::mem::take(&mut self.tries).judge(tone, text)
    }

    fn enter(&mut self, entered: Value, step: &TraceStep) -> Option<Reply> {
        if table_slips::is_same(entered, step.written?) {
            return Some(self.advance(Tone::Right, step));
        }
        let text = table_slips::diagnose(&self.run, step.cell?, entered);
        Some(self.tries.judge(Tone::Wrong, text))
    }

    fn hint(&mut self, step: &TraceStep) -> Reply {
        const LAST: &str = "The next hint is the answer, and earns no point.";
        let terms = step.terms();
        // The last two terms are the sign and the result.
        let calculation = joined(&terms[..terms.len().saturating_sub(2)]);
        self.tries.hints += 1;
        match self.tries.hints {
            1 if step.reads.is_empty() => {
                Reply::remark(format!("This cell reads no other cell. {LAST}"))
            }
            1 if calculation.is_empty() => {
                Reply::remark(format!("The cell that it reads is now marked. {LAST}"))
            }
            1 => Reply::remark("The cells that it reads are now marked."),
            2 if !calculation.is_empty() && !step.reads.is_empty() => {
                Reply::remark(format!("Work out {calculation}. {LAST}"))
            }
            _ => self.advance(Tone::Neutral, step),
        }
    }

    /// Whether some cell has no number, so that the learner must be told how to type that.
    fn has_gaps(&self) -> bool {
        let tables = &self.run.tables;
        // A table that is too long to search is also too long to fill by hand.
        tables.cells().take(2000).any(|cell| tables.get(cell).is_some_and(|value| !value.has_way()))
    }
}

impl Task for AnyTable {
    fn asks(&self) -> Asks {
        match self.run.problem.answer.kind {
            _ if self.done == self.run.len() => Asks::Nothing,
            AnswerKind::Bool => Asks::Truth,
            AnswerKind::Whole | AnswerKind::Chance => Asks::Number,
        }
    }

    fn prompt(&self) -> String {
        let Some(step) = self.step() else {
            return format!("The table is full. The answer is {}.", self.story.result);
        };
        let typing = match self.run.problem.answer.kind {
            AnswerKind::Chance => " Type it as 12.5% or as 1/8.",
            AnswerKind::Whole if self.has_gaps() => " Type x if there is no way.",
            _ => "",
        };
        format!("{}: which value belongs in place of the “?” on the board?{typing}", step.heading)
    }

    fn act(&mut self, action: Action) -> Option<Reply> {
        let step = self.step()?;
        match action {
            Action::Enter(entry) => self.enter(self.value_of(entry), &step),
            Action::Hint => Some(self.hint(&step)),
            Action::Reveal => Some(self.advance(Tone::Neutral, &step)),
            Action::Pick(_) | Action::Claim(_) => None,
        }
    }

    fn state(&self) -> BoardState<'_> {
        let Some(mut state) = self.story.question(self.done) else {
            return BoardState::still(&*self.story.run, self.done);
        };
        if self.tries.hints == 0 {
            state.step.reads.clear();
        }
        state
    }

    fn story(&self) -> Option<&Story> {
        Some(&self.story)
    }
}
