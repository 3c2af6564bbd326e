//! The slippery floor: a Markov decision process over (room, health).
//!
//! A room's chance is a staircase in health, so only its steps are kept. The work then follows
//! the number of healths that matter, and not the size of the values.

use super::iteration::is_backward;
pub(crate) use super::staircase::Band;
use super::staircase::Staircase;
use crate::error::{Error, Result};
use crate::grid::{Dice, Direction, Dungeon, Grid, Pos};
use crate::problems::dungeon::{Moves, Rules};
use crate::work::Pace;

const MOST_WORK: usize = 12_000_000;
/// More work than this is first tried without keeping its results.
const WORK_KEPT_AT_FIRST: usize = 500_000;
/// A smaller relative gain is rounding noise.
const NOISE: f64 = 1e-12;

/// A floor and the rules on it, checked to go together.
#[derive(Clone, Copy)]
pub(crate) struct SlipperyFloor {
    pub rules: Rules,
    pub slip: f64,
}

impl SlipperyFloor {
    pub fn new(rules: Rules, slip: f64) -> Result<Self> {
        if !(0.0..=1.0).contains(&slip) {
            return Err(Error::option("slip", "must be a chance from 0 to 1"));
        }
        if rules.moves == Moves::FourWay && rules.cap.is_none() {
            let cause = "four-way moves on a slippery floor need a health limit (cap), or his health has no bound";
            return Err(Error::option("slip", cause));
        }
        Ok(Self { rules, slip })
    }

    /// The chance that he leaves by the door he aims at, and by each other one of the `exits`.
    pub fn odds(self, exits: usize) -> (f64, f64) {
        if exits < 2 { (1.0, 0.0) } else { (1.0 - self.slip, self.slip / (exits - 1) as f64) }
    }
}

pub(crate) struct Policy {
    pub floor: SlipperyFloor,
    bands: Grid<Staircase>,
    len: usize,
}

/// One walk, as the dice decided it.
pub(crate) struct Trial {
    pub rooms: Vec<Pos>,
    pub slips: usize,
    pub arrives: bool,
}

/// Whether `work` over `done` rooms is past the limit, or is a fair sample that puts one sweep of
/// all the `rooms` at twice the limit. That spares a hopeless dungeon most of the wait.
fn is_too_much(work: usize, done: usize, rooms: usize) -> bool {
    let foreseen = work as u64 * rooms as u64 / done as u64;
    work > MOST_WORK || (work > MOST_WORK / 24 && foreseen > 2 * MOST_WORK as u64)
}

impl Policy {
    /// Sweeps up from chance 0 until nothing improves. `swept` sees the policy after each sweep.
    ///
    /// A dungeon that takes much memory is first tried without keeping what is not needed again,
    /// so that one past the limit is refused in little memory.
    pub async fn find(
        dungeon: &Dungeon,
        floor: SlipperyFloor,
        pace: &Pace,
        swept: &mut dyn FnMut(usize, &Self),
    ) -> Result<Self> {
        match Self::sweep(dungeon, floor, Some(WORK_KEPT_AT_FIRST), pace, swept).await? {
            (policy, true) => Ok(policy),
            (trial, false) => {
                drop(trial);
                Ok(Self::sweep(dungeon, floor, None, pace, swept).await?.0)
            }
        }
    }

    /// Past `keeps_up_to` of work it only tries. Also says whether the policy is whole. Right-down
    /// moves have no cycles, so there the first sweep is the last.
    async fn sweep(
        dungeon: &Dungeon,
        floor: SlipperyFloor,
        keeps_up_to: Option<usize>,
        pace: &Pace,
        swept: &mut dyn FnMut(usize, &Self),
    ) -> Result<(Self, bool)> {
        let size = dungeon.size();
        let mut policy = Self { floor, bands: Grid::filled(size, Staircase::default()), len: 0 };
        let is_kept = |work| keeps_up_to.is_none_or(|most| work <= most);
        let mut work = 0;
        for sweep in 0.. {
            let backward = is_backward(Moves::FourWay, sweep);
            let mut improved = false;
            for turn in 0..size.count() {
                let at = size.pos(if backward { size.count() - 1 - turn } else { turn });
                let bands = policy.improve(dungeon, at, MOST_WORK - work);
                improved |= bands != policy.bands[at];
                work += 2 + bands.len();
                // With cycles, another sweep must go over all that is held, and find no change.
                let repeats = improved && floor.rules.moves == Moves::FourWay;
                if is_too_much(work, sweep * size.count() + turn + 1, size.count())
                    || (repeats && work + policy.len > MOST_WORK)
                {
                    return Err(Error::TooMuchWork(
                        "The slippery floor updates each room for each health that matters, and \
                         this dungeon would pass the limit of 12,000,000 such updates. Try a smaller \
                         grid, smaller values or a lower health limit."
                            .to_owned(),
                    ));
                }
                pace.report(work, MOST_WORK);
                pace.spend(3 * (2 + bands.len())).await;
                policy.len = policy.len + bands.len() - policy.bands[at].len();
                policy.bands[at] = bands;
                if !is_kept(work) && floor.rules.moves == Moves::RightDown {
                    policy.forget_behind(at);
                }
            }
            if is_kept(work) {
                swept(sweep, &policy);
            }
            if !improved || floor.rules.moves == Moves::RightDown {
                break;
            }
        }
        Ok((policy, is_kept(work)))
    }

