//! The recurrence in one room of Fill the table, and what may have led to a wrong number there.

use crate::problems::dungeon::Need;
use crate::words::{num, num_or_infinity};

/// The numbers that one room's need is worked out from.
pub(super) struct Formula {
    pub gain: i64,
    /// The needs to the right and below, inside the grid. The princess's room has none.
    pub next: Vec<Need>,
    pub need: Need,
}

impl Formula {
    /// Such as `max(1, min(5, 11) + 3)`.
    pub fn text(&self) -> String {
        let show = |need: Need| num_or_infinity(need.health());
        let ahead = match self.next[..] {
            [] => num(1),
            [only] => show(only),
            [right, down, ..] => format!("min({}, {})", show(right), show(down)),
        };
        format!(
            "max(1, {ahead} {} {})",
            if self.gain < 0 { '+' } else { '−' },
            num(self.gain.abs())
        )
    }

    /// Says how a wrong answer is wrong, and then names each known slip that gives it.
    pub fn diagnose(&self, entered: Need) -> String {
        let Some(need) = self.need.health() else {
            return "No route from this room reaches the princess, so no number is enough."
                .to_owned();
        };
        let Some(entered) = entered.health() else {
            return "A route from this room reaches the princess, so the answer is a number."
                .to_owned();
        };
        let verdict =
            if entered < need { "is not enough" } else { "is enough, but it is not the minimum" };
        let mut sentences = vec![format!("{} {verdict}.", num(entered))];
        sentences.extend(self.slips(entered, need));
        sentences.join(" ")
    }

    fn slips(&self, entered: i64, need: i64) -> impl Iterator<Item = String> {
        let needs = || self.next.iter().filter_map(|need| need.health());
        let (smaller, larger) = (needs().min().unwrap_or(1), needs().max().unwrap_or(1));
        let (gain, is_on_edge) = (self.gain, self.next.len() == 1);
        let gives = |sum: i64| entered == sum || entered == sum.max(1);
        let effect = if gain < 0 { "a demon raises" } else { "an orb lowers" };
        let slips = [
            (entered == smaller - gain).then(|| {
                let (smaller, gain, sum) = (num(smaller), num(gain), num(entered));
                format!("{smaller} − {gain} is {sum}. But health cannot be below 1.")
            }),
            (is_on_edge && gives(-gain)).then(|| {
                "Did you count the outside of the grid as 0? He cannot leave the grid.".to_owned()
            }),
            (gain != 0 && gives(smaller + gain))
                .then(|| format!("Did you add the room’s value? Subtract it: {effect} the need.")),
            (larger != smaller && gives(larger - gain)).then(|| {
                let (larger, smaller) = (num(larger), num(smaller));
                format!(
                    "Did you use the larger need, {larger}? He can go where he needs {smaller}."
                )
            }),
            (entered == need - 1).then(|| "Remember that he dies at 0.".to_owned()),
            (entered == need + 1).then(|| "Remember that 1 health keeps him alive.".to_owned()),
        ];
        slips.into_iter().flatten()
    }
}
