//! The known mistakes, each as a function that gives its answers. Code is said to behave like one
//! only if it gives the same answer on every grid that was tried.

use super::forward::{Measure, Rule, greedy_answer, mixed_answer};
use super::other_ideas::{ForgetfulMemo, best_of_each_row};
use super::truth::{gain, minimum_health};
use crate::subject::Diagnosis;
use dungeon_game::grid::{Direction, Dungeon, Grid, Pos};
use dungeon_game::words::num;

const FAR: i64 = 1 << 50;

const WHY_NOT_FORWARD: &str = "Which route is better depends on the rooms ahead, so fill the \
                               table backward, from the princess.";

pub(crate) struct Mistake {
    pub algorithm: Option<&'static str>,
    /// It follows "It behaves like".
    pub name: &'static str,
    pub advice: &'static str,
    pub answer: Box<dyn Fn(&Dungeon) -> i64>,
    rule: Option<Rule>,
    has_own_table: bool,
}

/// The backward table, with one thing changed.
#[derive(Clone, Copy)]
struct Backward {
    border: i64,
    /// The least value of a room, given whether it is in the last row and in the last column.
    floor: fn(bool, bool) -> i64,
    choose: fn(i64, i64) -> i64,
}

impl Backward {
    const CORRECT: Self = Self { border: FAR, floor: |_, _| 1, choose: i64::min };

    fn answer(self, dungeon: &Dungeon) -> i64 {
        let last = dungeon.princess();
        let mut needs = Grid::filled(dungeon.size(), 0);
        for at in dungeon.size().positions().rev() {
            let ahead = match [Direction::Right, Direction::Down].map(|it| needs.beside(at, it)) {
                [Some(&right), Some(&down)] => (self.choose)(right, down),
                [Some(&only), None] | [None, Some(&only)] => only.min(self.border),
                [None, None] => 1,
            };
            let floor = (self.floor)(at.row == last.row, at.col == last.col);
            needs[at] = (ahead - gain(dungeon, at)).max(floor);
        }
        needs[Pos::START]
    }
}

fn mistake(
    name: &'static str,
    advice: &'static str,
    answer: impl Fn(&Dungeon) -> i64 + 'static,
) -> Mistake {
    Mistake {
        algorithm: None,
        name,
        advice,
        answer: Box::new(answer),
        rule: None,
        has_own_table: false,
    }
}

impl Mistake {
    fn played_by(self, algorithm: &'static str) -> Self {
        Self { algorithm: Some(algorithm), ..self }
    }

    pub fn diagnosis(&self, dungeon: &Dungeon) -> Diagnosis {
        Diagnosis {
            algorithm: self.algorithm,
            text: format!("It behaves like {}. {}", self.name, self.advice).trim_end().to_owned(),
            has_own_table: self.has_own_table,
            fork: self.rule.and_then(|rule| rule.fork(dungeon)),
        }
    }
}

fn backward_mistakes() -> Vec<Mistake> {
    let floored = |floor| move |it: &Dungeon| Backward { floor, ..Backward::CORRECT }.answer(it);
    let (alive, no_floor) = ("A knight with less than 1 health is dead.", floored(|_, _| -FAR));
    let no_max = "a table without max(1,\u{a0}…)";
    let walled = "The knight cannot leave through the outer wall, so the border must be infinite.";
    let bordered = |border| move |it: &Dungeon| Backward { border, ..Backward::CORRECT }.answer(it);
    vec![
        mistake(no_max, alive, no_floor).played_by("no-clamp"),
        mistake(
            "a table with max(1,\u{a0}…) only at the end",
            "The knight must be alive in every room.",
            move |it| no_floor(it).max(1),
        )
        .played_by("no-clamp"),
        mistake("a table with a border of 0", walled, bordered(0)).played_by("zero-border"),
        mistake("a table with a border of 1", walled, bordered(1)),
        mistake(
            "the right formula in the wrong order",
            "From the top left, each room reads rooms that are not filled yet.",
            |it| (i64::from(it.size().count() == 1) - gain(it, Pos::START)).max(1),
        )
        .played_by("wrong-order"),
        mistake("a table with max(0,\u{a0}…) in place of max(1,\u{a0}…)", "", floored(|_, _| 0)),
        mistake(
            "a table without max(1,\u{a0}…) in the princess’s room",
            alive,
            floored(|row, col| if row && col { -FAR } else { 1 }),
        ),
        mistake(
            "a table without max(1,\u{a0}…) on the last row and column",
            alive,
            floored(|row, col| if row == col { 1 } else { -FAR }),
        ),
        mistake(
            "a table that takes the larger of the two needs ahead",
            "The knight can choose the smaller one.",
            |it| Backward { choose: i64::max, ..Backward::CORRECT }.answer(it),
        ),
        mistake("a solution that lets the knight’s health reach 0", "He needs 1 more.", |it| {
            minimum_health(it) - 1
        }),
        mistake(
            "the recurrence mirrored to start at the top left",
            "That solves the walk from the princess to the entrance, which can need a different health.",
            |it| {
                minimum_health(&Dungeon::new(
                    it.size(),
                    it.rooms().cells().iter().rev().copied().collect(),
                ))
            },
        ),
    ]
}

