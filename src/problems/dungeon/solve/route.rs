//! A route, and what becomes of a knight who walks it.

use crate::grid::{Direction, Dungeon, Pos, Size};
use crate::problems::dungeon::{Need, Rules};
use crate::trace::Ending;

/// One room of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    pub at: Pos,
    /// How often he then steps back to the previous room and returns. Each lap gains health.
    pub laps: i64,
    /// Whether he does not drink the room's potion.
    pub leaves_potion: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route(pub Vec<Leg>);

impl Route {
    /// From `start`, takes each room's `door` until there is none or it leads out of the grid.
    pub fn follow(size: Size, start: Pos, mut door: impl FnMut(Pos) -> Option<Direction>) -> Self {
        std::iter::successors(Some(start), |&at| size.neighbour(at, door(at)?)).collect()
    }

    pub fn reversed(mut self) -> Self {
        self.0.reverse();
        self
    }

    pub fn rooms(&self) -> impl DoubleEndedIterator<Item = Pos> {
        self.0.iter().map(|leg| leg.at)
    }

    /// What he needs if he is bound to this route, and walks no laps.
    pub(crate) fn need(&self, dungeon: &Dungeon, rules: Rules) -> Need {
        self.rooms().rev().fold(Need::ALIVE, |ahead, at| rules.need(dungeon.room(at), ahead))
    }

    /// Adds a room, folding a return trip to the room before into a lap.
    pub fn push(&mut self, at: Pos) {
        if let [.., before, last, back] = &mut self.0[..]
            && (before.at, last.at, back.laps) == (back.at, at, 0)
        {
            last.laps += 1;
            self.0.pop();
        } else {
            self.0.push(Leg { at, laps: 0, leaves_potion: false });
        }
    }
}

impl FromIterator<Pos> for Route {
    fn from_iter<I: IntoIterator<Item = Pos>>(rooms: I) -> Self {
        Self(rooms.into_iter().map(|at| Leg { at, laps: 0, leaves_potion: false }).collect())
    }
}

/// A leg as walked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arrival {
    pub leg: Leg,
    /// His health once the room, and any laps, have acted.
    pub health: i64,
    /// Healing lost to the cap.
    pub lost: i64,
}

/// A route walked with some starting health, as far as he lives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Walk {
    pub start: i64,
    pub route: Route,
    pub stops: Vec<Arrival>,
    pub ending: Ending,
}

impl Walk {
    pub fn new(dungeon: &Dungeon, rules: Rules, route: Route, start: i64) -> Self {
        let mut stops = Vec::<Arrival>::with_capacity(route.0.len());
        let mut health = start;
        for &leg in &route.0 {
            let Some(gain) = dungeon.room(leg.at).gain() else { break };
            let mut uncapped = health + if leg.leaves_potion { 0 } else { gain };
            // A mistake may send him in with less than 1, and no room acts on the dead.
            if health < 1 {
                uncapped = health;
            }
            health = rules.hold(uncapped);
            let leg = Leg { laps: if health < 1 { 0 } else { leg.laps }, ..leg };
            if let (1.., Some(previous)) = (leg.laps, stops.last()) {
                let lap = gain + dungeon.room(previous.leg.at).gain().unwrap_or(0);
                uncapped += leg.laps * lap;
                // Laps end here, so he keeps no more than the cap less this room's damage.
                let paced = health + leg.laps * lap;
                health = rules.hold(paced).min(rules.hold(paced - gain) + gain);
            }
            stops.push(Arrival { leg, health, lost: uncapped - health });
            if health < 1 {
                break;
            }
        }
        let ending = match stops.last() {
            _ if health < 1 => Ending::Dies,
            Some(stop) if stop.leg.at == dungeon.princess() => Ending::Arrives,
            _ => Ending::Stranded,
        };
        Self { start, route, stops, ending }
    }

    /// His health on walking into stop `index`.
    pub fn before(&self, index: usize) -> i64 {
        index.checked_sub(1).map_or(self.start, |previous| self.stops[previous].health)
    }
}
