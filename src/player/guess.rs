//! The reader's guess at the minimum starting health. It is answered when the run gets there.

use serde::Serialize;

use super::Player;
use super::plain_data::views;
use super::settings::Mode;
use crate::problems::dungeon::{Need, Rules};
use crate::words::{num, quote};

/// A guess belongs to one question. On another grid, or under other rules, there is none.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Question {
    revision: u32,
    rules: Rules,
    potions: Option<usize>,
}

pub(super) struct Guess {
    question: Question,
    text: String,
}

views! {
    #[derive(Default)]
    pub(crate) struct GuessView {
        /// As it was typed.
        pub text: String,
        /// Why the text is not a guess.
        pub refusal: Option<String>,
        /// Held back until the timeline gets to the true answer.
        pub reply: Option<GuessReply>,
    }

    pub(crate) struct GuessReply {
        pub right: bool,
        /// A few words, for a badge.
        pub brief: String,
        pub text: String,
    }
}

/// The ways to guess that no route exists.
const NO_ROUTE: [&str; 5] = ["none", "no route", "∞", "inf", "infinity"];

fn read(text: &str) -> Result<Need, String> {
    if NO_ROUTE.iter().any(|words| words.eq_ignore_ascii_case(text)) {
        return Ok(Need::INFINITE);
    }
    // The page writes large numbers with commas, so a guess may have them too.
    let is_grouped = text.split(',').skip(1).all(|group| group.len() == 3);
    let number = text.replace(',', "").replace('−', "-").parse::<i128>().ok();
    match number.filter(|_| is_grouped) {
        None => Err(format!("{} is not a whole number. For no route, type “none”.", quote(text))),
        Some(..1) => Err("He dies at 0, so he must start with 1 or more.".to_owned()),
        Some(health) if health <= Rules::MOST_HEALTH.into() => Ok(Need::of(health as i64)),
        Some(_) => Err("No dungeon needs that much health.".to_owned()),
    }
}

fn reply(guess: Need, least: Need) -> GuessReply {
    let (verdict, reason) = match (guess.health(), least.health()) {
        (None, None) => ("correct", "No health is enough.".to_owned()),
        (Some(_), None) => ("wrong", "No health is enough.".to_owned()),
        (None, Some(least)) => ("wrong", format!("He can arrive from {}.", num(least))),
        (Some(guess), Some(least)) if guess < least => {
            ("too low", format!("With less than {}, he dies on every route.", num(least)))
        }
        (Some(guess), Some(least)) if guess > least => {
            ("too high", format!("He can arrive from only {}.", num(least)))
        }
        (Some(_), Some(_)) => ("correct", "With less, he cannot arrive.".to_owned()),
    };
    let name = guess.health().map_or("“no route”".to_owned(), num);
    GuessReply {
        right: guess == least,
        brief: format!("Guess: {verdict}"),
        text: format!("Your guess, {name}, is {verdict}. {reason}"),
    }
}

impl Player {
    fn guessed_question(&self) -> Question {
        Question {
            revision: self.editor.revision,
            rules: self.settings.rules(),
            potions: self.settings.potions,
        }
    }

    /// Keeps what the reader has typed, whether or not it is a guess yet.
    pub fn guess(&mut self, text: &str) {
        self.guess = Some(Guess { question: self.guessed_question(), text: text.to_owned() });
    }

    pub(super) fn guess_view(&self) -> Option<GuessView> {
        let playback = self.solver.playback().filter(|_| self.settings.mode == Mode::Watch)?;
        let least = playback.findings.as_ref()?.least?;
        let current = self.guess.as_ref().filter(|guess| guess.question == self.guessed_question());
        let text = current.map(|guess| guess.text.clone()).unwrap_or_default();
        if text.trim().is_empty() {
            return Some(GuessView { text, ..GuessView::default() });
        }
        let is_told = playback.has_told_all(self.timeline.place());
        Some(match read(text.trim()) {
            Ok(guess) => {
                GuessView { text, refusal: None, reply: is_told.then(|| reply(guess, least)) }
            }
            Err(refusal) => GuessView { text, refusal: Some(refusal), reply: None },
        })
    }
}
