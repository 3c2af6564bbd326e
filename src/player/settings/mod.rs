//! Everything that is chosen besides the grid. Attributes, links and menus all set it as text, by
//! name, so it is declared and checked in this one place.

mod rules_menu;
mod value;

use serde::Serialize;

use crate::error::{Error, Result};
use crate::learn::practice::Exercise;
use crate::problems::Problem;
use crate::problems::dungeon::algorithms::Algorithm;
use crate::problems::dungeon::solve::potions::Layers;
use crate::problems::dungeon::solve::survival::SlipperyFloor;
use crate::problems::dungeon::{Example, Moves, Rules};
use crate::problems::story::AlgorithmKind;
use crate::trace::Way;
use crate::words::quote;
pub(super) use rules_menu::RuleView;
use value::{SettingValue, about};
pub(super) use value::{fraction, natural, seed, whole};

/// Declares [`Settings`], and all the code that has to list its fields.
macro_rules! settings {
    ($($(#[$meta:meta])* $effect:ident $field:ident: $kind:ty,)*) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        pub(crate) struct Settings {
            $($(#[$meta])* pub $field: $kind,)*
        }

        impl Settings {
            /// Each setting's name, and the type of its property on the element.
            #[cfg(all(test, not(target_arch = "wasm32")))]
            pub fn properties() -> Vec<(&'static str, &'static str)> {
                vec![$((name!($field), <$kind>::PROPERTY)),*]
            }

            /// Sets one setting. No text means its default.
            fn set(&mut self, name: &str, text: Option<&str>) -> Result<()> {
                $(if name == name!($field) {
                    let value = text.map(|text| SettingValue::read(name, text)).transpose()?;
                    self.$field = value.unwrap_or_default();
                    return Ok(());
                })*
                Err(Error::option(&quote(name), "there is no such setting"))
            }

            /// The settings that are not defaults, as [`Self::from_pairs`] reads them.
            pub fn pairs(&self) -> Vec<(&'static str, String)> {
                let mut pairs = Vec::new();
                $(if self.$field != <$kind>::default() {
                    pairs.push((name!($field), self.$field.write()));
                })*
                pairs
            }

            /// Whether a solution for these settings also serves for `other`.
            pub fn solves_like(&self, other: &Self) -> bool {
                $(same_for_solver!($effect, self.$field == other.$field))&&*
            }
        }
    };
}

macro_rules! name {
    (r#loop) => {
        "loop"
    };
    ($field:ident) => {
        stringify!($field)
    };
}

macro_rules! same_for_solver {
    (solver, $same:expr) => {
        $same
    };
    (display, $same:expr) => {
        true
    };
}

// Each line is an attribute, a property, a URL parameter and a field of the view. A change to a
// `solver` setting solves again. Add each new line to `www/element/settings.ts` too. A test
// compares the two lists.
settings! {
    #[serde(skip)]
    solver problem: &'static Problem,
    solver mode: Mode,
    solver exercise: Exercise,
    #[serde(skip)]
    solver algorithm: Option<&'static Algorithm>,
    #[serde(skip)]
    solver versus: Option<&'static Algorithm>,
    solver moves: Moves,
    /// The health limit.
    solver cap: Option<i64>,
    /// A starting health to try.
    solver start: Option<i64>,
    solver potions: Option<usize>,
    solver slip: Option<f64>,
    display border: bool,
    /// Whether the reader is asked for each value before it is shown.
    display predict: bool,
    display language: ListingLanguage,
    display speed: Option<f64>,
    #[serde(skip)]
    display r#loop: Option<Repeat>,
}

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
    /// The list of problems.
    Problems,
}

impl Mode {
    const ALL: [Self; 5] =
        [Self::Watch, Self::Compare, Self::Practice, Self::Check, Self::Problems];

    pub fn has_timeline(self) -> bool {
        !matches!(self, Self::Practice | Self::Problems)
    }

    fn id(self) -> &'static str {
        ["watch", "compare", "practice", "check", "problems"][self as usize]
    }
}

/// The id of the language that listings are shown in.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct ListingLanguage(pub &'static str);

impl Default for ListingLanguage {
    fn default() -> Self {
        Self("python")
    }
}

/// The steps that are played again and again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Repeat {
    All,
    /// The first and the last.
    Steps(usize, usize),
}

