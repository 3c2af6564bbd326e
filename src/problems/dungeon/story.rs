//! A dungeon on the timeline: it is solved, the knight walks the route, and then he tries again.

use std::rc::Rc;

use super::algorithms::Algorithm;
use super::calls::NeedCalls;
use super::follow_ups::{PotionRun, SlipperyRun, Trials};
use super::solve::potions::{Layers, Tradeoff};
use super::solve::survival::SlipperyFloor;
use super::solve::{Truth, Walk, least_health};
use super::{DungeonRun, Need, Rules, Setup, listing};
use crate::error::Result;
use crate::listing::{Conditions, Listing};
use crate::problems::Puzzle;
use crate::problems::story::{AlgorithmKind, ChapterId, Sequel, Story, Verdict};
use crate::trace::{CallCounts, Chart, Journey, TraceStep, Way};
use crate::words::{num, percent};
use crate::work::Pace;

/// What finds the answer: an algorithm of the registry, or a rule's own method.
#[derive(Clone, Copy)]
pub(crate) enum Approach {
    Algorithm(&'static Algorithm),
    /// With at most this many drinks.
    Potions(usize),
    /// With this chance to slip.
    Slippery(f64),
}

/// What the page shows of a dungeon besides its story.
pub(crate) struct Findings {
    pub setup: Setup,
    approach: Approach,
    pub tradeoff: Vec<Tradeoff>,
    pub solved: Solved,
    /// The true minimum starting health, where the story is about that.
    pub least: Option<Need>,
}

pub(crate) enum Solved {
    Health(Rc<dyn DungeonRun>, AlgorithmKind),
    Chance(Rc<SlipperyRun>),
}

/// What the reader has chosen. A problem with no rules reads only `compares` and `way`.
#[derive(Clone, Copy)]
pub struct Request {
    pub(crate) compares: bool,
    /// Set if the algorithm was chosen, and is one of the three ways.
    pub(crate) way: Option<Way>,
    pub(crate) rules: Rules,
    pub(crate) approach: Approach,
    /// The algorithm to compare with.
    pub(crate) versus: &'static Algorithm,
    /// A starting health to try.
    pub(crate) start: Option<i64>,
}

/// One story, or two to compare.
pub struct Telling {
    pub(crate) stories: Vec<Story>,
    /// What else is known of the first.
    pub(crate) findings: Option<Findings>,
    pub(crate) counts: Option<CallCounts>,
}

pub(super) async fn tell(puzzle: Puzzle, request: Request, pace: &Pace) -> Result<Telling> {
    let Request { compares, way, rules, approach, versus, start } = request;
    let setup = Setup { dungeon: Rc::clone(puzzle.rooms()), rules };
    let (story, findings) = tell_one(setup.clone(), approach, start, pace).await?;
    let mut stories = vec![story];
    let mut counts = None;
    if way.is_some() && setup.dungeon.size().count() <= CallCounts::QUICK {
        counts = CallCounts::of(&NeedCalls::new(setup.clone(), pace).await, usize::MAX, pace).await;
    }
    if compares {
        stories.push(tell_one(setup, Approach::Algorithm(versus), None, pace).await?.0);
        for story in &mut stories {
            story.sequels.truncate(1);
        }
    }
    Ok(Telling { stories, findings: Some(findings), counts })
}

/// `start` is a starting health to try.
pub(crate) async fn tell_one(
    setup: Setup,
    approach: Approach,
    start: Option<i64>,
    pace: &Pace,
) -> Result<(Story, Findings)> {
    let Setup { dungeon, rules } = &setup;
    let (run, tradeoff, mut story): (Rc<dyn DungeonRun>, _, _) = match approach {
        Approach::Slippery(slip) => return tell_slippery(setup, slip, start, pace).await,
        Approach::Potions(potions) => {
            let layers = Layers::fill(dungeon, *rules, potions, pace).await?;
            let tradeoff = layers.tradeoff.clone();
            let run = Rc::new(PotionRun { setup: setup.clone(), layers });
            let about = ["Potion tables", PotionRun::SUMMARY, "Fill each table"];
            let story = health_story(&setup, run.clone(), AlgorithmKind::Correct, about);
            (run, tradeoff, Story { floor: setup.floor(true), ..story })
        }
        Approach::Algorithm(&Algorithm { title, summary, chapter, kind, run, .. }) => {
            let run = run(setup.clone(), pace).await?;
            let story = health_story(&setup, run.clone(), kind, [title, summary, chapter]);
            (run, Vec::new(), story)
        }
    };
    let mut truth = None;
    let mut least = run.answer();
    if story.kind == AlgorithmKind::Mistake {
        let found = Truth::find(dungeon, *rules, pace).await?;
        least = found.answer();
        story.verdict = Some(verdict(&*run, &found));
        truth = Some(found).filter(|truth| truth.answer() != run.answer());
    }
    let potions = matches!(approach, Approach::Potions(_));
    let walks = Walks { setup: &setup, potions, holds_needs: run.holds_needs() };
    story.sequels = match run.walk(&setup) {
        _ if story.kind == AlgorithmKind::Contrast => Vec::new(),
        Some(walk) => {
            vec![walks.chapter("Walk with", walk.clone()), walks.retry(walk, start, truth)]
        }
        None => vec![Box::new(no_route(&setup, pace).await?)],
    };
    let solved = Solved::Health(run, story.kind);
    let least = (story.kind != AlgorithmKind::Contrast).then(|| Need::from(least));
    Ok((story, Findings { setup, approach, tradeoff, solved, least }))
}

fn health_story(
    setup: &Setup,
    run: Rc<dyn DungeonRun>,
    kind: AlgorithmKind,
    [title, summary, chapter]: [&'static str; 3],
) -> Story {
    let result_label = match kind {
        AlgorithmKind::Correct => "Minimum starting health".to_owned(),
        AlgorithmKind::Mistake => "This mistake’s answer".to_owned(),
        AlgorithmKind::Contrast => format!("Last room: {}", run.meaning()),
    };
    Story {
        title: title.into(),
        summary: summary.into(),
        kind,
        chapter: chapter.into(),
        floor: setup.floor(false),
        table_floor: None,
        sequels: Vec::new(),
        result_label,
        result: run.answer().map_or("No route".to_owned(), num),
        verdict: None,
        entry_name: run.holds_needs().then_some("need"),
        run,
    }
}

async fn tell_slippery(
    setup: Setup,
    slip: f64,
    start: Option<i64>,
    pace: &Pace,
) -> Result<(Story, Findings)> {
    let health = match start {
        Some(start) => start,
        None => least_health(&setup.dungeon, setup.rules, pace).await?.unwrap_or(1),
    };
    let floor = SlipperyFloor::new(setup.rules, slip)?;
    let run = Rc::new(SlipperyRun::new(setup.clone(), floor, health, pace).await?);
    let story = Story {
        title: "Best chance".into(),
        summary: SlipperyRun::SUMMARY.into(),
        kind: AlgorithmKind::Correct,
        chapter: "Find the chances".into(),
        floor: setup.floor(false),
        table_floor: None,
        run: run.clone(),
        sequels: vec![Box::new(Trials::new(run.clone(), pace).await)],
        result_label: format!("Best chance from {}", num(health)),
        result: percent(run.chance()),
        verdict: None,
        entry_name: None,
    };
    Ok((
        story,
        Findings {
            setup,
            approach: Approach::Slippery(slip),
            tradeoff: Vec::new(),
            solved: Solved::Chance(run),
            least: None,
        },
    ))
}

fn verdict(run: &dyn DungeonRun, truth: &Truth) -> Verdict {
    let wrong = truth.answer() != run.answer();
    let text = match truth.answer() {
        _ if !wrong => "Its answer happens to be right on this grid.".to_owned(),
        Some(answer) => format!("Wrong: the true answer is {}.", num(answer)),
        None => "Wrong: there is no route.".to_owned(),
    };
    Verdict { wrong, text, blame: wrong.then(|| run.blame(truth)).flatten() }
}

/// Finds the cause by taking the rules away, one at a time.
async fn no_route(Setup { dungeon, rules }: &Setup, pace: &Pace) -> Result<TraceStep> {
    let text = if least_health(dungeon, Rules { cap: None, ..*rules }, pace).await?.is_none() {
        WALLED_OFF
    } else if least_health(dungeon, *rules, pace).await?.is_none() {
        "Every route needs more health than the limit in some room."
    } else {
        "With so few drinks, every route needs more health than the limit in some room."
    };
    Ok(TraceStep::note("No route", text))
}

const WALLED_OFF: &str = "Walls block every route to the princess, so no health is enough.";

/// Makes the chapters in which the knight walks.
struct Walks<'a> {
    setup: &'a Setup,
    potions: bool,
    holds_needs: bool,
}

impl Walks<'_> {
    fn walking(&self, verb: &str, walk: Walk) -> Walking {
        let journey =
            Journey { has_needs: self.holds_needs, ..walk.journey(self.setup, self.potions) };
        let (title, setup) = (format!("{verb} {}", num(walk.start)), self.setup.clone());
        Walking { title, prefix: "", setup, potions: self.potions, walk, journey }
    }

