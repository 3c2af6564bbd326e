//! Everything that is chosen besides the grid. Attributes, links and menus all set it as text, by
//! name, so it is checked in this one place.

use serde::Serialize;

use crate::error::{Error, Result};
use crate::learn::practice::Exercise;
use crate::problems::dungeon::algorithms::listing::LANGUAGES;
use crate::problems::dungeon::algorithms::{Algorithm, AlgorithmKind};
use crate::problems::dungeon::solve::potions::Layers;
use crate::problems::dungeon::solve::survival::Floor;
use crate::problems::dungeon::{Moves, Rules};
use crate::words::{decimal, quote};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Mode {
    #[default]
    Watch,
    Compare,
    Practice,
    /// As `Watch`, beside the code checker.
    Check,
}

impl Mode {
    fn id(self) -> &'static str {
        ["watch", "compare", "practice", "check"][self as usize]
    }
}

/// The settings that decide what is solved.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Question {
    pub mode: Mode,
    pub exercise: Exercise,
    pub algorithm: Option<&'static Algorithm>,
    pub versus: Option<&'static Algorithm>,
    pub rules: Rules,
    /// A starting health to try.
    pub start: Option<i64>,
    pub potions: Option<usize>,
    pub slip: Option<f64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Settings {
    pub question: Question,
    pub border: bool,
    /// An index into [`LANGUAGES`].
    pub language: usize,
    pub speed: Option<f64>,
    /// The first and the last step to play over and over.
    pub repeat: Option<(usize, usize)>,
}

fn one_of<T: Copy>(name: &str, text: &str, all: &[T], id: fn(T) -> &'static str) -> Result<T> {
    all.iter().copied().find(|&it| id(it) == text).ok_or_else(|| {
        let ids = all.iter().map(|&it| id(it)).collect::<Vec<_>>().join(", ");
        Error::option(name, format!("{} is not one of {ids}", quote(text)))
    })
}

pub(super) fn whole(name: &str, text: &str) -> Result<i64> {
    let refuse = |_| Error::option(name, format!("{} is not a whole number", quote(text)));
    text.trim().replace('−', "-").parse().map_err(refuse)
}

pub(super) fn natural(name: &str, text: &str) -> Result<usize> {
    match whole(name, text)? {
        ..0 => Err(Error::option(name, "must be 0 or more")),
        number => Ok(usize::try_from(number).unwrap_or(usize::MAX)),
    }
}

/// A number with up to nine decimals. The standard float parser would add 10 KB to the download.
fn fraction(name: &str, text: &str) -> Result<f64> {
    let (units, decimals) = text.trim().split_once('.').unwrap_or((text.trim(), ""));
    let billionths = format!("{units}{decimals:0<9.9}").parse::<i64>().ok();
    let is_digit = |it: char| it.is_ascii_digit();
    let billionths =
        billionths.filter(|_| text.contains(is_digit) && decimals.chars().all(is_digit));
    let refuse = || Error::option(name, format!("{} is not a number such as 0.25", quote(text)));
    Ok(billionths.ok_or_else(refuse)? as f64 / 1e9)
}

