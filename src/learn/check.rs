//! Checks a learner's function without running it: this asks for answers and is told them.

use std::cell::RefCell;
use std::rc::Rc;

use super::cases::cases;
use super::refute::{Judged, Solver, refute};
use crate::grid::{Grid, Pos};
use crate::problems::dungeon::algorithms::{Algorithm, AlgorithmKind};
use crate::problems::dungeon::solve::{least_right_down, table};
use crate::problems::dungeon::{Dungeon, Need, Rules};
use crate::trace::{Order, Pass};
use crate::words::{count, num, num_or_infinity};
use crate::work::{Job, Pace, Pending, finish};

/// A grid on its way out, or an answer on its way back.
#[derive(Default)]
enum Post {
    #[default]
    Empty,
    Question(Dungeon),
    Answer(Option<i64>),
}

#[derive(Clone, Default)]
struct Learner(Rc<RefCell<Post>>);

impl Solver for Learner {
    fn rules(&self) -> Rules {
        Rules::default()
    }

    fn answer<'a>(&'a self, dungeon: &'a Dungeon, _: &'a Pace) -> Pending<'a, Option<i64>> {
        self.0.replace(Post::Question(dungeon.clone()));
        Box::pin(std::future::poll_fn(|_| match *self.0.borrow() {
            Post::Answer(answer) => std::task::Poll::Ready(answer),
            _ => std::task::Poll::Pending,
        }))
    }
}

pub(crate) enum Verdict {
    Pass { cases: usize },
    Wrong { failure: Judged, likeness: Option<Likeness> },
}

/// A known mistake that the function behaves like.
pub(crate) struct Likeness {
    /// The mistake's id, if the page can run it.
    pub algorithm: Option<&'static str>,
    pub text: String,
}

pub(crate) enum Next {
    Ask(Dungeon),
    Done(Verdict),
}

pub(crate) struct Check {
    learner: Learner,
    job: Job<Verdict>,
    /// The grid that is out being answered.
    asked: Option<Dungeon>,
    /// The smallest grid answered wrongly so far.
    smallest: Option<Judged>,
}

impl Check {
    pub fn new() -> Self {
        let learner = Learner::default();
        let asked = learner.clone();
        let job = Job::new(async move |pace| match refute(&asked, pace).await {
            Ok(cases) => Verdict::Pass { cases },
            Err(failure) => {
                let likeness = liken(&asked, &failure, pace).await;
                Verdict::Wrong { failure, likeness }
            }
        });
        Self { learner, job, asked: None, smallest: None }
    }

    /// Takes the function's answer to the last grid, if there was one, with `None` for anything
    /// but a whole number. Gives the next grid, or the verdict, after which there is no more.
    pub fn advance(&mut self, answer: Option<i64>) -> Next {
        if let Some(dungeon) = self.asked.take() {
            let expected = least_right_down(&dungeon, Rules::default());
            let rooms = |judged: &Judged| judged.dungeon.size().count();
            let wrong = Some(Judged { dungeon, expected, got: answer }).filter(Judged::fails);
            self.smallest = wrong.into_iter().chain(self.smallest.take()).min_by_key(rooms);
        }
        self.learner.0.replace(Post::Answer(answer));
        loop {
            if let Some(verdict) = self.job.advance() {
                return Next::Done(verdict);
            }
            if let Post::Question(dungeon) = self.learner.0.take() {
                return Next::Ask(self.asked.insert(dungeon).clone());
            }
        }
    }

    /// The function has thrown or hung. If it had already been wrong, that is the verdict.
    pub fn abandon(&mut self) -> Option<Verdict> {
        Some(Verdict::Wrong { failure: self.smallest.take()?, likeness: None })
    }
}

impl Verdict {
    pub fn text(&self) -> String {
        match self {
            Self::Pass { cases } => format!(
                "It gave the right answer on all {}: edge cases, traps, seeded grids and \
                 LeetCode’s extremes. That is evidence, not proof.",
                count(*cases, "case")
            ),
            Self::Wrong { failure: Judged { dungeon, expected, got }, likeness } => format!(
                "On this {} grid the answer is {}, but it {}. {}",
                dungeon.size(),
                num_or_infinity(*expected),
                got.map_or("gave no whole number".to_owned(), |got| format!(
                    "returned {}",
                    num(got)
                )),
                likeness.as_ref().map_or("", |likeness| &likeness.text)
            ),
        }
    }
}

/// Names the known mistake, if any, that gives the function's answer on every small case.
async fn liken(learner: &Learner, failure: &Judged, pace: &Pace) -> Option<Likeness> {
    let mut answers = vec![(failure.dungeon.clone(), failure.got)];
    for dungeon in cases().filter(|dungeon| dungeon.size().count() <= 25) {
        let answer = learner.answer(&dungeon, pace).await;
        answers.push((dungeon, answer));
    }
    let matches = |solver: &dyn Fn(&Dungeon) -> Option<i64>| {
        answers.iter().all(|(dungeon, answer)| solver(dungeon) == *answer)
    };

    let mistakes =
        Algorithm::fitting(Rules::default()).filter(|it| it.kind == AlgorithmKind::Mistake);
    for mistake in mistakes {
        if matches(&|dungeon| finish(async |pace| mistake.answer(dungeon, pace).await)) {
            let text = format!("It behaves like “{}”. {}", mistake.title, mistake.summary);
            return Some(Likeness { algorithm: Some(mistake.id), text });
        }
    }
    let mut slips = SLIPS.iter().filter(|(_, solver)| matches(solver));
    let text = slips.next().map(|(text, _)| format!("It behaves like {text}.")).or_else(|| {
        let (top, expected) = (failure.got?, failure.expected?);
        let right_up_to_top = |(dungeon, answer): &(Dungeon, Option<i64>)| {
            let right = least_right_down(dungeon, Rules::default());
            *answer == if right < Some(expected) { right } else { Some(top) }
        };
        (expected > 10 && answers.iter().all(right_up_to_top)).then(|| {
            format!(
                "It is right below {} and never from there up, like a binary search whose upper \
                 bound is too low.",
                num(expected)
            )
        })
    })?;
    Some(Likeness { algorithm: None, text })
}

/// Published mistakes that are not in the registry.
type Slip = (&'static str, fn(&Dungeon) -> Option<i64>);
const SLIPS: [Slip; 3] = [
    (
        "the recurrence mirrored to start at the top left, which solves the walk from the princess out",
        |dungeon| {
            let rooms = dungeon.rooms().cells().iter().rev().copied().collect();
            least_right_down(&Dungeon::new(dungeon.size(), rooms), Rules::default())
        },
    ),
    ("a table with no clamp in the princess’s room", |dungeon| {
        partly_clamped(dungeon, |at, last| at != last)
    }),
    ("a table with no clamp on the last row and column", |dungeon| {
        partly_clamped(dungeon, |at, last| at == last || (at.row != last.row && at.col != last.col))
    }),
];

fn partly_clamped(dungeon: &Dungeon, clamps: fn(Pos, Pos) -> bool) -> Option<i64> {
    let write = |needs: &Grid<Need>, at| {
        let raw = table::ahead(needs, at, Need::INFINITE).health()? - dungeon.room(at).gain()?;
        Some(if clamps(at, dungeon.princess()) { raw.max(1) } else { raw })
    };
    let pass = finish(async |pace| {
        let write = |needs: &_, at| write(needs, at).into();
        Pass::sweep(dungeon.size(), Order::Backward, Need::INFINITE, pace, write).await
    });
    pass.values[Pos::START].health()
}
