//! Real pixels. They are found from where a room is said to be, and judged by hue, so that the
//! look can change.

use dungeon_game::web::visualizer::Visualizer;
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::{CLASSIC, js, json};

/// Paper, card, ink, muted, accent, chosen, demon, orb, danger and gold. Only the accent is green.
const COLORS: [u32; 10] = [
    0xff_ffff, 0xff_ffff, 0x00_0000, 0x80_8080, 0x00_ff00, 0xff_00ff, 0xff_0000, 0x00_00ff,
    0x80_0000, 0xff_8000,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Pixel {
    red: i32,
    green: i32,
    blue: i32,
}

impl Pixel {
    fn is_warm(self) -> bool {
        self.red > self.blue + 10
    }

    fn is_cool(self) -> bool {
        self.blue > self.red + 10
    }

    fn is_accent(self) -> bool {
        self.green > self.red.max(self.blue) + 150
    }

    /// Rises wherever some accent is mixed in.
    fn greenness(self) -> i32 {
        2 * self.green - self.red - self.blue
    }
}

struct Screen {
    visualizer: Visualizer,
    canvas: HtmlCanvasElement,
    density: f64,
}

impl Screen {
    fn new(grid: &str, density: f64) -> Self {
        let mut visualizer = Visualizer::new();
        visualizer.set_look(&COLORS, true);
        visualizer.resize(600.0, 500.0);
        visualizer.open(&js(grid)).unwrap();
        while visualizer.work() {}
        let canvas = js("document.createElement('canvas')").unchecked_into();
        let mut screen = Self { visualizer, canvas, density };
        screen.show(0);
        screen
    }

    fn show(&mut self, step: usize) {
        self.visualizer.seek(step);
        self.visualizer.paint_board(&self.canvas, 0, self.density).unwrap();
    }

    /// The pixels of a room's tile, and of the two pixels around it.
    fn room(&mut self, row: isize, col: isize) -> Vec<Pixel> {
        self.visualizer.moveCursor(isize::MIN, isize::MIN, false);
        self.visualizer.moveCursor(row, col, false);
        let rect = &json(&self.visualizer.view())["cursor"]["rect"];
        self.visualizer.setFocused(false);
        let [x, y, width, height] = [("x", -2.0), ("y", -2.0), ("width", 4.0), ("height", 4.0)]
            .map(|(name, more)| ((rect[name].as_f64().unwrap() + more) * self.density).round());
        let context: CanvasRenderingContext2d =
            self.canvas.get_context("2d").unwrap().unwrap().unchecked_into();
        let pixel = |bytes: &[u8]| {
            assert_eq!(bytes[3], 255, "the board is opaque");
            Pixel { red: bytes[0].into(), green: bytes[1].into(), blue: bytes[2].into() }
        };
        context.get_image_data(x, y, width, height).unwrap().data().chunks(4).map(pixel).collect()
    }

    /// The share of a room's pixels that pass a test.
    fn share(&mut self, row: isize, col: isize, test: fn(Pixel) -> bool) -> f64 {
        let pixels = self.room(row, col);
        pixels.iter().filter(|&&pixel| test(pixel)).count() as f64 / pixels.len() as f64
    }
}

fn classic_rooms() -> impl Iterator<Item = (isize, isize)> {
    (0..9).map(|index| (index / 3, index % 3))
}

#[wasm_bindgen_test]
fn a_demon_is_warm_and_an_orb_is_cool() {
    let mut screen = Screen::new(CLASSIC, 1.0);
    for (row, col) in classic_rooms() {
        let is_orb = [(0, 2), (1, 2), (2, 0), (2, 1)].contains(&(row, col));
        let hue = if is_orb { Pixel::is_cool } else { Pixel::is_warm };
        assert!(screen.share(row, col, hue) > 0.6, "({row}, {col})");
    }
}

#[wasm_bindgen_test]
fn the_room_being_written_alone_has_a_ring_of_accent() {
    let mut screen = Screen::new(CLASSIC, 1.0);
    for (step, written) in [(1, (2, 2)), (5, (1, 1)), (9, (0, 0))] {
        screen.show(step);
        for (row, col) in classic_rooms() {
            // The top and the bottom of the tile, clear of the number in the middle.
            let pixels = screen.room(row, col);
            let band = pixels.len() / 20;
            for edge in [&pixels[..band], &pixels[pixels.len() - band..]] {
                let accented = edge.iter().filter(|pixel| pixel.is_accent()).count();
                assert_eq!(accented > 50, (row, col) == written, "step {step}, ({row}, {col})");
            }
        }
    }
}

#[wasm_bindgen_test]
fn the_ribbon_lies_on_the_route_and_not_off_it() {
    let mut screen = Screen::new(CLASSIC, 1.0);
    let bare: Vec<_> = classic_rooms().map(|(row, col)| screen.room(row, col)).collect();
    // The knight has just entered, so the rest of the route has only the ribbon.
    screen.show(10);
    for ((row, col), bare) in classic_rooms().zip(bare).skip(1) {
        let pixels = screen.room(row, col).into_iter().zip(&bare);
        let tinted = pixels.filter(|(now, was)| now.greenness() > was.greenness().max(0) + 10);
        let share = tinted.count() as f64 / bare.len() as f64;
        let on_route = row == 0 || col == 2;
        assert!(if on_route { share > 0.08 } else { share < 0.01 }, "({row}, {col}): {share}");
    }
}

#[wasm_bindgen_test]
fn a_density_of_two_doubles_the_canvas_and_the_picture() {
    let (single, mut double) = (Screen::new(CLASSIC, 1.0), Screen::new(CLASSIC, 2.0));
    assert_eq!((single.canvas.width(), single.canvas.height()), (600, 500));
    assert_eq!((double.canvas.width(), double.canvas.height()), (1200, 1000));
    assert!(double.share(2, 2, Pixel::is_warm) > 0.6 && double.share(2, 1, Pixel::is_cool) > 0.6);
}

#[wasm_bindgen_test]
fn a_repaint_leaves_nothing_of_the_step_before() {
    let mut screen = Screen::new(CLASSIC, 1.0);
    screen.show(12);
    assert!(screen.share(0, 1, Pixel::is_accent) > 0.0);
    screen.show(0);
    assert!(screen.room(0, 1).into_iter().all(|pixel| !pixel.is_accent()));
}

#[wasm_bindgen_test]
fn a_large_grid_is_a_heat_map_of_its_rooms_and_then_of_its_needs() {
    // Orbs on the left and demons on the right.
    let grid = "Array(200).fill(Array.from({ length: 200 }, (_, col) => (col < 100 ? 9 : -9)))";
    let mut screen = Screen::new(grid, 1.0);
    assert!(screen.share(100, 50, Pixel::is_cool) > 0.99);
    assert!(screen.share(100, 150, Pixel::is_warm) > 0.99);
    let unfilled = [screen.room(50, 105), screen.room(150, 105)];

    screen.show(20_000);
    assert_eq!(screen.room(50, 105), unfilled[0]);
    assert_ne!(screen.room(150, 105), unfilled[1]);

    // He needs the most where all the demons are ahead, less near the princess, and 1 among orbs.
    screen.show(40_000);
    assert!(screen.share(20, 105, Pixel::is_warm) > 0.99);
    assert!(screen.share(20, 20, Pixel::is_cool) > 0.99);
    assert!(screen.room(195, 195)[0].blue > screen.room(20, 105)[0].blue + 50);
}