    fn chapter(&self, verb: &str, walk: Walk) -> Box<dyn Sequel> {
        Box::new(self.walking(verb, walk))
    }

    /// The last chapter. `truth` is given where the first walk is a mistake's, and is wrong.
    fn retry(&self, first: Walk, start: Option<i64>, truth: Option<Truth>) -> Box<dyn Sequel> {
        let walk = |route, start| Walk::new(&self.setup.dungeon, self.setup.rules, route, start);
        match (truth.map(|truth| (truth.answer(), truth.route)), start) {
            (Some((None, _)), _) => Box::new(TraceStep::note("No route", WALLED_OFF)),
            (Some((Some(answer), route)), _) => {
                let verb = if start.is_some() { "Try" } else { "The best is" };
                let walking = self.walking(verb, walk(route, start.unwrap_or(answer)));
                Box::new(Walking { prefix: "The true best route · ", ..walking })
            }
            (None, Some(start)) => self.chapter("Try", walk(first.route, start)),
            (None, None) if first.start > 1 => {
                self.chapter("One less:", walk(first.route, first.start - 1))
            }
            (None, None) => Box::new(TraceStep::note(
                "One less",
                "The answer is 1, and it cannot be less. With 0 health he is dead before he \
                 enters the first room.",
            )),
        }
    }
}

