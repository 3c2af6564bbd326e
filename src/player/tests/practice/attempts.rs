//! An attempt belongs to its exercise, its grid and its element.

use super::super::{CLASSIC, Player, defeats, mistakes, open, pairs, rows};
use super::{BREAK, FILL, KNIGHT, visit};
use crate::grid::{Dice, Room};
use crate::learn::practice::{Asks, Tone};

fn won_break_it() -> Player {
    let mut player = open("[[-3,0]]", BREAK);
    player.type_at(0, 1, "5");
    player.claim();
    assert_eq!(player.points(), (1, 1));
    player
}

fn is_fresh(player: &Player) -> bool {
    player.asks() != Asks::Nothing && player.view().practice.unwrap().reply.is_none()
}

#[test]
fn a_win_at_break_it_stays_with_the_grid_that_won() {
    let mut player = won_break_it();
    for grid in ["[[-4,0]]", "[[-3,0]]"] {
        assert!(is_fresh(&visit(&player.saved(), None, grid, BREAK)), "{grid}");
    }
    assert_eq!(visit(&player.saved(), None, "[[-3,5]]", BREAK).reply().0, Tone::Right);
    player.undo();
    player.finish();
    assert!(is_fresh(&player));
}

#[test]
fn a_failing_grid_earns_nothing_unless_the_learner_edited_it_in_break_it() {
    let ways: [fn(&mut Player); 4] = [
        |player| _ = player.open_text(Some("[[-3,7]]")),
        |player| _ = player.paste("[[-3,7]]"),
        |player| {
            player.paste("[[-3,7]]").unwrap();
            player.new_exercise(1).unwrap();
            player.finish();
            player.undo();
        },
        |player| {
            player.choose("mode", Some("watch")).unwrap();
            player.type_at(0, 1, "7");
            player.choose("mode", Some("practice")).unwrap();
        },
    ];
    for way in ways {
        let mut player = open("[[-3,0]]", BREAK);
        player.hint();
        way(&mut player);
        player.finish();
        player.claim();
        assert_eq!((player.rows(), player.points()), (rows("[[-3,7]]"), (0, 0)));
    }
}

#[test]
fn each_grid_keeps_its_own_attempt() {
    let mut player = open(CLASSIC, FILL);
    player.fill_classic(2);
    player.paste("[[-5]]").unwrap();
    player.finish();
    player.pick_at(0, 0);
    player.undo();
    player.finish();
    player.begin_room(0, 2);
    player.answer("2").unwrap();
    assert_eq!(player.points(), (9, 9));
}

#[test]
fn leaving_a_walk_loses_its_point_once_unless_the_host_changed_the_grid() {
    let mut player = open(CLASSIC, KNIGHT);
    player.walk("7", "R");
    player.new_exercise(1).unwrap();
    player.finish();
    assert_eq!(player.points(), (0, 1));
    assert!(player.reply().1.contains("left the last walk"));
    player.undo();
    player.finish();
    for right in [true, false, false] {
        player.steer(right);
    }
    assert_eq!((player.reply().0, player.points()), (Tone::Right, (0, 1)));

    let mut player = open(CLASSIC, KNIGHT);
    player.walk("7", "R");
    player.open_text(Some("[[0]]")).unwrap();
    player.finish();
    assert_eq!(player.points(), (0, 0));
}

#[test]
fn break_it_opens_one_edit_from_failing_and_gives_the_example_back() {
    let mut player = open(CLASSIC, KNIGHT);
    player.walk("7", "R");
    player.choose_exercise("break");
    for mistake in mistakes() {
        player.choose("versus", Some(mistake.id)).unwrap();
        player.finish();
        let dungeon = player.dungeon();
        let breaks = |at, value| {
            let mut edited = crate::Dungeon::clone(dungeon);
            edited.set(at, Room::clamped(value));
            defeats(mistake, &edited)
        };
        assert!(!defeats(mistake, dungeon), "{}", mistake.id);
        assert!(dungeon.size().positions().any(|at| (-40..=40).any(|value| breaks(at, value))));
    }
    player.type_at(0, 0, "9");
    player.choose_exercise("knight");
    assert_eq!(
        (player.rows(), player.asks(), player.points()),
        (rows(CLASSIC), Asks::Move, (0, 0))
    );
}

#[test]
fn break_it_leaves_a_grid_of_the_users_or_the_hosts_and_says_that_it_is_hard() {
    let mut own = open("[[-4]]", KNIGHT);
    own.choose_exercise("break");
    for (player, grid) in
        [(own, "[[-4]]"), (open(CLASSIC, "mode=practice&exercise=break"), CLASSIC)]
    {
        assert_eq!(player.rows(), rows(grid));
        assert!(player.view().practice.unwrap().note.unwrap().contains("more than one change"));
    }
    let mut no_grid = Player::new();
    no_grid.configure(pairs("mode=practice&exercise=break")).unwrap();
    no_grid.finish();
    assert_eq!(no_grid.view().practice.unwrap().note, None);
}

#[test]
fn a_new_tab_resumes_only_its_own_elements_unfinished_attempts() {
    for (moves, place, asks) in
        [("R", "first", Asks::Move), ("R", "second", Asks::Number), ("RRDD", "first", Asks::Number)]
    {
        let mut player = visit(&Player::new().saved(), Some("first"), CLASSIC, KNIGHT);
        player.walk("7", moves);
        assert_eq!(visit(&player.saved(), Some(place), CLASSIC, KNIGHT).asks(), asks);
    }
}

/// Two tabs of one element take turns at random with one store, and are sometimes reopened.
#[test]
fn a_question_counts_once_however_many_tabs_answer_it() {
    for seed in 0..40 {
        let (mut dice, mut store) = (Dice::new(seed), Player::new().saved());
        let reopen = |store: &str| visit(store, Some("page"), CLASSIC, FILL);
        let mut tabs = [reopen(&store), reopen(&store)];
        while tabs.iter().all(|tab| tab.asks() != Asks::Nothing) {
            let tab = &mut tabs[dice.index(2)];
            if dice.happens(0.1) {
                *tab = reopen(&store);
            }
            tab.load_progress(&store);
            tab.reveal().unwrap();
            store = tab.saved();
        }
        // Three questions a room, but the princess's room reads nothing.
        assert_eq!(reopen(&store).points(), (0, 26));
    }
}
