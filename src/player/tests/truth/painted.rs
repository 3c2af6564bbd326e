//! What is painted is true, on a phone as on a wide screen. These tests read the shapes of a scene
//! as a person reads the board: by what is written inside each room.

use super::super::{CLASSIC, Player, open, rows};
use super::cases;
use crate::grid::Pos;
use crate::scene::{Layout, Point, Rect, Scene, Shape, Text};
use crate::trace::{Cell, Ending, Value};

pub(super) const WIDE: (f64, f64) = (820.0, 620.0);
pub(super) const PHONE: (f64, f64) = (351.0, 351.0);

pub(super) fn texts(scene: &Scene) -> impl Iterator<Item = &Text> {
    scene.shapes.iter().filter_map(|shape| match shape {
        Shape::Text(text) if text.color.0[3] > 0 => Some(text),
        _ => None,
    })
}

/// About the middle of a centred text.
pub(super) fn middle(text: &Text) -> Point {
    text.at.shifted(0.0, -0.36 * text.size)
}

/// What is written in the middle of a room.
pub(super) fn large_number(scene: &Scene, tile: Rect) -> Option<&str> {
    let centre = Rect::around(tile.at(0.5, 0.56), 2.0, 0.2 * tile.height);
    let inside = texts(scene).filter(|text| text.bold && centre.contains(middle(text)));
    inside.last().map(|text| &*text.words)
}

/// Whether a text is this value, in full or rounded to fit.
pub(super) fn spells(text: &str, value: Value) -> bool {
    let rounded = text.parse::<f64>().ok().filter(|_| text.contains('e')).zip(value.real());
    text == value.text() || rounded.is_some_and(|(shown, real)| (shown / real - 1.0).abs() < 0.5)
}

/// Every run of the dungeon on a sample of grids, and every other problem with its mistake.
pub(super) fn players() -> impl Iterator<Item = (Player, String)> {
    let dungeons = cases().step_by(7).map(|case| (case.player, case.name));
    let views = crate::problems::ALL.iter().flat_map(|problem| {
        ["watch", "compare"].map(|mode| format!("problem={}&mode={mode}", problem.id))
    });
    let own = ["slip=0.2&start=7", "potions=1", "potions=2", "algorithm=wrong-order"];
    let others = views.chain(own.map(str::to_owned)).map(|view| (open(CLASSIC, &view), view));
    dungeons.chain(others)
}

impl Player {
    /// Where a cell is drawn. Of several layers, the one whose title names it is taken.
    pub(super) fn tile_of(&self, pane: usize, scene: &Scene, cell: Cell) -> Option<Rect> {
        let story = &self.solver.playback().unwrap().stories[pane];
        let size = story.table_floor.as_ref().unwrap_or(&story.floor).rooms.size();
        let parts = self.camera.viewport.parts(self.dungeon().size());
        let mut layouts = parts.iter().map(|(part, corner)| part.layout(size).at(*corner));
        let layout = match story.run.layer(cell.layer) {
            Some(layer) => {
                let title = texts(scene).find(|text| text.words == layer.name).unwrap().at;
                layouts.find(|layout: &Layout| {
                    layout.area.grown(45.0).contains(title) && {
                        title.y < layout.centre(Pos::START).y
                    }
                })
            }
            None => layouts.next_back(),
        };
        layout.filter(|layout| !layout.is_heat_map()).map(|layout| layout.tile(cell.at))
    }
}

#[test]
fn each_cell_that_is_outlined_as_read_shows_the_value_that_was_read() {
    let mut checked = 0;
    for (mut player, name) in players() {
        let pane = player.view().panes.len() - 1;
        for (predict, (width, height)) in [(None, WIDE), (None, PHONE), (Some(""), PHONE)] {
            player.choose("predict", predict).unwrap();
            player.finish();
            player.camera.resize(width, height);
            player.at_every_step(|player| {
                let (scene, step) = (player.board(pane), player.state(pane).step);
                for read in step.reads.iter().filter(|_| step.fork.is_none()) {
                    let Some(cell) = read.cell().filter(|&cell| Some(cell) != step.cell) else {
                        continue;
                    };
                    let tile = player.tile_of(pane, &scene, cell).unwrap();
                    let shown = large_number(&scene, tile).unwrap_or("nothing");
                    let context = format!("{name}, step {}, {width} wide", player.step());
                    assert!(spells(shown, read.value), "{context}: {shown} at {}", cell.at);
                    checked += 1;
                }
            });
        }
    }
    assert!(checked > 10_000, "{checked}");
}

