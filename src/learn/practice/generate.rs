//! Seeded dungeons for the exercises. Homework is saved as a seed, so what a seed gives must never
//! change.

use super::Exercise;
use crate::grid::{Dice, Dungeon, Pos, Room, Size};
use crate::learn::Judged;
use crate::problems::dungeon::algorithms::Algorithm;
use crate::problems::dungeon::solve::{Route, Truth, table};
use crate::problems::dungeon::{Moves, Need, Rules};
use crate::work::{Pace, finish};

pub(crate) fn generate(exercise: Exercise, mistake: &Algorithm, seed: u32) -> Dungeon {
    let mut dice = Dice::new(seed.into());
    finish(async |pace| match exercise {
        Exercise::Break => nearly_broken(mistake, &mut dice, pace).await,
        Exercise::Knight => instructive(Size { rows: 3, cols: 4 }, &mut dice, pace).await,
        Exercise::Fill => instructive(Size { rows: 3, cols: 3 }, &mut dice, pace).await,
    })
}

/// A grid in which some need is raised to 1, and always taking the higher room loses.
async fn instructive(size: Size, dice: &mut Dice, pace: &Pace) -> Dungeon {
    let rules = Rules::default();
    loop {
        let dungeon = dice.dungeon(size, -9, 7);
        let Ok(truth) = Truth::find(&dungeon, rules, pace).await else { continue };
        let clamps =
            |at| table::ahead(&truth.needs, at, Need::INFINITE).health() <= dungeon.room(at).gain();
        let highest =
            |at| dungeon.exits(at, Moves::RightDown).max_by_key(|&(_, to)| dungeon.room(to).gain());
        let greedy = Route::follow(size, Pos::START, |at| Some(highest(at)?.0));
        let tied = |at| {
            let gains: Vec<_> =
                dungeon.exits(at, Moves::RightDown).map(|(_, to)| dungeon.room(to)).collect();
            gains.len() == 2 && gains[0] == gains[1]
        };
        if size.positions().any(clamps)
            && truth.answer() > Some(1)
            && !greedy.rooms().any(tied)
            && greedy.need(&dungeon, rules) > truth.needs[Pos::START]
        {
            return dungeon;
        }
    }
}

/// A grid that the mistake gets right, one edit away from one that it gets wrong.
async fn nearly_broken(mistake: &Algorithm, dice: &mut Dice, pace: &Pace) -> Dungeon {
    let size = Size { rows: 3, cols: 3 };
    loop {
        let mut dungeon = dice.dungeon(size, -5, 5);
        if Judged::new(mistake, dungeon.clone(), pace).await.fails() {
            dungeon.set(size.pos(dice.index(size.count())), Room::clamped(dice.between(-5, 5)));
            if !Judged::new(mistake, dungeon.clone(), pace).await.fails() {
                return dungeon;
            }
        }
    }
}
