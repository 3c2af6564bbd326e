//! Finding the learner's table, and its first wrong room.

use super::solutions::*;
use super::*;
use crate::protocol::CodeEvent;
use crate::table::{Fault, Origin};

const MISTAKES: [(Formula, &str); 5] = [
    (|right, down, room| (right.min(down) - room).max(0.0), "already dead"),
    (|right, down, room| right.min(down) - room, "already dead"),
    (|right, down, room| (right.min(down) + room).max(1.0), "sign"),
    (|right, down, room| (right.min(down) - room).max(2.0), "only has to be alive"),
    (
        |right, down, room| {
            let best = if right.max(down).is_finite() { right.max(down) } else { right.min(down) };
            (best - room).max(1.0)
        },
        "worse of the two",
    ),
];

fn on(input: Input) -> Options {
    Options { input: Some(input), ..Options::default() }
}

fn classic() -> Input {
    grid(&[&[-2, -3, 3], &[-5, -10, 1], &[10, 30, -5]])
}

fn why(finding: &Finding) -> String {
    let table = finding.table.as_ref().unwrap();
    let Some(Fault::Write(step)) = table.fault else { panic!("{}", finding.message) };
    table.explain(step)
}

#[test]
fn correct_code_of_every_shape_shows_its_table_and_is_not_blamed() {
    for (name, shape) in SHAPES {
        for input in [classic(), grid(&[&[0]]), grid(&[&[-1], &[4], &[-7]])] {
            let finding = check_with(on(input.clone()), |it| shape(it, CORRECT));
            let table = finding.table.unwrap();
            assert!(finding.verdict == Verdict::Pass && finding.blame.is_none(), "{name}");
            assert_says(&table.caption(), "read as the health needed to enter each room");
            assert_says(
                &finding.message,
                if name.starts_with("rolling") { "O(n)" } else { "O(mn)" },
            );
            assert_eq!(table.writes.len(), input.weight(), "{name}");
            for write in &table.writes {
                let need = need_by_routes(
                    &crate::finding::rows(&input).unwrap(),
                    write.at.row,
                    write.at.col,
                );
                assert_eq!((write.value, write.line), (Some(need), Some(WRITE)), "{name}");
            }
        }
    }
}

#[test]
fn a_slip_in_the_formula_is_blamed_on_its_line_in_every_shape() {
    for (name, shape) in SHAPES {
        for (formula, cause) in MISTAKES {
            let finding = check(|it| shape(it, formula));
            let blame = finding.blame.unwrap();
            let need = need_by_routes(finding.grid.as_ref().unwrap(), blame.row, blame.col);
            assert_eq!(
                (blame.line, Some(blame.expected)),
                (Some(WRITE), Some(need)),
                "{name}: {cause}"
            );
            assert_ne!(blame.got, Some(need));
            assert_says(&why(&finding), cause);
        }
    }
}

#[test]
fn a_tiny_failing_grid_gives_way_to_an_example_that_shows_a_table() {
    let options = Options { example: true, ..Options::default() };
    let finding = check_with(options, |it| bordered(it, MISTAKES[0].0));
    assert_eq!(finding.grid, Some(vec![vec![-3, 9, -2], vec![-4, -1, -5]]));
    assert_eq!(finding.smallest.as_deref(), Some("[[[1]]]"));
    assert_says(
        &finding.message,
        "returns 3. The answer is 4. Its first wrong value is in room (0, 1), written by line 9.",
    );
    assert_says(&why(&finding), "A knight with 0 health");
}

#[test]
fn every_meanings_calculation_gives_its_value() {
    let rooms = classic().grid().unwrap().clone();
    for meaning in DungeonGame.meanings() {
        let table = meaning.table(&rooms);
        for at in rooms.size().positions() {
            let shown = meaning.calculation(&rooms, &table, at).evaluate(&[]);
            assert_eq!(shown.real(), Some(table[at]), "{}", meaning.words());
        }
        assert!(meaning.leads_to(&rooms, table[meaning.last_rooms(&rooms)[0]], 7.0));
    }
}

#[test]
fn a_table_of_deficits_is_blamed_in_its_own_terms() {
    let correct = check_with(on(classic()), |it| deficits(it, 0.0)).table.unwrap();
    assert_says(&correct.caption(), "deficit");
    let finding = check_with(on(grid(&[&[-3, 5]])), |it| deficits(it, 1.0));
    let blame = finding.blame.unwrap();
    assert_eq!(
        (blame.col, blame.line, blame.got, Some(blame.expected)),
        (1, Some(WRITE), Some(1.0), Some(0.0))
    );
}

#[test]
fn a_wrong_border_is_named() {
    for (border, cause) in
        [(0.0, "It read 0 from outside"), (100_000.0, "It read 100,000 from outside")]
    {
        let finding = check(|it| {
            it.blank = border;
            it.set(4, &[it.size().0 - 1, it.size().1], 1.0);
            bordered(it, |right, down, room| {
                (if right.max(down).total_cmp(&1.0).is_eq() { 1.0 } else { right.min(down) } - room)
                    .max(1.0)
            })
        });
        assert_says(&why(&finding), cause);
    }
}

#[test]
fn a_wrong_order_is_blamed_on_the_first_write() {
    let finding = check_with(on(classic()), |it| {
        let (rows, cols) = it.size();
        it.blank = 0.0;
        for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
            let need = CORRECT(it.get(&[row, col + 1]), it.get(&[row + 1, col]), it.room(row, col));
            it.set(WRITE, &[row, col], need);
        }
        it.get(&[0, 0])
    });
    assert_says(&finding.message, "room (0, 0), written by line 9");
    assert_says(&why(&finding), "not filled yet");
}

#[test]
fn a_correct_table_with_a_wrong_answer_blames_no_room() {
    let finding = check(|it| {
        let answer = bordered(it, CORRECT) + 1.0;
        it.give(RETURN, answer)
    });
    assert!(finding.blame.is_none());
    assert_eq!(finding.line, Some(RETURN));
}

#[test]
fn code_without_a_backward_table_is_blamed_on_a_room_and_no_line() {
    let codes: [fn(&mut Machine) -> f64; 4] = [
        |it| search(it, 20.0),
        |it| forward(it, |route| (route.0, -route.1)),
        // A table of tuples: its writes are seen, and its reads are not.
        |it| {
            let answer = forward(it, |route| (route.0, -route.1));
            it.events.retain(|it| !matches!(it, CodeEvent::Read(read) if read.variable == "dp"));
            answer
        },
        |it| unrecorded(it, |it| bordered(it, MISTAKES[2].0)),
    ];
    for code in codes {
        let finding = check(code);
        let (blame, rows) = (finding.blame.unwrap(), finding.grid.unwrap());
        assert!(blame.line.is_none() && finding.line.is_none(), "{}", finding.message);
        assert_eq!(Some(blame.expected), Some(need_by_routes(&rows, blame.row, blame.col)));
        assert!(matches!(finding.table.unwrap().origin, Origin::FromRooms));
    }
}

#[test]
fn a_recording_that_answers_differently_is_dropped() {
    let finding = check_with(on(classic()), |it| {
        it.call(&[]);
        let is_recorded = !it.events.is_empty();
        bordered(it, if is_recorded { MISTAKES[2].0 } else { MISTAKES[3].0 }) + 1.0
    });
    assert!(finding.blame.unwrap().line.is_none());
}
