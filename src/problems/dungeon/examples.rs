//! Grids that each make one point.

use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Example {
    pub title: &'static str,
    pub teaches: &'static str,
    /// The rule whose point it shows; empty for the plain problem.
    pub rule: &'static str,
    #[serde(skip)]
    pub grid: &'static str,
    /// The settings that go with it.
    #[serde(skip)]
    pub settings: &'static [(&'static str, &'static str)],
}

const fn plain(title: &'static str, teaches: &'static str, grid: &'static str) -> Example {
    Example { title, teaches, rule: "", grid, settings: &[] }
}

const CLASSIC: &str = "[[-2,-3,3],[-5,-10,1],[10,30,-5]]";

/// The first is what the page opens on.
pub(crate) static EXAMPLES: &[Example] = &[
    plain("Classic example", "The richest route is not the safest.", CLASSIC),
    plain(
        "Valley then peak",
        "An orb cannot undo a demon that came before it.",
        "[[-1,-8,-2],[-4,-3,20],[-9,25,-6]]",
    ),
    plain(
        "All healing",
        "He still needs 1: the clamp acts in every room.",
        "[[2,5,1],[3,4,6],[1,2,3]]",
    ),
    plain(
        "All demons",
        "With no orbs, this is just the cheapest path, plus 1.",
        "[[-1,-3,-1],[-1,-5,-1],[-4,-2,-1]]",
    ),
    plain("One room", "The first room is the last, and it still counts.", "[[-5]]"),
    plain("One corridor", "No choices: only the lowest dip matters.", "[[-2,4,-6,9,-3]]"),
    plain(
        "The forward trap",
        "The route that looks safest so far loses at the end.",
        "[[1,-3,3],[0,-2,0],[-3,-3,-3]]",
    ),
    Example {
        rule: "walls",
        ..plain(
            "A dead end",
            "Infinity spreads back from a dead end, however rich the way in.",
            "[[0,5,9,9],[-2,null,9,null],[-3,null,null,-1],[-1,-2,1,-2]]",
        )
    },
    Example {
        rule: "cap",
        settings: &[("cap", "8")],
        ..plain(
            "Healing he cannot keep",
            "The big orb is wasted, so he cannot face the demon after it.",
            "[[-1,20,-9],[-3,-9,-8],[-1,4,-2]]",
        )
    },
    Example {
        rule: "potions",
        settings: &[("potions", "1")],
        ..plain("Only one drink", "Each drink allowed buys a lower start.", CLASSIC)
    },
    Example {
        rule: "moves",
        settings: &[("moves", "four-way")],
        ..plain(
            "A spring",
            "Pacing between two rooms pays for any demon.",
            "[[-1,-9,-9,-9],[-2,-1,3,-9],[-9,-9,-20,-1000]]",
        )
    },
    Example {
        rule: "slip",
        settings: &[("slip", "0.2"), ("start", "7")],
        ..plain("Thin margins", "The least health is no longer enough to be sure.", CLASSIC)
    },
];
