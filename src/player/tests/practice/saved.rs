//! Progress as text.

use super::super::{CLASSIC, open, pairs};
use super::{FILL, KNIGHT, visit};
use crate::learn::practice::{Asks, Progress, Tone};

/// Learners' browsers and course systems hold text like this. Never change it.
const SAVED: &str = "p1;1,2,1,3598785247,1,e7 p0.1;3,4,0,3976424195,1,p2.2 h i e6 r;\
                     0,1,0,3494781687,1,o1984023478.0 c0;3598785247 3976424195 1984023478";

/// The same for the `p2` form: Be the knight is one move in, and Break it has one edit.
const SAVED_P2: &str = "p2;1,2,1 3,4,0 0,1,0;3976424195.4 995380488;;0,3598785247,3598785247,0,e7 p0.1;\
                        0,2654370152,789820605,0,h";

#[test]
fn p1_progress_resumes_each_exercise_before_and_after_it_is_saved_again() {
    let migrated = Progress::load(SAVED, None).unwrap().save(4096);
    for text in [SAVED, &migrated] {
        for (exercise, points, asks) in [
            ("knight", (1, 2), Asks::Move),
            ("fill", (3, 4), Asks::Room),
            ("break", (0, 1), Asks::Edit),
        ] {
            let player =
                visit(text, Some("page"), CLASSIC, &format!("mode=practice&exercise={exercise}"));
            assert_eq!((player.points(), player.asks()), (points, asks), "{exercise}");
            // The mean of a half, three quarters and nothing.
            assert_eq!(player.view().practice.unwrap().score.percent, 42);
        }
    }
}

#[test]
fn a_p1_attempt_goes_on_scoring_only_if_it_was_scored() {
    for (scored, points) in [(",1,e7", (2, 3)), (",0,e7", (1, 2))] {
        let mut player = visit(&SAVED.replace(",1,e7", scored), Some("page"), CLASSIC, KNIGHT);
        for right in [true, false, false] {
            player.steer(right);
        }
        assert_eq!((player.reply().0, player.points()), (Tone::Right, points));
    }
}

#[test]
fn a_p1_attempt_at_break_it_is_not_taken_to_another_grid() {
    for actions in ["", " c1"] {
        let text = format!("p1;0,0,0,0,0,;0,0,0,0,0,;0,0,0,4148165804,1,o2654370152.0{actions};");
        let mut player = visit(&text, Some("page"), "[[-3,9]]", super::BREAK);
        player.claim();
        assert!(player.view().practice.unwrap().reply.is_none());
        assert_eq!(player.points(), (0, 0));
    }
}

#[test]
fn p2_progress_loads_whole() {
    assert_eq!(Progress::load(SAVED_P2, None).unwrap().save(4096), SAVED_P2);
    assert_eq!(visit(SAVED_P2, None, CLASSIC, KNIGHT).asks(), Asks::Move);
    let mut player = visit(SAVED_P2, None, "[[-3,5]]", super::BREAK);
    player.claim();
    assert_eq!(player.points(), (1, 2));
}

#[test]
fn damaged_progress_is_not_loaded() {
    let damage = [("1,2,1", "3,2,1"), ("e7", "q7"), ("p0.1", "p0"), (";0,", "0,"), ("p", "p9")];
    for text in [SAVED, SAVED_P2] {
        for (from, to) in damage {
            assert_eq!(Progress::load(&text.replacen(from, to, 1), None), None, "{to}");
        }
    }
}

#[test]
fn long_progress_fits_its_room_and_keeps_its_scores() {
    let mut player = open(CLASSIC, KNIGHT);
    for seed in 0..100 {
        player.new_exercise(seed).unwrap();
        player.finish();
        player.reveal().unwrap();
    }
    player.configure(pairs(FILL)).unwrap();
    player.load_random("40", "40", "1").unwrap();
    player.finish();
    (0..3000).for_each(|_| player.reveal().unwrap());
    assert!(player.saved().len() > 4096);
    let saved = player.learner.progress.save(1500);
    assert!(saved.len() <= 1500);
    let asked = [KNIGHT, FILL].map(|it| visit(&saved, None, CLASSIC, it).points().1);
    assert_eq!(asked, [100, 3000]);
}
