//! Showing where a mistake goes wrong, and making it go wrong.

use super::{CLASSIC, FORWARD_TRAP, Player, defeats, judge, mistakes, open, rows, small_grid};
use crate::grid::Dice;
use crate::problems::dungeon::algorithms::Algorithm;
use crate::trace::TrailKind;

fn watch(mistake: &Algorithm, grid: &str) -> Player {
    open(grid, &format!("moves={}&algorithm={}", mistake.home_rules().moves.id(), mistake.id))
}

#[test]
fn a_mistake_has_a_step_to_blame_exactly_when_it_is_wrong() {
    let mut dice = Dice::new(3);
    for mistake in mistakes() {
        let mut wrong = 0;
        for grid in (0..4000).map(|_| small_grid(&mut dice)).chain([FORWARD_TRAP.to_owned()]) {
            let mut player = watch(mistake, &grid);
            let (right, got) = judge(mistake, player.dungeon());
            player.seek_answer();
            let verdict = player.first_pane().verdict.unwrap();
            let shown = (verdict.wrong, verdict.step.is_some());
            assert_eq!(shown, (right != got, right != got), "{} on {grid}", mistake.id);
            if let Some(step) = verdict.step {
                player.seek(step);
                assert!(player.first_pane().flag.is_some(), "{} on {grid}", mistake.id);
                wrong += 1;
            }
        }
        assert!(wrong > 0, "{} was never wrong", mistake.id);
    }
}

#[test]
fn the_forward_traps_blame_shows_both_routes_and_what_each_needs() {
    let mut player = open(FORWARD_TRAP, "mode=compare&versus=forward-least-start");
    player.seek_answer();
    let step = player.view().panes[1].verdict.as_ref().unwrap().step;
    // The sixth room in reading order, (1, 2), is where the two routes meet.
    assert_eq!(step, Some(6));
    player.show_where(1);
    let step = player.state(1).step;
    let [kept, dropped] = step.fork.unwrap().routes.map(|(journey, kind, _)| {
        let stops = journey.stops.iter().map(|it| (it.at.row, it.at.col, it.amount));
        (kind, journey.start, stops.collect::<Vec<_>>())
    });
    assert_eq!(kept, (TrailKind::Loser, 2, vec![(0, 0, 3), (1, 0, 3), (1, 1, 1), (1, 2, 1)]));
    assert_eq!(dropped, (TrailKind::Best, 3, vec![(0, 0, 4), (0, 1, 1), (0, 2, 4), (1, 2, 4)]));
    let text = player.view().panes.remove(1).text;
    for part in ["leave this room with 4", "must start with 5", "needs only 3"] {
        assert!(text.contains(part), "{text:?} lacks {part:?}");
    }
    let results: Vec<_> = player.view().panes.into_iter().map(|it| it.result.unwrap()).collect();
    assert_eq!(results, ["3", "5"]);
}

#[test]
fn break_it_makes_each_mistake_fail_and_one_undo_takes_that_back() {
    for mistake in mistakes() {
        for grid in [CLASSIC, "[[0,0,0],[0,0,0],[0,0,0]]", "[[1]]", "[[0,null,0]]"] {
            let mut player = watch(mistake, grid);
            if defeats(mistake, player.dungeon()) {
                continue;
            }
            player.editor.break_it(mistake.id).unwrap();
            player.finish();
            assert!(defeats(mistake, player.dungeon()), "{} on {grid}", mistake.id);
            assert!(player.view().report.is_some() && player.first_pane().verdict.unwrap().wrong);
            player.undo();
            assert_eq!(player.rows(), rows(grid), "{}", mistake.id);
        }
    }
}

#[test]
fn break_it_changes_as_little_as_it_can() {
    // No clamp is right until the orb outweighs what he must keep.
    let mut player = open("[[-3,0]]", "algorithm=no-clamp");
    player.editor.break_it("no-clamp").unwrap();
    player.finish();
    assert_eq!(player.rows(), rows("[[-3,1]]"));
}
