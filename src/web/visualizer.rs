//! One [`Player`], for the `<dungeon-game>` element to drive. Each method is documented there.

use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::canvas::paint;
use super::{input, plain, public};
use crate::grid::{Axis, Format};
use crate::learn::practice::Progress;
use crate::player::Player;
use crate::scene::{Point, Theme, to_svg};

type Thrown<T = ()> = Result<T, JsError>;

#[wasm_bindgen]
pub struct Visualizer(Player);

fn theme(colors: &[u32]) -> Theme {
    Theme::new(colors.try_into().unwrap_or_default())
}

/// Exports methods that only pass their arguments on.
macro_rules! forward {
    ($($js:ident = $name:ident($($argument:ident: $kind:ty),*) $(-> $result:ty)?;)*) => {
        #[wasm_bindgen]
        impl Visualizer {$(
            #[wasm_bindgen(js_name = $js)]
            pub fn $name(&mut self, $($argument: $kind),*) $(-> $result)? {
                self.0.$name($($argument),*)
            }
        )*}
    };
}

/// The same for methods that may refuse.
macro_rules! forward_or_throw {
    ($($js:ident = $name:ident($($argument:ident: $kind:ty),*);)*) => {
        #[wasm_bindgen]
        impl Visualizer {$(
            #[wasm_bindgen(js_name = $js)]
            pub fn $name(&mut self, $($argument: $kind),*) -> Thrown {
                Ok(self.0.$name($($argument),*)?)
            }
        )*}
    };
}

forward! {
    readText = read_text(bytes: Vec<u8>);
    work = work() -> bool;
    cancel = cancel();
    retry = retry();
    undo = undo();
    redo = redo();
    link = link() -> String;
    step = step() -> usize;
    stepCount = step_count() -> usize;
    seek = seek(step: usize);
    nudge = nudge(forward: bool);
    play = play();
    pause = pause();
    tick = tick(elapsed: f64) -> bool;
    resize = resize(width: f64, height: f64) -> bool;
    moveCursor = move_cursor(down: isize, right: isize, wraps: bool);
    pan = pan(right: f64, down: f64);
    fit = fit();
    toggleFollow = toggle_follow();
    setFocused = set_focused(focused: bool);
    pick = pick();
    steer = steer(right: bool);
    hint = hint();
    claim = claim();
    restart = restart();
}

forward_or_throw! {
    seekText = seek_text(text: &str);
    loadExample = load_example(index: usize);
    typeRoom = type_room(text: &str);
    setWall = set_wall(wall: bool, joined: bool);
    breakIt = break_it(id: &str);
    answer = answer(text: &str);
    reveal = reveal();
    newExercise = new_exercise(seed: u32);
    loadRandom = load_random(rows: &str, cols: &str, seed: &str);
}

#[wasm_bindgen]
impl Visualizer {
    #[wasm_bindgen(constructor)]
    #[expect(clippy::new_without_default, reason = "only JavaScript makes one")]
    pub fn new() -> Self {
        Self(Player::new())
    }

    /// Takes text, a grid, or `null` for the first example. Returns the notes.
    pub fn open(&mut self, grid: &JsValue) -> Thrown<Vec<String>> {
        if grid.is_null() || grid.is_string() {
            let text = grid.is_string().then(|| input::text("grid", grid)).transpose()?;
            return Ok(self.0.open_text(text.as_deref())?);
        }
        self.0.open(input::dungeon(grid)?, String::new());
        Ok(Vec::new())
    }

    #[wasm_bindgen(js_name = loadText)]
    pub fn load_text(&mut self) -> Thrown<Option<Vec<String>>> {
        Ok(self.0.load_text()?)
    }

    pub fn configure(&mut self, names: Vec<String>, texts: Vec<String>) -> Thrown {
        Ok(self.0.configure(names.iter().zip(&texts).map(|(name, text)| (&**name, &**text)))?)
    }

