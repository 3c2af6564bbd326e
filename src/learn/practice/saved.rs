//! Progress as text. `docs/formats.md` describes the forms, and each must always be readable.

use super::homework::Homework;
use super::progress::{ALL_QUESTIONS, ANYONE, Attempt, Attempts, Progress, Tally, fingerprint};
use super::{Action, Exercise};
use crate::grid::{Dungeon, Pos, Room, parse_room};
use crate::problems::dungeon::Need;
use crate::problems::dungeon::algorithms::ALL;

impl Progress {
    /// The saved form. If that is longer than `room`, attempts are left out: homework last, and
    /// otherwise the longest first. The scores always stay, and take under 1,500 characters.
    pub fn save(&self, room: usize) -> String {
        let homework = self.homework.as_ref();
        let homework = homework.map(|it| format!("{} {}", it.seed, write_tallies(it.tallies)));
        let tried = self.tried.iter().map(|&(grid, questions)| match questions {
            ALL_QUESTIONS => grid.to_string(),
            _ => format!("{grid}.{questions}"),
        });
        let (tallies, tried) = (write_tallies(self.tallies), join(tried));
        let scores = format!("p2;{tallies};{tried};{}", homework.unwrap_or_default());

        let entry = |it: &Attempt| (self.homework_tally(it.start).is_none(), write_attempt(it));
        let mut attempts: Vec<_> = self.attempts.0.iter().map(entry).collect();
        while scores.len() + attempts.iter().map(|it| it.1.len()).sum::<usize>() > room {
            let rank = |&index: &usize| (attempts[index].0, attempts[index].1.len());
            let Some(index) = (0..attempts.len()).max_by_key(rank) else { break };
            attempts.remove(index);
        }
        attempts.iter().fold(scores, |text, (_, attempt)| text + attempt)
    }

    /// `None` if the text is damaged, or of a later version. `dungeon` is the grid that was saved
    /// with it, if one was.
    pub fn load(text: &str, dungeon: Option<&Dungeon>) -> Option<Self> {
        match text.split(';').collect::<Vec<_>>()[..] {
            ["p2", tallies, tried, homework, ref attempts @ ..] => Some(Self {
                tallies: read_tallies(tallies)?,
                tried: read_list(tried, read_tried)?,
                homework: if homework.is_empty() { None } else { Some(read_homework(homework)?) },
                attempts: Attempts(
                    attempts.iter().map(|it| read_attempt(it)).collect::<Option<_>>()?,
                ),
            }),
            ["p1", knight, fill, breaking, seen] => {
                let mut progress = Self { tried: read_list(seen, read_tried)?, ..Self::default() };
                for (exercise, text) in Exercise::ALL.into_iter().zip([knight, fill, breaking]) {
                    progress.migrate(exercise, text, dungeon)?;
                }
                Some(progress)
            }
            _ => None,
        }
    }

    /// Takes one exercise of the `p1` form: its tally, and its one attempt.
    fn migrate(&mut self, exercise: Exercise, text: &str, dungeon: Option<&Dungeon>) -> Option<()> {
        let [earned, asked, finished, subject, scored, actions] = split(text, ',')?;
        self.tallies[exercise as usize] = read_tally([earned, asked, finished])?;
        let subject = subject.parse().ok()?;
        let mut attempt = Attempt::new(ANYONE, subject);
        let mut belongs_to_a_grid = true;
        if let Some(opening) = actions.strip_prefix('o') {
            // Break it named its mistake and its first grid, but not the grid as it had been edited.
            let (start, actions) = opening.split_once(' ').unwrap_or((opening, ""));
            let [start, was_broken] = split(start, '.')?;
            let mistake = ALL.iter().find(|it| fingerprint(it.id, None) == subject);
            let edited = mistake.zip(dungeon).map(|(mistake, it)| exercise.on(mistake, it));
            attempt.start = start.parse().ok()?;
            attempt.grid = edited.unwrap_or(attempt.start);
            attempt.actions = read_list(actions, read_action)?;
            let has_verdict =
                matches!(attempt.actions.last(), Some(Action::Claim(true) | Action::Reveal));
            belongs_to_a_grid = was_broken == "0" && (edited.is_some() || !has_verdict);
        } else {
            attempt.actions = read_list(actions, read_action)?;
        }
        if belongs_to_a_grid {
            // Replaying the attempt will count how many of its grid's questions were tried.
            self.tried.retain(|it| it.0 != attempt.start || scored != "1");
            self.attempts.keep(&attempt);
        }
        Some(())
    }
}

