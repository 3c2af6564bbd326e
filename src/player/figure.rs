//! Steps as pictures to take away. A figure depends on the grid, the settings and its own options.
//! The window, the zoom, the cursor and the marks of an edit never reach it.

use std::rc::Rc;

use super::Player;
use super::drawing::split_of;
use super::settings::natural;
use crate::error::{Error, Result};
use crate::exhibit::{CodeStep, Replay};
use crate::grid::Size;
use crate::problems::story::{AlgorithmKind, Bookmark, ChapterId, Story};
use crate::scene::{Board, Caption, Moment, Point, Scale, Scene, Split, Theme, Viewport};
use crate::trace::{Blank, BoardState, Floor, Role, Term};
use crate::words::num;

pub(crate) const MOST_STEPS: usize = 300;
/// The least distance between rooms at which they show their icons, and their values.
const ROOMY: f64 = 68.0;
const READABLE: f64 = 40.0;
/// The space that a board leaves around its grid.
const MARGINS: f64 = 52.0;
/// The same for the titles of a board that has several grids.
const TITLES: f64 = 20.0;
/// A small grid is laid out at this width and then scaled, so that all of it grows together.
const PLAIN_WIDTH: f64 = 800.0;
/// The most height of a grid, as a share of the figure's width.
const TALLEST: f64 = 1.25;

#[derive(Clone, Copy)]
pub(crate) struct FigureOptions {
    pub is_dark: bool,
    /// In pixels.
    pub width: f64,
    /// Whether the equation and the sentence are under the board.
    pub has_text: bool,
}

/// One step or several. It keeps the run that it was made from, so the player may change meanwhile.
pub(crate) struct Figure {
    floor: Floor,
    /// Empty where there is no run, as in practice. The figure is then the grid alone.
    stories: Rc<[Story]>,
    scales: Vec<Scale>,
    /// Set if the story is that of a learner's code.
    replay: Option<Rc<Replay>>,
    shows_border: bool,
    first_step: usize,
    /// One for each step.
    places: Vec<Bookmark>,
    options: FigureOptions,
    theme: Theme,
    /// The least height of a scene.
    height: f64,
}

impl Player {
    /// The figure of a range of steps, as they were typed.
    pub fn figure(&self, first: &str, last: &str, options: FigureOptions) -> Result<Figure> {
        let (first, last) = (natural("First step", first)?, natural("Last step", last)?);
        let end = self.timeline.step_count();
        if last > end {
            return Err(Error::option("Last step", format!("the run ends at {}", number(end))));
        }
        if first > last {
            return Err(Error::option("First step", "it must not be after the last step"));
        }
        if last - first >= MOST_STEPS {
            return Err(Error::TooMuchWork(format!(
                "An animation can have at most {MOST_STEPS} steps, and this one has {}. Choose \
                 fewer.",
                number(last - first + 1)
            )));
        }
        let run = self.solver.playback().map(|it| (Rc::clone(&it.stories), it.scales.clone()));
        let (stories, scales) = run.unwrap_or_default();
        Ok(Figure {
            floor: self.own_floor().cloned().unwrap_or_else(|| self.bare_floor()),
            stories,
            scales,
            replay: self.open_replay().cloned(),
            shows_border: self.settings.border,
            first_step: first,
            places: (first..=last).map(|step| self.timeline.place_at(step)).collect(),
            options,
            theme: Theme::new(if options.is_dark { Theme::DARK } else { Theme::LIGHT }),
            height: 0.0,
        })
    }
}

impl Figure {
    pub fn steps(&self) -> usize {
        self.places.len()
    }

    /// The pixels to each unit of a scene.
    pub fn scale(&self) -> f64 {
        self.options.width / self.width()
    }

    /// Makes every later scene at least as tall as this step's. An animation has one size.
    pub fn make_room_for(&mut self, index: usize) {
        self.height = self.scene(index).height;
    }

    /// A step at rest.
    pub fn scene(&self, index: usize) -> Scene {
        self.scene_at(index, Moment::REST)
    }

    /// Whether a walk ends in this step, which then takes longer.
    pub fn has_ending(&self, index: usize) -> bool {
        let place @ (chapter, done) = self.places[index];
        let ends = |story: &Story| {
            let journey = story.sequel(chapter).and_then(|sequel| sequel.journey());
            story.floor.look.walker.is_some()
                && journey.is_some_and(|journey| journey.stops.len() == done)
                && story.own_place(place) == place
        };
        self.stories.iter().any(ends)
    }

    pub fn scene_at(&self, index: usize, moment: Moment) -> Scene {
        let (viewport, is_beside) = self.viewport();
        let content = if self.stories.is_empty() {
            let scale = Scale::measure(&self.floor.rooms, &Blank, 0);
            Board::new(&self.floor, &BoardState::still(&Blank, 0), &self.theme, scale)
                .scene(&viewport)
        } else {
            let column = |pane| self.column(pane, index, moment, viewport);
            let join = if is_beside { Scene::beside } else { Scene::above };
            (1..self.stories.len()).map(column).fold(column(0), join)
        };
        // On a background, so that no part is transparent.
        let height = content.height.max(self.height).ceil();
        Scene::new(self.width(), height, self.theme.paper).with(content, Point::default())
    }

