//! What a learner has done, and its saved form. `docs/formats.md` describes that; it is a promise.

use serde::Serialize;

use super::{Action, Exercise};
use crate::grid::Pos;
use crate::problems::dungeon::{Dungeon, Need};

const VERSION: &str = "p1";
/// How many grids are remembered as already tried.
const MOST_SEEN: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Attempt {
    /// The fingerprint of what is being attempted.
    subject: u32,
    pub scored: bool,
    pub actions: Vec<Action>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Tally {
    earned: u32,
    asked: u32,
    finished: bool,
    attempt: Attempt,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    tallies: [Tally; 3],
    seen: Vec<u32>,
}

/// The detail of the element's `score` event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Score {
    /// The exercise on screen.
    pub exercise: Exercise,
    /// Its questions answered rightly at the first try.
    pub earned: u32,
    /// Its questions answered or revealed.
    pub asked: u32,
    /// The mean share earned in the three exercises, from 0 to 100.
    pub percent: u32,
    /// Whether each exercise has been taken to its end.
    pub complete: bool,
}

/// FNV-1a of a name and a grid.
pub(super) fn fingerprint(name: &str, dungeon: Option<&Dungeon>) -> u32 {
    let grid = dungeon.into_iter().flat_map(|dungeon| {
        let rooms = dungeon.rooms().cells().iter().map(|room| room.value().unwrap_or(i32::MIN));
        std::iter::once(dungeon.cols() as i32).chain(rooms).flat_map(i32::to_le_bytes)
    });
    let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    name.bytes().chain(grid).fold(0x811c_9dc5, mix)
}

impl Progress {
    pub fn summary(&self, exercise: Exercise) -> Score {
        let Tally { earned, asked, .. } = self.tallies[exercise as usize];
        let share = |tally: &Tally| f64::from(tally.earned) / f64::from(tally.asked.max(1));
        let percent = (self.tallies.iter().map(share).sum::<f64>() * 100.0 / 3.0).round() as u32;
        let complete = self.tallies.iter().all(|tally| tally.finished);
        Score { exercise, earned, asked, percent, complete }
    }

    /// The attempt under way on `subject`, or a new one.
    pub(super) fn attempt(&self, exercise: Exercise, subject: u32) -> Attempt {
        let kept =
            Some(&self.tallies[exercise as usize].attempt).filter(|it| it.subject == subject);
        let new = || Attempt { subject, scored: !self.has_seen(subject), actions: Vec::new() };
        kept.cloned().unwrap_or_else(new)
    }

    pub(super) fn keep(&mut self, exercise: Exercise, attempt: Attempt) {
        self.tallies[exercise as usize].attempt = attempt;
    }

    /// Drops the attempt under way, so that the next starts afresh.
    pub fn restart(&mut self, exercise: Exercise) {
        self.keep(exercise, Attempt::default());
    }

    /// Takes the attempt under way back to its start. Once begun, it no longer scores.
    pub fn start_over(&mut self, exercise: Exercise) {
        let attempt = &mut self.tallies[exercise as usize].attempt;
        // In Break it, the first action is not the learner's.
        attempt.scored &= attempt.actions.len() <= usize::from(exercise == Exercise::Break);
        attempt.actions.clear();
    }

    pub(super) fn score(&mut self, exercise: Exercise, earned: bool) {
        let tally = &mut self.tallies[exercise as usize];
        tally.asked = tally.asked.saturating_add(1);
        tally.earned = tally.earned.saturating_add(earned.into());
    }

    pub(super) fn finish(&mut self, exercise: Exercise) {
        self.tallies[exercise as usize].finished = true;
    }

    pub(super) fn has_seen(&self, grid: u32) -> bool {
        self.seen.contains(&grid)
    }

    pub(super) fn see(&mut self, grid: u32) {
        if !self.has_seen(grid) {
            self.seen.push(grid);
            self.seen.drain(..self.seen.len().saturating_sub(MOST_SEEN));
        }
    }

    /// The saved form. If that is longer than `room`, attempts under way are left out, longest
    /// first; the scores always stay, and take under 1,000 characters.
    pub fn save(&self, room: usize) -> String {
        let tally = |Tally { earned, asked, finished, attempt }: &Tally| {
            let Attempt { subject, scored, actions } = attempt;
            let (finished, scored) = (u8::from(*finished), u8::from(*scored));
            let actions: Vec<_> = actions.iter().map(|&action| write_action(action)).collect();
            format!("{earned},{asked},{finished},{subject},{scored},{}", actions.join(" "))
        };
        let seen: Vec<_> = self.seen.iter().map(u32::to_string).collect();
        let tallies: Vec<_> = self.tallies.iter().map(tally).collect();
        let text = format!("{VERSION};{};{}", tallies.join(";"), seen.join(" "));
        let actions = |&exercise: &Exercise| self.tallies[exercise as usize].attempt.actions.len();
        match Exercise::ALL.into_iter().max_by_key(actions) {
            Some(longest) if text.len() > room && actions(&longest) > 0 => {
                let mut shorter = self.clone();
                shorter.restart(longest);
                shorter.save(room)
            }
            _ => text,
        }
    }

    /// `None` if the text is damaged, or of a later version.
    pub fn load(text: &str) -> Option<Self> {
        let tally = |text: &str| {
            let mut fields = text.split(',');
            let mut number = || fields.next()?.parse::<u32>().ok();
            let (earned, asked, finished) = (number()?, number()?, number()? == 1);
            let (subject, scored) = (number()?, number()? == 1);
            let actions =
                fields.next()?.split_terminator(' ').map(read_action).collect::<Option<_>>()?;
            let attempt = Attempt { subject, scored, actions };
            (earned <= asked).then_some(Tally { earned, asked, finished, attempt })
        };
        let [VERSION, knight, fill, breaking, seen] = text.split(';').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let seen =
            seen.split_terminator(' ').map(|grid| grid.parse().ok()).collect::<Option<_>>()?;
        Some(Self { tallies: [tally(knight)?, tally(fill)?, tally(breaking)?], seen })
    }
}

fn write_action(action: Action) -> String {
    match action {
        Action::Pick(at) => format!("p{}.{}", at.row, at.col),
        Action::Enter(need) => need.health().map_or("i".to_owned(), |health| format!("e{health}")),
        Action::Hint => "h".to_owned(),
        Action::Reveal => "r".to_owned(),
        Action::Claim(broken) => format!("c{}", u8::from(broken)),
        Action::Outset { grid, broken } => format!("o{grid}.{}", u8::from(broken)),
    }
}

fn read_action(text: &str) -> Option<Action> {
    Some(match text.split_at_checked(1)? {
        ("p", at) => {
            let (row, col) = at.split_once('.')?;
            Action::Pick(Pos::new(row.parse().ok()?, col.parse().ok()?))
        }
        ("e", health) => Action::Enter(Need::of(health.parse().ok()?)),
        ("i", "") => Action::Enter(Need::INFINITE),
        ("h", "") => Action::Hint,
        ("r", "") => Action::Reveal,
        ("c", broken) => Action::Claim(broken == "1"),
        ("o", outset) => {
            let (grid, broken) = outset.split_once('.')?;
            Action::Outset { grid: grid.parse().ok()?, broken: broken == "1" }
        }
        _ => return None,
    })
}
