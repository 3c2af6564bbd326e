//! One algorithm's telling of a dungeon, in chapters: it solves, the knight walks, he tries less.

use std::rc::Rc;

use super::settings::Settings;
use super::timeline::{ChapterId, Place};
use crate::error::Result;
use crate::grid::Pos;
use crate::problems::dungeon::algorithms::{Algorithm, AlgorithmKind};
use crate::problems::dungeon::follow_ups::{PotionRun, SlipperyRun, Trials};
use crate::problems::dungeon::solve::potions::Tradeoff;
use crate::problems::dungeon::solve::survival::{Band, Floor};
use crate::problems::dungeon::solve::{Truth, Walk, least_health};
use crate::scene::Scale;
use crate::scene::chart::Chart;
use crate::trace::{Blame, BoardState, NEEDS, Run, Setup, TraceStep, Value, walk_moment};
use crate::words::{num, num_or_infinity};
use crate::work::Pace;

pub(super) enum Part {
    Solving,
    Walking(Walk),
    Saying(TraceStep),
    Sampling(Trials),
}

pub(super) struct Chapter {
    pub title: String,
    pub part: Part,
}

impl Chapter {
    fn walk(verb: &str, walk: Walk) -> Self {
        Self { title: format!("{verb} {}", num(walk.start)), part: Part::Walking(walk) }
    }

    fn note(title: &str, text: &str) -> Self {
        Self { title: title.to_owned(), part: Part::Saying(TraceStep::note(title, text)) }
    }
}

/// What found the answer: an algorithm of the registry, or a rule's own method.
pub(super) enum Method {
    Algorithm(&'static Algorithm),
    Potions(Vec<Tradeoff>),
    Slippery(Rc<SlipperyRun>, Vec<Band>),
}

/// How a mistake fares on this grid.
pub(super) struct Reckoning {
    pub truth: Option<i64>,
    pub fault: Option<Blame>,
}

pub(super) struct Story {
    pub problem: Setup,
    pub method: Method,
    pub run: Rc<dyn Run>,
    pub chapters: Vec<Chapter>,
    pub reckoning: Option<Reckoning>,
    pub scale: Scale,
}

impl Story {
    pub async fn tell(
        problem: Setup,
        settings: Settings,
        algorithm: &'static Algorithm,
        pace: &Pace,
    ) -> Result<Self> {
        let Setup { dungeon, rules } = &problem;
        if let Some(slip) = settings.slip {
            let health = match settings.start {
                Some(start) => start,
                None => least_health(dungeon, *rules, pace).await?.unwrap_or(1),
            };
            let floor = Floor::new(*rules, slip)?;
            let run = Rc::new(SlipperyRun::new(problem.clone(), floor, health, pace).await?);
            let part = Part::Sampling(Trials::new(Rc::clone(&run), pace).await);
            let mut story =
                Self::new(problem, Method::Slippery(Rc::clone(&run), run.policy.curve()), run);
            story.chapters.push(Chapter { title: "Walk 1000 times".to_owned(), part });
            return Ok(story);
        }
        let mut story = if let Some(potions) = settings.potions {
            let run = PotionRun::new(problem.clone(), potions, pace).await?;
            Self::new(problem, Method::Potions(run.layers.tradeoff.clone()), Rc::new(run))
        } else {
            let run = (algorithm.run)(problem.clone(), pace).await?;
            Self::new(problem, Method::Algorithm(algorithm), run.into())
        };
        let mut best = None;
        if story.kind() == AlgorithmKind::Mistake {
            let Setup { dungeon, rules } = &story.problem;
            let truth = Truth::find(dungeon, *rules, pace).await?;
            let (answer, wrong) = (truth.answer(), truth.answer() != story.run.answer());
            let fault = wrong.then(|| story.run.fault(&truth)).flatten();
            story.reckoning = Some(Reckoning { truth: answer, fault });
            best = answer
                .filter(|_| wrong)
                .map(|start| Walk::new(dungeon, *rules, truth.route, start));
        }
        if story.kind() != AlgorithmKind::Contrast {
            story.add_walks(settings.start, best);
        }
        Ok(story)
    }

    fn new(problem: Setup, method: Method, run: Rc<dyn Run>) -> Self {
        let scale = Scale::measure(&problem.dungeon, &*run, run.len());
        let title = match method {
            Method::Algorithm(Algorithm {
                id: "table" | "table-edges-first" | "rolling-row",
                ..
            }) => "Fill backward",
            Method::Algorithm(_) => "Solve",
            Method::Potions(_) => "Fill each table",
            Method::Slippery(..) => "Find the chances",
        };
        let chapters = vec![Chapter { title: title.to_owned(), part: Part::Solving }];
        Self { problem, method, run, chapters, reckoning: None, scale }
    }

    /// `best` is the true walk, where this story's own is wrong.
    fn add_walks(&mut self, start: Option<i64>, best: Option<Walk>) {
        let Some(walk) = self.problem.walk(&*self.run) else {
            let text = match (self.problem.rules.cap, &self.method) {
                (Some(_), Method::Potions(_)) => {
                    "No start within the cap is enough with so few potions."
                }
                (Some(_), _) => {
                    "The first room’s need is infinite: no way to the princess can be survived with what he can hold."
                }
                (None, _) => {
                    "The first room’s need is infinite: walls cut off every way to the princess, so no health is enough."
                }
            };
            return self.chapters.push(Chapter::note("No route", text));
        };
        let again = |walk: &Walk, start| {
            Walk::new(&self.problem.dungeon, self.problem.rules, walk.route.clone(), start)
        };
        let last = match (start, best) {
            (Some(start), best) => {
                Chapter::walk("Try", again(best.as_ref().unwrap_or(&walk), start))
            }
            (None, Some(best)) => Chapter::walk("The best is", best),
            (None, None) if walk.start > 1 => {
                Chapter::walk("One less:", again(&walk, walk.start - 1))
            }
            (None, None) => Chapter::note(
                "One less",
                "The answer is 1, and no less is possible: with 0 health he is dead before he \
                 enters the first room.",
            ),
        };
        self.chapters.extend([Chapter::walk("Walk with", walk), last]);
    }