fn forward_mistake(rule: Rule) -> Mistake {
    let (algorithm, name) = match rule.first {
        Measure::Total => {
            ("forward-most-health", "a forward rule that keeps the route with the highest total")
        }
        Measure::Health => {
            ("forward-most-health", "a forward rule that keeps the route with the most health")
        }
        _ => (
            "forward-least-start",
            "a forward rule that keeps the route with the lowest starting health so far",
        ),
    };
    let mistake = mistake(name, WHY_NOT_FORWARD, move |dungeon| rule.answer(dungeon));
    Mistake { rule: Some(rule), ..mistake.played_by(algorithm) }
}

/// Every mistake that has no number of its own, the most usual first.
pub(crate) fn known() -> impl Iterator<Item = Mistake> {
    let mixed = [true, false].map(|after_entering| {
        let name =
            "a forward rule that mixes the total of one route with the lowest point of another";
        mistake(name, WHY_NOT_FORWARD, move |dungeon| mixed_answer(dungeon, after_entering))
    });
    let doors = [[Direction::Right, Direction::Down], [Direction::Down, Direction::Right]];
    let greedy = doors.map(|doors| {
        let name = "a greedy walk that always enters the better of the two rooms ahead";
        mistake(name, WHY_NOT_FORWARD, move |dungeon| greedy_answer(dungeon, doors))
    });
    let forward = Rule::all().map(forward_mistake).chain(mixed);
    let memos = ForgetfulMemo::all().into_iter().map(|memo| {
        let name = "a memo that ignores the health that it carries";
        let advice = "The result for a room depends on that health, so the room alone is not a \
                      key. Let the function return the health needed from that room on.";
        Mistake {
            has_own_table: true,
            ..mistake(name, advice, move |dungeon| memo.answer(dungeon))
        }
    });
    let rows = mistake(
        "a rule that takes the best room of each row",
        "The knight cannot jump. He enters every room on his route.",
        best_of_each_row,
    );
    backward_mistakes().into_iter().chain(forward).chain(greedy).chain(memos).chain([rows])
}

/// The first answer is the wrong one that is shown.
pub(super) fn diagnose(answers: &[(Dungeon, i64)], forward: bool) -> Option<Diagnosis> {
    // The first answer may be on a large grid, so it is compared last.
    let gives_all = |answer: &dyn Fn(&Dungeon) -> i64| {
        let (first, probes) = answers.split_at(1);
        probes.iter().chain(first).all(|(dungeon, got)| answer(dungeon) == *got)
    };
    let (shown, _) = answers.first()?;
    let mut matching = known().filter(|mistake| gives_all(&mistake.answer));
    if let Some(mistake) = matching.next() {
        return matching.all(|other| other.name == mistake.name).then(|| mistake.diagnosis(shown));
    }
    let unknown_forward = || {
        let text = format!(
            "It is a forward rule: it fills its table from the entrance. {WHY_NOT_FORWARD}"
        );
        forward.then_some(text)
    };
    let text = small_limit(answers).or_else(unknown_forward)?;
    Some(Diagnosis { algorithm: None, text, fork: None, has_own_table: false })
}

/// Names a bound or a stand-in for infinity that is too small. Its size is worked out from the
/// first answer, so a second wrong answer must confirm it.
fn small_limit(answers: &[(Dungeon, i64)]) -> Option<String> {
    let (shown, got) = (&answers[0].0, answers[0].1);
    if got < 10 || answers.iter().filter(|it| minimum_health(&it.0) != it.1).count() < 2 {
        return None;
    }
    let advice = "A 200 × 200 grid can need almost 400,000.";
    if answers.iter().all(|it| minimum_health(&it.0).min(got) == it.1) {
        return Some(format!(
            "It never returns more than {}, as if an upper bound or a stand-in for infinity is too small. {advice}",
            num(got)
        ));
    }
    let with_border =
        |border, dungeon: &Dungeon| Backward { border, ..Backward::CORRECT }.answer(dungeon);
    // The answer grows with the border, so a binary search finds the border that gives `got`.
    let (mut low, mut high) = (0, 1 << 20);
    while low < high {
        let middle = i64::midpoint(low, high);
        if with_border(middle, shown) < got { low = middle + 1 } else { high = middle }
    }
    answers.iter().all(|it| with_border(low, &it.0) == it.1).then(|| {
        format!(
            "It behaves as if {} stands for infinity, and that is too small. {advice}",
            num(low)
        )
    })
}

#[cfg(test)]
mod tests {
    use super::super::DungeonGame;
    use super::known;
    use crate::subject::Subject;

    #[test]
    fn no_mistake_is_taken_for_one_with_another_name() {
        let probes = DungeonGame.probes();
        let mut seen: Vec<(Vec<i64>, &str)> = Vec::new();
        for mistake in known() {
            let answers: Vec<_> =
                probes.iter().map(|it| (mistake.answer)(it.grid().unwrap())).collect();
            if let Some((_, name)) = seen.iter().find(|it| it.0 == answers) {
                assert_eq!(*name, mistake.name);
            }
            seen.push((answers, mistake.name));
        }
    }
}