impl Settings {
    /// These settings, and defaults for the rest.
    pub fn from_pairs<'a>(pairs: impl IntoIterator<Item = (&'a str, &'a str)>) -> Result<Self> {
        Self::from_pairs_dropping(pairs, &[])
    }

    /// The same, but a setting that is named in `earlier` is dropped if it is for another problem,
    /// or is an algorithm that does not fit the rules.
    pub fn from_pairs_dropping<'a>(
        pairs: impl IntoIterator<Item = (&'a str, &'a str)>,
        earlier: &[String],
    ) -> Result<Self> {
        let mut settings = Self::default();
        for (name, text) in pairs {
            settings.set(name, Some(text))?;
        }
        if settings.check().is_err() {
            let fitting = settings.without_unfit().pairs();
            for name in earlier {
                if !fitting.iter().any(|(kept, _)| kept == name) {
                    settings.set(name, None)?;
                }
            }
        }
        settings.check()?;
        Ok(settings)
    }

    fn without_unfit(self) -> Self {
        if self.problem.extras.rules.is_none() {
            return self.without_dungeon_settings();
        }
        let is_usable =
            |algorithm: &&Algorithm| (algorithm.fits)(self.rules()) && !self.rule_has_own_method();
        let algorithm = self.algorithm.filter(is_usable);
        let versus = self.versus.filter(is_usable);
        Self { algorithm, versus, ..self }
    }

    /// Changes one setting from a menu, and drops the choices that no longer fit.
    pub fn choose(mut self, name: &str, text: Option<&str>) -> Result<Self> {
        self.set(name, text).map_err(|error| self.with_title(error))?;
        if name == "problem" {
            self = Self { algorithm: None, ..self.without_dungeon_settings() };
        }
        if name == "mode" && self.mode == Mode::Compare {
            (self.potions, self.slip) = (None, None);
        }
        if self.rule_has_own_method() {
            self.algorithm = None;
            self.mode = if self.mode == Mode::Compare { Mode::Watch } else { self.mode };
        }
        let (rules, practising) = (self.rules(), self.mode == Mode::Practice);
        if name != "start" {
            self.start = self.start.filter(|&start| start == rules.hold(start));
        }
        self.algorithm = self.algorithm.filter(|it| (it.fits)(rules));
        self.versus = self.versus.filter(|it| practising || (it.fits)(rules));
        self.check().map_err(|error| self.with_title(error))?;
        Ok(self)
    }

    fn without_dungeon_settings(self) -> Self {
        let Self { problem, mode, .. } = self;
        let algorithm = self.algorithm.filter(|algorithm| algorithm.way().is_some());
        let exercise =
            if self.exercise == Exercise::Fill { Exercise::Fill } else { Exercise::default() };
        Self { problem, mode, exercise, algorithm, border: false, ..self.display_only() }
    }

    /// The way that was chosen, if the algorithm is one of the three that every problem has.
    pub fn way(&self) -> Option<Way> {
        self.algorithm?.way()
    }

    /// The exercise on screen.
    pub fn shown_exercise(&self) -> Exercise {
        if self.problem.extras.has_exercises { self.exercise } else { Exercise::Fill }
    }

    /// The defaults, with the settings that change only how a run is shown.
    pub fn display_only(self) -> Self {
        let Self { border, predict, language, speed, r#loop, .. } = self;
        Self { border, predict, language, speed, r#loop, ..Self::default() }
    }

    /// Tells the user what choosing `name` has switched off, given the settings `before`.
    pub fn dropped_since(&self, before: &Self, name: &str) -> Option<String> {
        if self.problem != before.problem {
            return None;
        }
        let lost = |setting, had: bool, has: bool| name != setting && had && !has;
        let is_comparing = |it: &Self| it.mode == Mode::Compare;
        let unfit = [
            ("algorithm", before.algorithm, self.algorithm),
            ("versus", before.versus, self.versus),
        ]
        .into_iter()
        .find_map(|(setting, was, now)| was.filter(|_| lost(setting, true, now.is_some())));
        Some(if lost("potions", before.potions.is_some(), self.potions.is_some()) {
            "Potions are now off. They have only one method, so there is nothing to compare.".into()
        } else if lost("slip", before.slip.is_some(), self.slip.is_some()) {
            "The slippery floor is now off. It has only one method, so there is nothing to compare."
                .into()
        } else if lost("mode", is_comparing(before), is_comparing(self)) {
            "This rule has only one method, so there is nothing to compare.".into()
        } else if lost("start", before.start.is_some(), self.start.is_some()) {
            "The start that you tried is above the health limit, so it was cleared.".into()
        } else {
            format!(
                "“{}” does not work with these rules, so another method is shown.",
                unfit?.title
            )
        })
    }

    /// An example of a rule starts from the default rules. Other examples keep the user's.
    pub fn for_example(self, example: &Example) -> Result<Self> {
        let cleared = self.display_only();
        let base = if example.rule.is_empty() { Self { start: None, ..self } } else { cleared };
        example.settings.iter().try_fold(base, |it, &(name, text)| it.choose(name, Some(text)))
    }

    pub fn rules(&self) -> Rules {
        Rules { moves: self.moves, cap: self.cap }
    }

    /// Potions and the slippery floor each have one method, so no algorithm can be chosen.
    pub fn rule_has_own_method(&self) -> bool {
        self.potions.is_some() || self.slip.is_some()
    }

    /// Refuses values and combinations that are not defined.
    fn check(&self) -> Result<()> {
        if self.speed.is_some_and(|speed| !(0.1..=100.0).contains(&speed)) {
            return Err(Error::option("speed", "must be from 0.1 to 100"));
        }
        if self.problem.extras.rules.is_none() {
            let plain = self.without_dungeon_settings();
            if let Some((name, _)) = self
                .pairs()
                .into_iter()
                .find(|it| !self.solves_like(&plain) && !plain.pairs().contains(it))
            {
                return Err(Error::option(
                    name,
                    format!("this is for the dungeon, not for {}", self.problem.id),
                ));
            }
        }
        Algorithm::choose(self.algorithm, self.rules())?;
        if self.mode == Mode::Compare {
            Algorithm::choose(self.versus, self.rules()).map_err(|error| about("versus", error))?;
        }
        self.start.map(|start| self.rules().start("start", start)).transpose()?;
        self.slip.map(|slip| SlipperyFloor::new(self.rules(), slip)).transpose()?;
        let rule = match (self.potions, self.slip) {
            (None, None) => return Ok(()),
            (Some(_), Some(_)) => {
                return Err(Error::option("potions", "not defined on a slippery floor"));
            }
            (Some(_), None) if self.rules().moves == Moves::FourWay => {
                return Err(Layers::needs_right_down());
            }
            (Some(_), None) => "potions",
            (None, Some(_)) => "slip",
        };
        if self.mode == Mode::Compare
            || self.algorithm.is_some_and(|it| Ok(it) != Algorithm::choose(None, self.rules()))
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
        Algorithm::choose(self.algorithm, self.rules())
    }

    /// The algorithm that it is compared with: by default a mistake, if any fits.
    pub fn second(&self) -> Result<&'static Algorithm> {
        let first = self.first()?;
        let others = || Algorithm::fitting(self.rules()).filter(|&it| it != first);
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