    pub fn kind(&self) -> AlgorithmKind {
        match self.method {
            Method::Algorithm(algorithm) => algorithm.kind,
            _ => AlgorithmKind::Correct,
        }
    }

    /// The title, and the idea.
    pub fn about(&self) -> (&'static str, &'static str) {
        match self.method {
            Method::Algorithm(algorithm) => (algorithm.title, algorithm.summary),
            Method::Potions(_) => ("Potion tables", PotionRun::SUMMARY),
            Method::Slippery(..) => ("Best chance", SlipperyRun::SUMMARY),
        }
    }

    /// What the result is called, and the result.
    pub fn result(&self) -> (String, String) {
        let answer = self.run.answer().map_or("No route".to_owned(), num);
        match (&self.method, self.kind()) {
            (Method::Slippery(run, _), _) => (
                format!("Best chance from {}", num(run.health)),
                Value::Chance(run.chance()).text(),
            ),
            (_, AlgorithmKind::Correct) => ("Least starting health".to_owned(), answer),
            (_, AlgorithmKind::Mistake) => ("This mistake’s answer".to_owned(), answer),
            (_, AlgorithmKind::Contrast) => (format!("Last room: {}", self.run.meaning()), answer),
        }
    }

    /// Whether a mistake is wrong here, and that in words.
    pub fn verdict(&self) -> Option<(bool, String)> {
        let truth = self.reckoning.as_ref()?.truth;
        Some(if truth == self.run.answer() {
            (false, "It happens to be right on this grid.".to_owned())
        } else {
            (true, format!("Wrong: the true answer is {}.", num_or_infinity(truth)))
        })
    }

    pub fn fault(&self) -> Option<&Blame> {
        self.reckoning.as_ref()?.fault.as_ref()
    }

    pub fn holds_needs(&self) -> bool {
        self.run.meaning() == NEEDS
    }

    /// The number of steps in a chapter; 0 if there is no such chapter.
    pub fn len(&self, chapter: ChapterId) -> usize {
        self.chapters.get(chapter as usize).map_or(0, |chapter| match &chapter.part {
            Part::Solving => self.run.len(),
            Part::Walking(walk) => walk.stops.len(),
            Part::Saying(_) => 1,
            Part::Sampling(trials) => trials.tally.len(),
        })
    }

    /// Beside a longer story, this one waits at its end.
    pub fn clamp(&self, (chapter, done): Place) -> Place {
        let own = chapter.min(ChapterId::ALL[self.chapters.len() - 1]);
        (own, if own == chapter { done.min(self.len(own)) } else { self.len(own) })
    }

    pub fn frame(&self, place: Place) -> BoardState<'_> {
        let (chapter, done) = self.clamp(place);
        let mut frame = BoardState::still(&*self.run, self.run.len());
        let Some(index) = done.checked_sub(1) else {
            let (title, summary) = self.about();
            return BoardState {
                done: 0,
                moment: TraceStep { line: "init", ..TraceStep::note(title, summary) },
                ..frame
            };
        };
        frame.moment = match &self.chapters[chapter as usize].part {
            Part::Solving => {
                frame.done = done;
                self.solving(index)
            }
            Part::Walking(walk) => {
                frame.walk = Some((walk, done));
                let potions = matches!(self.method, Method::Potions(_));
                let mut moment = walk_moment(&self.problem, walk, index, potions);
                if chapter == ChapterId::Retry && self.fault().is_some() {
                    moment.heading.insert_str(0, "The true best route · ");
                }
                moment
            }
            Part::Saying(moment) => moment.clone(),
            Part::Sampling(trials) => trials.moment(index),
        };
        frame
    }

    fn solving(&self, index: usize) -> TraceStep {
        match self.fault().filter(|fault| fault.index == index) {
            Some(fault) => TraceStep { flag: Some("It goes wrong here"), ..fault.moment.clone() },
            None => self.run.moment(index),
        }
    }

    /// How a room came by the figure that it shows after `done` steps of solving.
    pub fn explain(&self, at: Pos, done: usize) -> Option<TraceStep> {
        let index = self.run.writer(at, done)?;
        Some(match &self.method {
            Method::Slippery(run, _) if done == run.len() => run.room_moment(at),
            _ => self.solving(index),
        })
    }

    pub fn chart(&self, place: Place) -> Option<Chart<'_>> {
        let (chapter, done) = self.clamp(place);
        match (&self.chapters[chapter as usize].part, &self.method) {
            (Part::Walking(walk), _) => Some(Chart::Health(walk, done)),
            (Part::Sampling(Trials { run, tally }), _) => {
                Some(Chart::Tally(&tally[..done], tally.len(), run.chance()))
            }
            (_, Method::Slippery(run, curve)) => Some(Chart::Chance(curve, run.health)),
            _ => None,
        }
    }
}