fn join(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(" ")
}

fn split<const N: usize>(text: &str, separator: char) -> Option<[&str; N]> {
    text.split(separator).collect::<Vec<_>>().try_into().ok()
}

fn read_list<T>(text: &str, read: fn(&str) -> Option<T>) -> Option<Vec<T>> {
    text.split_terminator(' ').map(read).collect()
}

fn write_tallies(tallies: [Tally; 3]) -> String {
    join(tallies.iter().map(|it| format!("{},{},{}", it.earned, it.asked, u8::from(it.finished))))
}

fn read_tallies(text: &str) -> Option<[Tally; 3]> {
    read_list(text, |tally| read_tally(split(tally, ',')?))?.try_into().ok()
}

fn read_tally([earned, asked, finished]: [&str; 3]) -> Option<Tally> {
    let (earned, asked) = (earned.parse().ok()?, asked.parse().ok()?);
    (earned <= asked).then_some(Tally { earned, asked, finished: read_flag(finished)? })
}

fn read_flag(text: &str) -> Option<bool> {
    ["0", "1"].contains(&text).then_some(text == "1")
}

fn read_tried(text: &str) -> Option<(u32, u32)> {
    Some(match text.split_once('.') {
        Some((grid, questions)) => (grid.parse().ok()?, questions.parse().ok()?),
        None => (text.parse().ok()?, ALL_QUESTIONS),
    })
}

fn read_homework(text: &str) -> Option<Homework> {
    let (seed, tallies) = text.split_once(' ')?;
    Some(Homework::new(seed.parse().ok()?, read_tallies(tallies)?))
}

fn write_attempt(Attempt { owner, start, grid, edit, finished, actions }: &Attempt) -> String {
    let edit = edit.map(|(at, room)| format!("s{}.{}.{room}", at.row, at.col));
    let actions = join(edit.into_iter().chain(actions.iter().map(|&action| write_action(action))));
    format!(";{owner},{start},{grid},{},{actions}", u8::from(*finished))
}

fn read_attempt(text: &str) -> Option<Attempt> {
    let [owner, start, grid, finished, actions] = split(text, ',')?;
    let (edit, actions) = match actions.strip_prefix('s') {
        Some(rest) => {
            let (edit, actions) = rest.split_once(' ').unwrap_or((rest, ""));
            (Some(read_edit(edit)?), actions)
        }
        None => (None, actions),
    };
    Some(Attempt {
        owner: owner.parse().ok()?,
        start: start.parse().ok()?,
        grid: grid.parse().ok()?,
        edit,
        finished: read_flag(finished)?,
        actions: read_list(actions, read_action)?,
    })
}

fn read_edit(text: &str) -> Option<(Pos, Room)> {
    let [row, col, room] = split(text, '.')?;
    Some((Pos::new(row.parse().ok()?, col.parse().ok()?), parse_room(room).ok()?))
}

fn write_action(action: Action) -> String {
    match action {
        Action::Pick(at) => format!("p{}.{}", at.row, at.col),
        Action::Enter(need) => need.health().map_or("i".to_owned(), |health| format!("e{health}")),
        Action::Hint => "h".to_owned(),
        Action::Reveal => "r".to_owned(),
        Action::Claim(broken) => format!("c{}", u8::from(broken)),
    }
}

fn read_action(text: &str) -> Option<Action> {
    Some(match text.split_at_checked(1)? {
        ("p", at) => {
            let [row, col] = split(at, '.')?;
            Action::Pick(Pos::new(row.parse().ok()?, col.parse().ok()?))
        }
        ("e", health) => Action::Enter(Need::of(health.parse().ok()?)),
        ("i", "") => Action::Enter(Need::INFINITE),
        ("h", "") => Action::Hint,
        ("r", "") => Action::Reveal,
        ("c", broken) => Action::Claim(read_flag(broken)?),
        _ => return None,
    })
}
