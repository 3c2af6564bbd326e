//! The dungeons of a set. Keys may be printed long after their sheets, so what a seed gives must
//! never change.

use std::rc::Rc;

use super::{Question, Solved, refusal};
use crate::error::Result;
use crate::grid::{Dice, Dungeon, Room, Size};
use crate::problems::dungeon::{Need, Rules, Setup};
use crate::work::Pace;

/// For one sheet. Only a very low health limit uses them up.
const MOST_TRIES: usize = 20_000;
const WALL_CHANCE: f64 = 0.15;

pub(super) struct Generator {
    dice: Dice,
    size: Size,
    has_walls: bool,
    used: Vec<Rc<Dungeon>>,
}

impl Generator {
    pub fn new(seed: u32, size: Size, has_walls: bool) -> Self {
        Self { dice: Dice::new(seed.into()), size, has_walls, used: Vec::new() }
    }

    /// A new dungeon that suits the question.
    pub async fn next(&mut self, rules: Rules, question: Question, pace: &Pace) -> Result<Solved> {
        for _ in 0..MOST_TRIES {
            // Setting up a solver costs as much as some rooms do.
            pace.spend(200).await;
            let Some(dungeon) = self.roll().map(Rc::new) else { continue };
            if let Some(solved) = Solved::find(Setup { dungeon, rules }, question, pace).await?
                && is_instructive(&solved)
                && !self.used.contains(&solved.setup.dungeon)
            {
                self.used.push(Rc::clone(&solved.setup.dungeon));
                return Ok(solved);
            }
        }
        Err(refusal("too few dungeons of this size can be solved. Raise the health limit"))
    }

    /// `None` if it should have walls and happens to have none.
    fn roll(&mut self) -> Option<Dungeon> {
        let mut dungeon = self.dice.dungeon(self.size, -9, 7);
        if self.has_walls {
            for index in 1..self.size.count() - 1 {
                if self.dice.happens(WALL_CHANCE) {
                    dungeon.set(self.size.pos(index), Room::WALL);
                }
            }
        }
        (dungeon.rooms().cells().contains(&Room::WALL) == self.has_walls).then_some(dungeon)
    }
}

/// There is a route, 1 is not enough for it, and some room's need is at the lower bound of 1.
fn is_instructive(Solved { truth, .. }: &Solved) -> bool {
    truth.answer() > Some(1) && truth.needs.cells().contains(&Need::ALIVE)
}