    /// Under right-down moves, drops the rooms whose last reader was `at`.
    fn forget_behind(&mut self, at: Pos) {
        let doors =
            if at.row == 0 { &[Direction::Down, Direction::Right][..] } else { &[Direction::Down] };
        for to in doors
            .iter()
            .filter_map(|&door| self.bands.size().neighbour(at, door))
            .collect::<Vec<_>>()
        {
            self.bands[to] = Staircase::default();
        }
    }

    /// The Bellman update of one room, at each health where anything it reads steps up. It stops
    /// at `most_bands`.
    fn improve(&self, dungeon: &Dungeon, at: Pos, most_bands: usize) -> Staircase {
        let rules = self.floor.rules;
        let Some(gain) = dungeon.room(at).gain() else { return Staircase::default() };
        let most = rules.hold(i64::MAX - 1);
        let mut health = (1 - gain).max(1);
        let mut bands = Staircase::default();
        if at == dungeon.princess() {
            if health <= most {
                bands.push(Band { health, chance: 1.0, aim: None });
            }
            return bands;
        }
        let exits = dungeon.exits(at, rules.moves);
        let mut doors: Vec<_> = exits.map(|(aim, to)| (aim, self.bands[to].climb())).collect();
        let (meant, astray) = self.floor.odds(doors.len());
        let mut before = self.bands[at].climb();
        let mut last = Band::default();
        while health <= most && bands.len() < most_bands {
            let mut next = before.rise_to(health).unwrap_or(i64::MAX);
            let leaving = (health + gain).min(most);
            for (_, door) in &mut doors {
                if let Some(step) = door.rise_to(leaving) {
                    next = next.min(step - gain);
                }
            }
            // The aim changes only for a real gain. On a tie he might otherwise aim to and fro
            // between two safe rooms, and never arrive.
            let mut best = before.reached;
            for &(aim, _) in &doors {
                let mut chance = 0.0;
                for (way, door) in &doors {
                    chance += if *way == aim { meant } else { astray } * door.reached.chance;
                }
                if chance.min(1.0) > best.chance * (1.0 + NOISE) {
                    (best.chance, best.aim) = (chance.min(1.0), Some(aim));
                }
            }
            if (best.chance, best.aim) != (last.chance, last.aim) {
                last = Band { health, ..best };
                bands.push(last);
            }
            health = next;
        }
        bands.finish()
    }

    /// The number of bands held.
    pub fn len(&self) -> usize {
        self.len
    }

    /// His prospects on entering a room with this health.
    pub fn band(&self, at: Pos, health: i64) -> Band {
        self.bands[at].at(health)
    }

    /// Each starting health at which his chance rises, with that chance.
    pub fn curve(&self) -> Vec<Band> {
        let mut curve = self.bands[Pos::START].bands();
        curve.dedup_by(|next, kept| next.chance <= kept.chance * (1.0 + 1e3 * NOISE));
        curve
    }

    /// Walks by the policy from `health`, slipping as the seed decides.
    pub fn trial(&self, dungeon: &Dungeon, mut health: i64, seed: u64) -> Trial {
        let SlipperyFloor { rules, slip } = self.floor;
        let mut dice = Dice::new(seed);
        let mut trial = Trial { rooms: Vec::new(), slips: 0, arrives: false };
        let mut at = Pos::START;
        loop {
            trial.rooms.push(at);
            let aim = self.band(at, health).aim;
            health = dungeon.room(at).gain().map_or(0, |gain| rules.hold(health + gain));
            trial.arrives = health >= 1 && at == dungeon.princess();
            let mut exits: Vec<_> = dungeon.exits(at, rules.moves).collect();
            // With no hope left he plods on to his end, unless that could be an endless wander.
            let gives_up = aim.is_none() && rules.moves == Moves::FourWay;
            if health < 1 || trial.arrives || exits.is_empty() || gives_up {
                return trial;
            }
            at = exits.remove(exits.iter().position(|exit| Some(exit.0) == aim).unwrap_or(0)).1;
            if !exits.is_empty() && dice.happens(slip) {
                trial.slips += 1;
                at = exits[dice.index(exits.len())].1;
            }
        }
    }
}
