//! The lesson's central example: two routes meet, and the last room decides which is better.

use std::cmp::Ordering;
use std::rc::Rc;

use serde::Serialize;

use crate::grid::{Dungeon, Pos, Room, Size};
use crate::problems::dungeon::solve::Route;
use crate::problems::dungeon::{Rules, Setup};
use crate::trace::{Floor, Fork, TrailKind};

const SIZE: Size = Size { rows: 3, cols: 3 };
const ROOMS_BEFORE_LAST: [i64; 8] = [1, -3, 3, 0, -2, 0, -3, -3];
/// Routes A and B, as far as the room where they meet.
const ROUTES: [[(usize, usize); 4]; 2] =
    [[(0, 0), (1, 0), (1, 1), (1, 2)], [(0, 0), (0, 1), (0, 2), (1, 2)]];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum BetterRoute {
    A,
    B,
    Neither,
}

/// Each pair has route A's number, and then route B's.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct RouteComparison {
    /// The minimum starting health that reaches the room where they meet.
    pub start: [i64; 2],
    /// The health in that room, after that start.
    pub health: [i64; 2],
    /// The minimum starting health that also survives the last room.
    pub finish: [i64; 2],
    pub better: BetterRoute,
}

pub(crate) struct TwoRoutes(Setup);

impl TwoRoutes {
    pub fn new(last_room: i64) -> Result<Self, String> {
        let values = ROOMS_BEFORE_LAST.into_iter().chain([last_room]);
        let dungeon = Dungeon::new(SIZE, values.map(Room::open).collect::<Result<_, _>>()?);
        Ok(Self(Setup { dungeon: Rc::new(dungeon), rules: Rules::default() }))
    }

    pub fn floor(&self) -> Floor {
        self.0.floor(false)
    }

    /// Neither route is marked as the loser, and the page writes their names.
    pub fn fork(&self) -> Fork {
        let mut fork = self.0.fork(routes(), vec![SIZE.last()]);
        for (route, kind) in fork.routes.iter_mut().zip([TrailKind::Current, TrailKind::Best]) {
            (route.1, route.2) = (kind, String::new());
        }
        fork
    }

    pub fn compare(&self) -> RouteComparison {
        let journeys = self.fork().routes.map(|route| route.0);
        let finish = routes().map(|mut route| {
            route.push(SIZE.last());
            route.need(&self.0.dungeon, self.0.rules).health().expect("there are no walls")
        });
        RouteComparison {
            start: journeys.each_ref().map(|it| it.start),
            health: journeys.each_ref().map(|it| it.amount(it.stops.len())),
            finish,
            better: match finish[0].cmp(&finish[1]) {
                Ordering::Less => BetterRoute::A,
                Ordering::Equal => BetterRoute::Neither,
                Ordering::Greater => BetterRoute::B,
            },
        }
    }
}

fn routes() -> [Route; 2] {
    ROUTES.map(|rooms| rooms.into_iter().map(|(row, col)| Pos::new(row, col)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Tries each start in turn.
    fn minimum_start(rooms: &[i64]) -> i64 {
        let walk =
            |start| rooms.iter().try_fold(start, |it, room| Some(it + room).filter(|&it| it > 0));
        (1..100).find(|&start| walk(start).is_some()).unwrap()
    }

    #[test]
    fn each_route_needs_what_walking_it_shows() {
        for last in -9..=3 {
            let found = TwoRoutes::new(last).unwrap().compare();
            let walks = [[1, 0, -2, 0, last], [1, -3, 3, 0, last]];
            assert_eq!(found.finish, walks.map(|rooms| minimum_start(&rooms)));
            assert_eq!((found.start, found.health), ([2, 3], [1, 4]));
        }
    }

    #[test]
    fn the_last_room_decides_which_route_is_better() {
        let better = [0, -1, -2].map(|last| TwoRoutes::new(last).unwrap().compare().better);
        assert_eq!(better, [BetterRoute::A, BetterRoute::Neither, BetterRoute::B]);
    }
}