    /// What it shows, for those who cannot see it.
    pub fn alt(&self) -> String {
        let Size { rows, cols } = self.floor.rooms.size();
        if self.stories.is_empty() {
            return format!("A grid of {rows} × {cols}.");
        }
        let (first, index) = (number(self.first_step), self.steps() - 1);
        let steps = if index == 0 {
            format!("Step {first}:")
        } else {
            format!("Steps {first} to {}. At the end:", number(self.first_step + index))
        };
        let (mut names, mut texts) = (Vec::new(), Vec::new());
        for story in self.stories.iter() {
            names.push(name(story));
            texts.push(story.state(self.places[index]).step.text);
        }
        let (names, texts) = (names.join(" and "), texts.join(" "));
        format!("{names}, on a grid of {rows} × {cols}. {steps} {texts}")
    }

    /// The number of boards, and the number of grids on each.
    fn boards(&self) -> (f64, f64) {
        let split = self.stories.first().map_or(Split::NONE, split_of);
        (self.stories.len().max(1) as f64, split.count() as f64)
    }

    /// The width of a scene: more than the plain width only where that shows the rooms better.
    fn width(&self) -> f64 {
        let (Size { rows, cols }, (boards, grids)) = (self.floor.rooms.size(), self.boards());
        let across = boards * grids * (cols as f64 * ROOMY + MARGINS);
        across.max(rows as f64 * ROOMY / TALLEST).max(PLAIN_WIDTH).min(self.options.width).ceil()
    }

    /// The size of each board, and whether they stand side by side.
    fn viewport(&self) -> (Viewport, bool) {
        let (size, width, (boards, grids)) = (self.floor.rooms.size(), self.width(), self.boards());
        let pitch = |grids: f64| (width / grids - MARGINS) / size.cols as f64;
        let is_beside = pitch(grids * boards) >= READABLE;
        let (across, rows) = (if is_beside { boards } else { 1.0 }, size.rows as f64);
        let wanted = (0.44 * width).max(ROOMY * rows).min(TALLEST * width);
        let height = wanted.min(rows * pitch(grids * across).min(0.25 * width)).max(READABLE);
        let titles = if grids > 1.0 { TITLES } else { 0.0 };
        (Viewport::new((width / across).floor(), (height + MARGINS + titles).round()), is_beside)
    }

    /// A board, with its words above and below.
    fn column(&self, pane: usize, index: usize, moment: Moment, mut viewport: Viewport) -> Scene {
        let (story, place) = (&self.stories[pane], self.places[index]);
        let state = story.state(place);
        viewport.split = split_of(story);
        let board = Board {
            table_floor: story.table_floor.as_ref(),
            shows_border: self.shows_border,
            moment: if story.own_place(place) == place { moment } else { Moment::REST },
            ..Board::new(&story.floor, &state, &self.theme, self.scales[pane])
        };
        let size = 0.016 * self.width() + 0.009 * viewport.width;
        let caption = || Caption::new(viewport.width, size, &self.theme);
        let column = caption().title(name(story)).above(board.scene(&viewport));
        let mut words = caption();
        if self.stories.len() > 1 {
            let (text, is_wrong) = self.outcome(story, place);
            words.outcome(&text, is_wrong);
        }
        if self.options.has_text {
            self.write_step(&mut words, index, &state);
        }
        column.above(words.finish())
    }

    /// A board's result and verdict, and whether that is wrong. As on the page, they wait until
    /// every run is over.
    fn outcome(&self, story: &Story, (chapter, done): Bookmark) -> (String, bool) {
        if chapter == ChapterId::Solve && self.stories.iter().any(|story| done < story.run.len()) {
            return (String::new(), false);
        }
        let result = format!("{}: {}.", story.result_label, story.result);
        match &story.verdict {
            Some(verdict) => (format!("{result} {}", verdict.text), verdict.wrong),
            None => (result, false),
        }
    }

    fn write_step(
        &self,
        caption: &mut Caption,
        index: usize,
        BoardState { step, .. }: &BoardState,
    ) {
        let done = self.first_step + index;
        let place = (done > 0).then(|| format!("{} · step {}", step.heading, number(done)));
        let parts: Vec<_> = place.as_deref().into_iter().chain(step.flag).collect();
        caption.heading(&parts.join(" · "));
        let mut terms = step.terms();
        let replayed =
            self.replay.as_ref().and_then(|replay| replay.steps.get(done.checked_sub(1)?));
        let code = replayed.map(|step| step.code.clone());
        if let Some(CodeStep { wrote: Some((target, value)), reads, wrong, .. }) = code {
            let value = term(if wrong { Role::Wrong } else { Role::Other }, value);
            let mut written = vec![term(Role::Plain, target), value];
            written
                .extend((!reads.is_empty()).then(|| term(Role::Plain, " after reading ".into())));
            caption.equation(written.into_iter().chain(reads).collect());
            if !terms.is_empty() {
                terms.insert(0, term(Role::Plain, "correct: ".into()));
            }
        }
        caption.equation(terms);
        caption.sentence(&step.text);
    }
}

fn term(role: Role, text: String) -> Term {
    Term { role, text, note: String::new() }
}

fn number(step: usize) -> String {
    num(step as i64)
}

fn name(story: &Story) -> String {
    let note = if story.kind == AlgorithmKind::Mistake { " (a mistake)" } else { "" };
    format!("{}{note}", story.title)
}