impl Settings {
    /// These settings, and defaults for the rest.
    pub fn from_pairs<'a>(pairs: impl IntoIterator<Item = (&'a str, &'a str)>) -> Result<Self> {
        let mut settings = Self::default();
        for (name, text) in pairs {
            settings.set(name, Some(text))?;
        }
        settings.question.check()?;
        Ok(settings)
    }

    /// Changes one setting from a menu. Choices that it leaves without meaning are dropped.
    pub fn choose(mut self, name: &str, text: Option<&str>) -> Result<Self> {
        self.set(name, text)?;
        let question = &mut self.question;
        if name == "mode" && question.mode == Mode::Compare {
            (question.potions, question.slip) = (None, None);
        }
        if question.potions.is_some() || question.slip.is_some() {
            question.algorithm = None;
            question.mode =
                if question.mode == Mode::Compare { Mode::Watch } else { question.mode };
        }
        if name != "start" {
            question.start = question.start.filter(|&start| start == question.rules.hold(start));
        }
        let (rules, practising) = (question.rules, question.mode == Mode::Practice);
        question.algorithm = question.algorithm.filter(|it| (it.fits)(rules));
        question.versus = question.versus.filter(|it| practising || (it.fits)(rules));
        question.check()?;
        Ok(self)
    }

    fn set(&mut self, name: &str, text: Option<&str>) -> Result<()> {
        let question = &mut self.question;
        let health = |text| Rules::health(name, whole(name, text)?);
        match name {
            "mode" => {
                let all = [Mode::Watch, Mode::Compare, Mode::Practice, Mode::Check];
                question.mode = one_of(name, text.unwrap_or("watch"), &all, Mode::id)?;
            }
            "exercise" => {
                question.exercise =
                    one_of(name, text.unwrap_or("knight"), &Exercise::ALL, Exercise::id)?;
            }
            "algorithm" => question.algorithm = text.map(Algorithm::find).transpose()?,
            "versus" => question.versus = text.map(Algorithm::find).transpose()?,
            "moves" => question.rules.moves = text.map_or(Ok(Moves::default()), str::parse)?,
            "cap" => question.rules.cap = text.map(health).transpose()?,
            "start" => question.start = text.map(health).transpose()?,
            "potions" => question.potions = text.map(|text| natural(name, text)).transpose()?,
            "slip" => question.slip = text.map(|text| fraction(name, text)).transpose()?,
            "border" => self.border = text.is_some(),
            "language" => {
                self.language = one_of(name, text.unwrap_or("python"), &[0, 1, 2, 3, 4], |it| {
                    LANGUAGES[it][0]
                })?;
            }
            "speed" => {
                self.speed = text.map(|text| fraction(name, text)).transpose()?;
                if self.speed.is_some_and(|speed| !(0.1..=100.0).contains(&speed)) {
                    return Err(Error::option(name, "must be from 0.1 to 100"));
                }
            }
            "loop" => self.repeat = text.map(steps_range).transpose()?,
            _ => return Err(Error::option(&quote(name), "there is no such setting")),
        }
        Ok(())
    }

    /// The settings that are not defaults, as [`Settings::from_pairs`] reads them.
    pub fn pairs(&self) -> Vec<(&'static str, String)> {
        let Question { mode, exercise, algorithm, versus, rules, start, potions, slip } =
            self.question;
        let unless = |is_default: bool, id: &str| (!is_default).then(|| id.to_owned());
        let range = |range| match range {
            (0, usize::MAX) => String::new(),
            (from, to) => format!("{from}-{to}"),
        };
        let all = [
            ("mode", unless(mode == Mode::default(), mode.id())),
            ("exercise", unless(exercise == Exercise::default(), exercise.id())),
            ("algorithm", algorithm.map(|it| it.id.to_owned())),
            ("versus", versus.map(|it| it.id.to_owned())),
            ("moves", unless(rules.moves == Moves::default(), rules.moves.id())),
            ("cap", rules.cap.map(|it| it.to_string())),
            ("start", start.map(|it| it.to_string())),
            ("potions", potions.map(|it| it.to_string())),
            ("slip", slip.map(|it| decimal(it, 9))),
            ("border", unless(!self.border, "")),
            ("language", unless(self.language == 0, LANGUAGES[self.language][0])),
            ("speed", self.speed.map(|it| decimal(it, 9))),
            ("loop", self.repeat.map(range)),
        ];
        all.into_iter().filter_map(|(name, text)| Some((name, text?))).collect()
    }
}

fn steps_range(text: &str) -> Result<(usize, usize)> {
    let range = match text.split_once('-') {
        _ if text.is_empty() => Some((0, usize::MAX)),
        Some((from, to)) => natural("loop", from).ok().zip(natural("loop", to).ok()),
        None => None,
    };
    let refuse =
        || Error::option("loop", format!("{} is not a range of steps such as 3-7", quote(text)));
    range.filter(|(from, to)| from < to).ok_or_else(refuse)
}

impl Question {
    /// Refuses combinations that are not defined.
    fn check(&self) -> Result<()> {
        Algorithm::choose(self.algorithm, self.rules)?;
        if self.mode == Mode::Compare {
            Algorithm::choose(self.versus, self.rules)?;
        }
        self.start.map(|start| self.rules.start("start", start)).transpose()?;
        self.slip.map(|slip| Floor::new(self.rules, slip)).transpose()?;
        let rule = match (self.potions, self.slip) {
            (None, None) => return Ok(()),
            (Some(_), Some(_)) => {
                return Err(Error::option("potions", "not defined on a slippery floor"));
            }
            (Some(_), None) if self.rules.moves == Moves::FourWay => {
                return Err(Layers::needs_right_down());
            }
            (Some(_), None) => "potions",
            (None, Some(_)) => "slip",
        };
        if self.mode == Mode::Compare
            || self.algorithm.is_some_and(|it| Ok(it) != Algorithm::choose(None, self.rules))
        {
            return Err(Error::option(
                rule,
                "this rule has a method of its own, and takes no other algorithm",
            ));
        }
        Ok(())
    }

    /// The algorithm on the first board.
    pub fn first(&self) -> Result<&'static Algorithm> {
        Algorithm::choose(self.algorithm, self.rules)
    }

    /// The algorithm that it is compared with: by default a mistake, if any fits.
    pub fn second(&self) -> Result<&'static Algorithm> {
        let first = self.first()?;
        let others = || Algorithm::fitting(self.rules).filter(|&it| it != first);
        let contrasts = |it: &&Algorithm| {
            (it.kind == AlgorithmKind::Mistake) != (first.kind == AlgorithmKind::Mistake)
        };
        Ok(self
            .versus
            .or_else(|| others().find(contrasts))
            .or_else(|| others().next())
            .unwrap_or(first))
    }

    /// The mistake to defeat in practice.
    pub fn target(&self) -> Result<&'static Algorithm> {
        let asked = self.versus.filter(|it| it.kind == AlgorithmKind::Mistake);
        asked.map_or_else(|| Algorithm::find("forward-least-start"), Ok)
    }
}
