//! The follow-up rules, as the Rules menu lists them.

use serde::Serialize;

use super::Settings;
use crate::error::Error;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct RuleView {
    /// The name of its setting.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "keyof Settings"))]
    name: &'static str,
    title: &'static str,
    about: &'static str,
    /// The setting's text when the rule is switched on.
    initial: &'static str,
    /// What its number is called, if it has one.
    field: Option<&'static str>,
    /// The setting's text, while the rule is on.
    value: Option<String>,
    /// A word or two for the menu's button, while the rule is on.
    summary: Option<String>,
}

impl Settings {
    /// In a menu, a refusal names a rule by its title and not by its attribute.
    pub(super) fn with_title(&self, error: Error) -> Error {
        let Error::Option { name, cause } = &error else { return error };
        let rule = self.rules_menu().into_iter().find(|rule| rule.name == name);
        rule.map(|rule| Error::option(rule.title, cause)).unwrap_or(error)
    }

    /// The titles of the rules that are on.
    pub fn rule_titles(&self) -> Vec<&'static str> {
        let active = self.rules_menu().into_iter().filter(|rule| rule.value.is_some());
        active.map(|rule| rule.title).collect()
    }

    pub fn rules_menu(&self) -> Vec<RuleView> {
        let pairs = self.pairs();
        let rule = |name, title, about, initial, field: Option<&'static str>| {
            let value = pairs.iter().find(|it| it.0 == name).map(|it| it.1.clone());
            let label = field.map(|it| it.to_ascii_lowercase() + " ").unwrap_or_default();
            let summary = value.as_ref().map(|value| label + value);
            RuleView { name, title, about, initial, field, value, summary }
        };
        vec![
            rule("cap", "Health limit", "Healing above the limit is lost.", "10", Some("Limit")),
            rule("potions", "Potions", "He may drink only a few of the orbs.", "1", Some("Drinks")),
            rule("moves", "Four-way moves", "He may also go left and up.", "four-way", None),
            rule(
                "slip",
                "Slippery floor",
                "A move may slip through another door.",
                "0.2",
                Some("Slip"),
            ),
        ]
    }
}
