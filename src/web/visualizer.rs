//! One [`Player`], for the `<dungeon-game>` element to drive. Each method is documented there.

use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::canvas::paint;
use super::{input, plain, public};
use crate::bridge::{pack, unpack};
use crate::grid::{Axis, Format, write};
use crate::player::Player;
use crate::problems::Puzzle;
use crate::problems::dungeon::algorithms::Algorithm;
use crate::scene::{Point, Theme, to_svg};

type Thrown<T = ()> = Result<T, JsError>;

#[wasm_bindgen]
pub struct Visualizer(pub(super) Player);

fn theme(colors: &[u32]) -> Theme {
    Theme::new(colors.try_into().unwrap_or_default())
}

/// Exports one-line methods. In each, `$player` is the player.
macro_rules! export {
    ($player:ident; $($js:ident($($argument:ident: $kind:ty),*) $(-> $result:ty)? = $body:expr;)*) => {
        #[wasm_bindgen]
        #[expect(non_snake_case, reason = "these are the names in JavaScript")]
        impl Visualizer {$(
            pub fn $js(&mut self, $($argument: $kind),*) $(-> $result)? {
                let $player = &mut self.0;
                $body
            }
        )*}
    };
}

export! {
    player;
    work() -> bool = player.work();
    cancel() = player.cancel();
    retry() = player.retry();
    link() -> String = player.link();

    readText(bytes: Vec<u8>, index: usize) = player.editor.read_text(bytes, index);
    loadExample(index: usize) -> Thrown = Ok(player.load_example(index)?);
    openCompare() -> Thrown<Option<String>> = Ok(player.open_compare()?);
    openForwardTrap() -> Thrown<Option<String>> = Ok(player.open_forward_trap()?);
    loadRandom(rows: &str, cols: &str, seed: &str) -> Thrown =
        Ok(player.edit(|it| it.load_random(rows, cols, seed))?);
    typeRoom(text: &str) -> Thrown = Ok(player.edit(|it| it.type_room(text))?);
    setWall(wall: bool, joined: bool) -> Thrown = Ok(player.edit(|it| it.set_wall(wall, joined))?);
    undo() -> Thrown = Ok(player.edit(|it| Ok(it.undo(false)))?);
    redo() -> Thrown = Ok(player.edit(|it| Ok(it.undo(true)))?);
    setField(name: &str, text: &str) -> Thrown = Ok(player.set_field(name, text)?);
    showMistake() -> Thrown = Ok(player.show_mistake()?);
    breakIt(id: &str) -> Thrown = Ok(player.editor.break_it(id)?);
    shrinkFor(id: &str) -> Thrown = Ok(Algorithm::find(id).map(|it| player.editor.shrink(it))?);

    boardInput() -> Vec<u8> = pack(player.puzzle());
    showExhibit(exhibit: Option<Vec<u8>>) -> Thrown =
        Ok(player.show_exhibit(exhibit.as_deref().map(unpack))?);
    showInput(input: &[u8]) -> Thrown = Ok(player.show_input(unpack(input))?);
    showReplay(replay: &[u8]) = player.show_replays(vec![unpack(replay)]);
    chooseTable(index: usize) = player.choose_table(index);
    showShrunk(smaller: Option<Vec<u8>>, report: String) =
        player.show_shrunk(smaller.as_deref().map(unpack), report);

    step() -> usize = player.timeline.step();
    stepCount() -> usize = player.timeline.step_count();
    seek(step: usize) = player.seek(step);
    showWhere(pane: usize) = player.show_where(pane);
    seekText(text: &str) -> Thrown = Ok(player.seek_text(text)?);
    nudge(forward: bool) = player.step_once(forward);
    guess(text: &str) = player.guess(text);
    play() = player.play();
    pause() = player.timeline.pause();
    tick(elapsed: f64) -> bool = player.tick(elapsed);

    resize(width: f64, height: f64) -> bool = player.camera.resize(width, height);
    scaleText(scale: f64) -> bool = player.camera.scale_text(scale);
    pan(right: f64, down: f64) = player.camera.pan(right, down);
    fit() = player.camera.fit();
    toggleFollow() = player.toggle_follow();
    moveCursor(down: isize, right: isize, wraps: bool) = player.move_cursor(down, right, wraps);
    revealCursor() = player.reveal_cursor();
    setFocused(focused: bool) = player.set_focused(focused);

    pick() = player.pick();
    steer(right: bool) = player.steer(right);
    answer(text: &str) -> Thrown = Ok(player.answer(text)?);
    hint() = player.hint();
    claim() = player.claim();
    reveal() -> Thrown = Ok(player.reveal()?);
    restart() = player.restart();
    newExercise(seed: u32) -> Thrown = Ok(player.new_exercise(seed)?);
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
        let dungeon = match input::dungeon(grid) {
            // An input that is no rectangle is read as text. But JSON would turn NaN into a wall.
            Err(_) if !self.0.problem().has_walls() => {
                let json = js_sys::JSON::stringify(grid).ok().and_then(|it| it.as_string());
                return Ok(self.0.open_text(Some(&json.unwrap_or_default()))?);
            }
            dungeon => dungeon?,
        };
        let puzzle = Puzzle::on_rooms(self.0.problem(), dungeon)?;
        self.0.edit(|editor| Ok(editor.open(puzzle)))?;
        Ok(Vec::new())
    }

    pub fn configure(&mut self, names: Vec<String>, texts: Vec<String>) -> Thrown {
        Ok(self.0.configure(names.iter().zip(&texts).map(|(name, text)| (&**name, &**text)))?)
    }

    pub fn choose(&mut self, name: &str, text: Option<String>) -> Thrown<Option<String>> {
        Ok(self.0.choose(name, text.as_deref())?)
    }

    pub fn reshape(&mut self, row: bool, add: bool, at_cursor: bool) -> Thrown {
        let axis = if row { Axis::Row } else { Axis::Column };
        Ok(self.0.edit(|it| it.reshape(axis, add, at_cursor))?)
    }

    /// Moves the cursor to a point, and says whether a room is there.
    pub fn select(&mut self, x: f64, y: f64) -> bool {
        self.0.camera.room_at(Point::new(x, y)).map(|at| self.0.select(at.row, at.col)).is_some()
    }

    pub fn inspect(&mut self, x: f64, y: f64) -> bool {
        self.0.timeline.inspect(self.0.camera.room_at(Point::new(x, y)))
    }

    pub fn zoom(&mut self, factor: f64, x: Option<f64>, y: Option<f64>) {
        self.0.zoom(factor, x.zip(y).map(|(x, y)| Point::new(x, y)));
    }

    /// Takes the ten colours of [`Theme`] as `0xRRGGBB`.
    #[wasm_bindgen(js_name = setLook)]
    pub fn set_look(&mut self, colors: &[u32], reduced_motion: bool) {
        (self.0.theme, self.0.timeline.reduced_motion) = (theme(colors), reduced_motion);
    }

    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(&self) -> JsValue {
        plain(&self.0.view())
    }

    #[wasm_bindgen(js_name = loadText, unchecked_return_type = "[notes: string[], sizes: Size[]] | undefined")]
    pub fn load_text(&mut self) -> Thrown<JsValue> {
        Ok(plain(&self.0.load_text()?))
    }

    #[wasm_bindgen(js_name = spokenGrids, unchecked_return_type = "SpokenGrid[]")]
    pub fn spoken_grids(&self, pane: usize) -> JsValue {
        plain(&self.0.spoken_grids(pane))
    }

    #[wasm_bindgen(js_name = selectRoom)]
    pub fn select_room(&mut self, row: usize, col: usize) {
        self.0.select(row, col);
    }

    #[wasm_bindgen(unchecked_return_type = "ListingView | undefined")]
    pub fn listing(&self) -> JsValue {
        plain(&self.0.listing())
    }

    #[wasm_bindgen(unchecked_return_type = "(number | null)[][]")]
    pub fn grid(&self) -> JsValue {
        public(&self.0.dungeon().to_rows())
    }

    /// The grid in the form that `open` reads fastest.
    #[wasm_bindgen(js_name = flatGrid, unchecked_return_type = "{ rows: number; cols: number; cells: Int32Array }")]
    pub fn flat_grid(&self) -> Result<js_sys::Object, JsValue> {
        input::to_flat(self.0.dungeon())
    }

    #[wasm_bindgen(unchecked_return_type = "Solution | null")]
    pub fn solution(&self) -> JsValue {
        public(&self.0.solution())
    }

    pub fn export(
        &self,
        #[wasm_bindgen(unchecked_param_type = r#""array" | "csv" | "markdown""#)] format: &str,
    ) -> String {
        write(
            self.0.dungeon(),
            match format {
                "csv" => Format::Csv,
                "markdown" => Format::Markdown,
                _ => Format::Array,
            },
        )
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

    /// What `paintBoard` paints, as SVG.
    #[wasm_bindgen(js_name = boardSvg)]
    pub fn board_svg(&self, pane: usize) -> String {
        to_svg(&self.0.board(pane))
    }
}
