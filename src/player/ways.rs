//! The control that moves between recursion, a memo and a table, on the same input.

use serde::Serialize;

use super::Player;
use super::plain_data::views;
use super::settings::Mode;
use crate::trace::Way;

views! {
    pub(crate) struct WayView {
        /// Its name as an algorithm.
        pub id: &'static str,
        pub title: &'static str,
        /// As in "19 calls". On a large input they are counted only when a recursion is chosen.
        pub calls: Option<String>,
        pub is_chosen: bool,
    }
}

impl Player {
    /// A problem with a menu of algorithms has the control only once one of the three is chosen.
    pub(super) fn ways_view(&self) -> Vec<WayView> {
        let settings = &self.settings;
        let usual = (!settings.problem.has_algorithms()).then_some(Way::Table);
        let Some(chosen) = settings.way().or(usual).filter(|_| settings.mode == Mode::Watch) else {
            return Vec::new();
        };
        let counts = self.solver.playback().and_then(|playback| playback.counts);
        let view = |way: Way| WayView {
            id: way.id(),
            title: way.title(),
            calls: counts.map(|counts| counts.text(way)),
            is_chosen: way == chosen,
        };
        Way::ALL.into_iter().map(view).collect()
    }
}
