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

pub(crate) const CLASSIC: &str = "[[-2,-3,3],[-5,-10,1],[10,30,-5]]";
pub(crate) const FORWARD_TRAP: &str = "[[1,-3,3],[0,-2,0],[-3,-3,-3]]";

/// The first is what the page opens on.
pub(crate) static EXAMPLES: &[Example] = &[
    plain("Classic example", "The route with the most healing is not the best.", CLASSIC),
    plain(
        "Valley then peak",
        "A large orb does not help against a demon before it.",
        "[[-1,-8,-2],[-4,-3,20],[-9,25,-6]]",
    ),
    plain(
        "All healing",
        "Health cannot be below 1, even when every room heals.",
        "[[2,5,1],[3,4,6],[1,2,3]]",
    ),
    plain(
        "All demons",
        "With no orbs, the answer is the lowest total damage plus 1.",
        "[[-1,-3,-1],[-1,-5,-1],[-4,-2,-1]]",
    ),
    plain("One room", "The first room is also the last, and it still counts.", "[[-5]]"),
    plain(
        "One corridor",
        "There is one route, and only its lowest health matters.",
        "[[-2,4,-6,9,-3]]",
    ),
    plain(
        "The forward trap",
        "The route that looks best so far is worse in the end.",
        FORWARD_TRAP,
    ),
    Example {
        rule: "walls",
        ..plain(
            "A dead end",
            "A room that leads only to a dead end needs infinite health.",
            "[[0,5,9,9],[-2,null,9,null],[-3,null,null,-1],[-1,-2,1,-2]]",
        )
    },
    Example {
        rule: "cap",
        settings: &[("cap", "8")],
        ..plain(
            "Healing he cannot keep",
            "Most of the large orb is lost, so the demon after it kills him.",
            "[[-1,20,-9],[-3,-9,-8],[-1,4,-2]]",
        )
    },
    Example {
        rule: "potions",
        settings: &[("potions", "1")],
        ..plain("Only one drink", "With more drinks, he can start with less health.", CLASSIC)
    },
    Example {
        rule: "moves",
        settings: &[("moves", "four-way")],
        ..plain(
            "A spring",
            "He can walk between two rooms until he has enough for any demon.",
            "[[-1,-9,-9,-9],[-2,-1,3,-9],[-9,-9,-20,-1000]]",
        )
    },
    Example {
        rule: "slip",
        settings: &[("slip", "0.2"), ("start", "7")],
        ..plain(
            "A risky walk",
            "When he can slip, the minimum starting health may not be enough.",
            CLASSIC,
        )
    },
];
