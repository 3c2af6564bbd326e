//! A dungeon with its rules, and how it is drawn.

use std::rc::Rc;

use super::solve::four_way::spring;
use super::{Moves, Rules};
use crate::grid::{Direction, Dungeon, Pos};
use crate::trace::{Floor, Hue, Icon, Labels, Look};

/// What an algorithm is given.
#[derive(Clone)]
pub struct Setup {
    pub dungeon: Rc<Dungeon>,
    pub rules: Rules,
}

pub(super) const LOOK: Look = Look {
    noun: "room",
    room: |value| room(value, Icon::Orb),
    labels: Labels::Signed,
    badge: princess,
    wall: Some(Icon::Bricks),
    walker: Some(Icon::Knight),
    ..Look::PLAIN
};

/// With four-way moves, the springs are marked too.
pub(super) fn look(rules: Rules) -> Look {
    match rules.moves {
        Moves::RightDown => LOOK,
        Moves::FourWay => Look { badge: princess_or_spring, ..LOOK },
    }
}

impl Setup {
    /// With `potions`, orbs are drawn as potions.
    pub fn floor(&self, potions: bool) -> Floor {
        let mut look = look(self.rules);
        if potions {
            look.room = |value| room(value, Icon::Potion);
        }
        Floor::new(Rc::clone(&self.dungeon), look)
    }
}

fn room(value: i64, healing: Icon) -> (Hue, Option<Icon>) {
    match value {
        ..0 => (Hue::Harm, Some(Icon::Demon)),
        0 => (Hue::Neutral, None),
        1.. => (Hue::Help, Some(healing)),
    }
}

fn princess(dungeon: &Dungeon, at: Pos) -> Option<Icon> {
    (at == dungeon.princess()).then_some(Icon::Princess)
}

fn princess_or_spring(dungeon: &Dungeon, at: Pos) -> Option<Icon> {
    princess(dungeon, at).or_else(|| spring(dungeon, at).map(|_| Icon::Spring))
}

impl Dungeon {
    #[doc(hidden)]
    pub fn princess(&self) -> Pos {
        self.size().last()
    }

    /// The doors out of `at` that lead to a room and not into a wall, in order of preference.
    #[inline]
    pub(crate) fn exits(&self, at: Pos, moves: Moves) -> impl Iterator<Item = (Direction, Pos)> {
        let mut doors = moves.directions();
        std::iter::from_fn(move || {
            while let [door, rest @ ..] = doors {
                doors = rest;
                if let Some(to) = self.size().neighbour(at, *door)
                    && !self.rooms()[to].is_wall()
                {
                    return Some((*door, to));
                }
            }
            None
        })
    }
}