struct Walking {
    title: String,
    /// What goes before each step's heading.
    prefix: &'static str,
    setup: Setup,
    potions: bool,
    walk: Walk,
    journey: Journey,
}

impl Sequel for Walking {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn len(&self) -> usize {
        self.walk.stops.len()
    }

    fn step(&self, index: usize) -> TraceStep {
        let step = self.walk.step(&self.setup, index, self.potions);
        TraceStep { heading: format!("{}{}", self.prefix, step.heading), ..step }
    }

    fn journey(&self) -> Option<&Journey> {
        Some(&self.journey)
    }

    fn chart(&self, done: usize) -> Option<(&'static str, Chart<'_>)> {
        Some(("Health along the route", Chart::Line(&self.journey, done)))
    }
}

impl Findings {
    /// The method's code, and what is true of this grid and these rules.
    pub fn listing(&self) -> Option<(&'static [Listing], Conditions)> {
        let conditions = listing::conditions(&self.setup.dungeon, self.setup.rules);
        match (self.approach, &self.solved) {
            (Approach::Algorithm(algorithm), _) => Some((algorithm.listings, conditions)),
            (Approach::Potions(allowed), Solved::Health(run, _)) => {
                let used = run.len() / self.setup.dungeon.size().count() - 1;
                Some((listing::POTIONS, listing::with_drinks(conditions, used, allowed)))
            }
            _ => None,
        }
    }

    /// A title for a chapter that does not give the answer away, where its own would.
    pub fn title_before_answer(&self, id: ChapterId) -> Option<&'static str> {
        match (&self.solved, id) {
            (Solved::Chance(_), _) | (_, ChapterId::Solve) => None,
            (_, ChapterId::Walk) => Some("Walk the route"),
            (_, ChapterId::Retry) => Some("Try one less"),
        }
    }

    pub fn chart(&self) -> Option<(&'static str, Chart<'_>)> {
        let Solved::Chance(run) = &self.solved else { return None };
        Some(("Chance by starting health", Chart::Stairs(&run.curve, run.health)))
    }

    /// The start being tried, and a top for the slider that does not move as it is dragged.
    /// Where the start is the answer, there is no slider until that is `told`.
    pub fn start_slider(&self, walked: Option<&Journey>, told: bool) -> Option<(i64, i64)> {
        let (start, enough) = match &self.solved {
            Solved::Chance(run) => (run.health, run.curve.last().map_or(1, |it| it.0)),
            Solved::Health(_, AlgorithmKind::Contrast) => return None,
            Solved::Health(..) if !told => return None,
            Solved::Health(run, _) => (walked.map_or(1, |it| it.start), run.answer()?),
        };
        Some((start, self.setup.rules.hold((enough + enough / 2).max(10)).max(start)))
    }
}
