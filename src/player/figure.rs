//! Steps as pictures to take away. A figure depends on the grid, the settings and its own options.
//! The window, the zoom, the cursor and the marks of an edit never reach it.

use std::rc::Rc;

use super::Player;
use super::settings::natural;
use crate::error::{Error, Result};
use crate::grid::Size;
use crate::problems::story::{AlgorithmKind, Place, Story};
use crate::scene::{Board, Caption, Point, Scale, Scene, Theme, Viewport};
use crate::trace::{Blank, BoardState, Floor};
use crate::words::num;

pub(crate) const MOST_FRAMES: usize = 300;
/// The least distance between rooms at which they show their icons, and their values.
const ROOMY: f64 = 68.0;
const READABLE: f64 = 40.0;
/// The space that a board leaves around its grid.
const MARGINS: f64 = 52.0;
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
    shows_border: bool,
    first_step: usize,
    /// One for each frame.
    places: Vec<Place>,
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
        if last - first >= MOST_FRAMES {
            return Err(Error::TooMuchWork(format!(
                "An animation can have at most {MOST_FRAMES} frames, and this one has {}. Choose \
                 fewer steps.",
                number(last - first + 1)
            )));
        }
        let run = self.solver.playback().map(|it| (Rc::clone(&it.stories), it.scales.clone()));
        let (stories, scales) = run.unwrap_or_default();
        Ok(Figure {
            floor: self.bare_floor(),
            stories,
            scales,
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
    pub fn frames(&self) -> usize {
        self.places.len()
    }

    /// The pixels to each unit of a scene.
    pub fn scale(&self) -> f64 {
        self.options.width / self.width()
    }

    /// Makes every later scene at least as tall as this frame's. An animation has one size.
    pub fn make_room_for(&mut self, frame: usize) {
        self.height = self.scene(frame).height;
    }

    pub fn scene(&self, frame: usize) -> Scene {
        let (viewport, is_beside) = self.viewport();
        let content = if self.stories.is_empty() {
            let scale = Scale::measure(&self.floor.rooms, &Blank, 0);
            Board::new(&self.floor, &BoardState::still(&Blank, 0), &self.theme, scale)
                .scene(&viewport)
        } else {
            let column = |pane| self.column(pane, frame, viewport);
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
        let (first, frame) = (number(self.first_step), self.frames() - 1);
        let steps = if frame == 0 {
            format!("Step {first}:")
        } else {
            format!("Steps {first} to {}. At the end:", number(self.first_step + frame))
        };
        let (mut names, mut texts) = (Vec::new(), Vec::new());
        for story in self.stories.iter() {
            names.push(name(story));
            texts.push(story.state(self.places[frame]).step.text);
        }
        let (names, texts) = (names.join(" and "), texts.join(" "));
        format!("{names}, on a grid of {rows} × {cols}. {steps} {texts}")
    }

    /// The number of boards, and the number of grids on each.
    fn boards(&self) -> (f64, f64) {
        let is_halved = self.stories.first().is_some_and(|it| it.table_floor.is_some());
        (self.stories.len().max(1) as f64, if is_halved { 2.0 } else { 1.0 })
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
        (Viewport::new((width / across).floor(), (height + MARGINS).round()), is_beside)
    }

    /// A board, with its words above and below.
    fn column(&self, pane: usize, frame: usize, mut viewport: Viewport) -> Scene {
        let (story, step) = (&self.stories[pane], self.first_step + frame);
        let state = story.state(self.places[frame]);
        viewport.is_halved = story.table_floor.is_some();
        let board = Board {
            table_floor: story.table_floor.as_ref(),
            shows_border: self.shows_border,
            ..Board::new(&story.floor, &state, &self.theme, self.scales[pane])
        };
        let size = 0.016 * self.width() + 0.009 * viewport.width;
        let caption = || Caption::new(viewport.width, size, &self.theme);
        let column = caption().title(name(story)).above(board.scene(&viewport));
        if !self.options.has_text {
            return column;
        }
        let place = (step > 0).then(|| format!("{} · step {}", state.step.heading, number(step)));
        let parts: Vec<_> = place.as_deref().into_iter().chain(state.step.flag).collect();
        column.above(caption().step(&parts.join(" · "), &state.step))
    }
}

fn number(step: usize) -> String {
    num(step as i64)
}

fn name(story: &Story) -> String {
    let note = if story.kind == AlgorithmKind::Mistake { " (a mistake)" } else { "" };
    format!("{}{note}", story.title)
}
