//! The player, driven as the page drives it.

mod editing;
mod figures;
mod guess;
mod links;
mod marks;
mod mistakes;
#[path = "../../../tests/native/oracle.rs"]
mod oracle;
mod pictures;
mod practice;
mod predict;
mod problems;
mod random_use;
mod settings;
mod spoilers;
mod spoken;
mod timeline;
mod truth;
mod ways;
mod worksheets;

use super::Player;
use super::pane::PaneView;
use crate::error::Result;
use crate::grid::{Axis, Dice, Dungeon, Room, Size};
use crate::problems::dungeon::Moves;
use crate::problems::dungeon::algorithms::{ALL, Algorithm};
use crate::problems::story::AlgorithmKind;
use crate::scene::Theme;
use oracle::{Rows, World};

const CLASSIC: &str = "[[-2,-3,3],[-5,-10,1],[10,30,-5]]";
const FORWARD_TRAP: &str = "[[1,-3,3],[0,-2,0],[-3,-3,-3]]";

/// Settings written as in a link: `cap=8&border`.
fn pairs(settings: &str) -> impl Iterator<Item = (&str, &str)> {
    settings.split_terminator('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")))
}

/// A player that has solved this grid under these settings.
fn open(grid: &str, settings: &str) -> Player {
    let mut player = Player::new();
    // Each colour is different, so that scenes differ if their colours do.
    player.theme = Theme::new(std::array::from_fn(|index| 0x19_1713 * index as u32));
    player.open_text(Some(grid)).unwrap();
    player.configure(pairs(settings)).unwrap();
    player.finish();
    player
}

fn rows(json: &str) -> Rows {
    serde_json::from_str(json).unwrap()
}

/// A grid of up to 4 × 4, which may have walls.
fn small_grid(dice: &mut Dice) -> String {
    let size = Size { rows: 1 + dice.index(4), cols: 1 + dice.index(4) };
    let (mut dungeon, walls) = (dice.dungeon(size, -7, 6), dice.happens(0.5));
    for at in size.positions().filter(|_| walls && dice.happens(0.15)) {
        dungeon.set(at, Room::WALL);
    }
    serde_json::to_string(&dungeon.to_rows()).unwrap()
}

fn mistakes() -> impl Iterator<Item = &'static Algorithm> {
    ALL.iter().filter(|it| it.kind == AlgorithmKind::Mistake)
}

/// The true answer and a mistake's, under the rules that the mistake is made for.
fn judge(mistake: &Algorithm, dungeon: &Dungeon) -> (Option<i64>, Option<i64>) {
    let rules = mistake.home_rules();
    let world =
        World { rows: dungeon.to_rows(), four_way: rules.moves == Moves::FourWay, cap: None };
    let options = crate::Options::from(rules).with_algorithm(mistake.id).unwrap();
    (world.least_by_relaxing(), crate::solve(dungeon, options).unwrap().health)
}

fn defeats(mistake: &Algorithm, dungeon: &Dungeon) -> bool {
    let (right, got) = judge(mistake, dungeon);
    right != got
}

#[track_caller]
fn assert_refused<T>(result: Result<T>, part: &str) {
    let message = result.err().unwrap_or_else(|| panic!("not refused: {part}")).to_string();
    assert!(message.contains(part), "{message:?} lacks {part:?}");
}

impl Player {
    fn finish(&mut self) {
        while self.work() {}
    }

    fn paste(&mut self, text: &str) -> Result<()> {
        self.editor.read_text(text.into(), 0);
        self.finish();
        self.load_text().map(drop)
    }

    fn step(&self) -> usize {
        self.timeline.step()
    }

    fn step_count(&self) -> usize {
        self.timeline.step_count()
    }

    fn seek_answer(&mut self) {
        self.seek(self.view().chapters[0].len);
    }

    fn undo(&mut self) {
        self.edit(|it| Ok(it.undo(false))).unwrap();
    }

    fn redo(&mut self) {
        self.edit(|it| Ok(it.undo(true))).unwrap();
    }

    fn type_room(&mut self, text: &str) -> Result<()> {
        self.edit(|it| it.type_room(text))
    }

    fn set_wall(&mut self, wall: bool, joined: bool) -> Result<()> {
        self.edit(|it| it.set_wall(wall, joined))
    }

    fn reshape(&mut self, axis: Axis, add: bool, at_cursor: bool) -> Result<()> {
        self.edit(|it| it.reshape(axis, add, at_cursor))
    }

    fn load_random(&mut self, rows: &str, cols: &str, seed: &str) -> Result<()> {
        self.edit(|it| it.load_random(rows, cols, seed))
    }

    fn rows(&self) -> Rows {
        self.dungeon().to_rows()
    }

    fn first_pane(&self) -> PaneView {
        self.view().panes.remove(0)
    }

    fn type_at(&mut self, row: usize, col: usize, text: &str) {
        self.select(row, col);
        self.type_room(text).unwrap();
        self.finish();
    }
}