    pub fn choose(&mut self, name: &str, text: Option<String>) -> Thrown {
        Ok(self.0.choose(name, text.as_deref())?)
    }

    pub fn reshape(&mut self, row: bool, add: bool, at_cursor: bool) -> Thrown {
        Ok(self.0.reshape(if row { Axis::Row } else { Axis::Column }, add, at_cursor)?)
    }

    /// Moves the cursor to a point, and says whether a room is there.
    pub fn select(&mut self, x: f64, y: f64) -> bool {
        self.0.room_at(Point::new(x, y)).map(|at| self.0.select(at.row, at.col)).is_some()
    }

    pub fn inspect(&mut self, x: f64, y: f64) -> bool {
        self.0.inspect(self.0.room_at(Point::new(x, y)))
    }

    pub fn zoom(&mut self, factor: f64, x: Option<f64>, y: Option<f64>) {
        self.0.zoom(factor, x.zip(y).map(|(x, y)| Point::new(x, y)));
    }

    /// Takes the ten colours of [`Theme`] as `0xRRGGBB`.
    #[wasm_bindgen(js_name = setLook)]
    pub fn set_look(&mut self, colors: &[u32], reduced_motion: bool) {
        (self.0.theme, self.0.reduced_motion) = (theme(colors), reduced_motion);
    }

    #[wasm_bindgen(js_name = saveProgress)]
    pub fn save_progress(&self, room: usize) -> String {
        self.0.progress.save(room)
    }

    /// Says whether the text could be read.
    #[wasm_bindgen(js_name = loadProgress)]
    pub fn load_progress(&mut self, text: &str) -> bool {
        Progress::load(text).map(|progress| self.0.progress = progress).is_some()
    }

    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(&self) -> JsValue {
        plain(&self.0.view())
    }

    #[wasm_bindgen(unchecked_return_type = "ListingView | undefined")]
    pub fn listing(&self, id: &str) -> JsValue {
        plain(&self.0.listing(id))
    }

    #[wasm_bindgen(unchecked_return_type = "(number | null)[][]")]
    pub fn grid(&self) -> JsValue {
        public(&self.0.dungeon().to_rows())
    }

    #[wasm_bindgen(unchecked_return_type = "Solution | null")]
    pub fn solution(&self) -> JsValue {
        public(&self.0.solution())
    }

    pub fn export(
        &self,
        #[wasm_bindgen(unchecked_param_type = r#""array" | "csv" | "markdown""#)] format: &str,
    ) -> String {
        self.0.export(match format {
            "csv" => Format::Csv,
            "markdown" => Format::Markdown,
            _ => Format::Array,
        })
    }

    #[wasm_bindgen(js_name = paintBoard)]
    pub fn paint_board(
        &self,
        canvas: &HtmlCanvasElement,
        pane: usize,
        density: f64,
    ) -> Result<(), JsValue> {
        paint(canvas, &self.0.board(pane), density)
    }

    #[wasm_bindgen(js_name = paintChart)]
    pub fn paint_chart(
        &self,
        canvas: &HtmlCanvasElement,
        pane: usize,
        width: f64,
        height: f64,
        density: f64,
    ) -> Result<(), JsValue> {
        self.0.chart(pane, width, height).map_or(Ok(()), |scene| paint(canvas, &scene, density))
    }

    #[wasm_bindgen(js_name = paintFigure)]
    pub fn paint_figure(&self, canvas: &HtmlCanvasElement, density: f64) -> Result<(), JsValue> {
        paint(canvas, &self.0.figure(), density)
    }

    pub fn svg(&self) -> String {
        to_svg(&self.0.figure())
    }

    #[wasm_bindgen(unchecked_return_type = "Worksheet")]
    pub fn worksheet(&self, colors: &[u32]) -> Thrown<JsValue> {
        Ok(plain(&self.0.worksheet(&theme(colors))?))
    }
}