#[test]
fn the_large_number_is_the_tables_value_while_he_walks() {
    for (mut player, name) in players().filter(|(_, name)| name.starts_with('[')) {
        player.camera.resize(WIDE.0, WIDE.1);
        player.at_every_step(|player| {
            let (scene, state) = (player.board(0), player.state(0));
            let layer = state.table.layer_at(state.done);
            for at in player.dungeon().size().positions().filter(|_| state.journey.is_some()) {
                let tile = player.tile_of(0, &scene, Cell { layer, at }).unwrap();
                let held = state.table.value(at, state.done);
                let held = held.filter(|_| !player.dungeon().room(at).is_wall()).map(Value::text);
                assert_eq!(large_number(&scene, tile), held.as_deref(), "{name}, {at}");
            }
        });
    }
}

/// What is written at the door between two points.
fn written_at(scene: &Scene, door: Point) -> Vec<&str> {
    let near = Rect::around(door, 100.0, 16.0);
    texts(scene).filter(|text| near.contains(middle(text))).map(|text| &*text.words).collect()
}

#[test]
fn each_door_keeps_the_health_that_he_had_there() {
    let mut dice = crate::grid::Dice::new(21);
    let grids = std::iter::repeat_with(|| super::small_grid(&mut dice)).take(60);
    for grid in grids.chain([CLASSIC.to_owned()]) {
        let mut player = open(&grid, "");
        player.camera.resize(WIDE.0, WIDE.1);
        let (layout, rooms) = (player.camera.layout(), rows(&grid));
        for chapter in player.view().chapters.iter().skip(1) {
            player.seek(chapter.start + chapter.len);
            let (scene, state) = (player.board(0), player.state(0));
            let Some((journey, _)) = state.journey else { continue };
            let mut health = journey.start;
            let mut from = layout.centre(Pos::START).shifted(-layout.side(), 0.0);
            for stop in &journey.stops {
                let to = layout.centre(stop.at);
                let door = from.towards(to, 0.5);
                assert_eq!(written_at(&scene, door), [health.to_string()], "{grid}, {}", stop.at);
                health += i64::from(rooms[stop.at.row][stop.at.col].unwrap());
                from = to;
            }
            assert_eq!(journey.ending == Ending::Arrives, health >= 1, "{grid}");
            let last = Value::Number(health).text();
            assert_eq!(texts(&scene).last().unwrap().words, last, "{grid}");
        }
    }
}

#[test]
fn no_text_crosses_another_once_a_step_has_settled() {
    let bounds = |text: &Text| {
        let width = 0.56 * text.size * text.words.chars().count() as f64;
        let left = text.at.x - width * [0.0, 0.5, 1.0][text.align as usize];
        Rect::new(left, text.at.y - 0.7 * text.size, width, 0.7 * text.size)
    };
    let is_number = |text: &&Text| !text.words.contains(char::is_alphabetic);
    for (mut player, name) in players().filter(|(_, name)| name.starts_with('[')) {
        player.camera.resize(WIDE.0, WIDE.1);
        player.at_every_step(|player| {
            let scene = player.board(0);
            let all: Vec<_> = texts(&scene).filter(is_number).collect();
            for (index, first) in all.iter().enumerate() {
                for second in &all[..index] {
                    let (a, b) = (bounds(first), bounds(second));
                    let apart = a.x >= b.x + b.width
                        || b.x >= a.x + a.width
                        || a.y >= b.y + b.height
                        || b.y >= a.y + a.height;
                    assert!(apart, "{name}, step {}: {first:?} {second:?}", player.step());
                }
            }
        });
    }
}

#[test]
fn a_click_on_either_layer_finds_its_room() {
    let mut player = open(CLASSIC, "potions=1");
    player.camera.resize(WIDE.0, WIDE.1);
    player.seek(12);
    let (scene, at) = (player.board(0), Pos::new(1, 2));
    let [first, second] =
        [0, 1].map(|layer| player.tile_of(0, &scene, Cell { layer, at }).unwrap());
    assert_ne!(first, second);
    assert_eq!([first, second].map(|tile| player.camera.room_at(tile.centre())), [Some(at); 2]);
}
