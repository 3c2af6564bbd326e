//! A program that uses every public name of the crate. It must go on compiling, and giving these results.

use std::fmt::Debug;
use std::hash::Hash;

use dungeon_game::{
    Algorithm, AlgorithmKind, Counterexample, Dungeon, Error, Moves, Options, Parsed, Pos, Reading,
    Room, Rules, Solution, Step, StepKind, Steps, Survival, Tradeoff, Visit, algorithms,
    counterexample, min_health, parse, potion_tradeoff, solve, steps, survival,
};
use serde_json::{json, to_value};

fn classic() -> Dungeon {
    Dungeon::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]]).unwrap()
}

// The traits that the types had. Losing one stops this from compiling.
const _: () = {
    const fn value<T: Clone + Debug + Eq + Send + Sync>() {}
    const fn copy<T: Copy + Debug + Send + Sync>() {}
    const fn hash<T: Hash + std::fmt::Display>() {}
    const fn serialize<T: serde::Serialize + PartialEq + Debug>() {}
    const fn error<T: std::error::Error>() {}
    value::<(Dungeon, Room, Pos, Rules, Moves, Parsed, Error, AlgorithmKind)>();
    value::<(Solution, Visit, Step, StepKind, Reading, Tradeoff, Counterexample)>();
    copy::<(Room, Pos, Rules, Moves, Options, Visit, Reading, Tradeoff, AlgorithmKind)>();
    hash::<Room>();
    hash::<Pos>();
    serialize::<(Pos, Moves, Algorithm, AlgorithmKind, Solution, Step, Tradeoff, Survival)>();
    error::<Error>();
};

#[test]
fn dungeons_and_rules() {
    let Parsed { dungeon, notes, .. } = parse("[[1,null],[-3,4]]").unwrap();
    assert_eq!((dungeon.rows(), dungeon.cols(), notes.len()), (2, 2, 0));
    assert_eq!(dungeon.to_rows(), [[Some(1), None], [Some(-3), Some(4)]]);
    assert_eq!(dungeon.room(Pos { row: 0, col: 1 }), Room::WALL);
    assert_eq!(dungeon.room(Pos::new(1, 0)).value(), Some(-3));
    assert_eq!(Room::WALL.to_string(), "X");

    let rules = Rules::default().with_moves("four-way".parse().unwrap()).with_cap(20).unwrap();
    assert_eq!((rules.moves(), rules.cap()), (Moves::FourWay, Some(20)));
    assert_eq!(Moves::default(), Moves::RightDown);
    assert_eq!(min_health(&classic(), rules), Ok(Some(6)));
}

#[test]
fn solutions() {
    let Solution { health, path, table, .. } = solve(&classic(), Options::default()).unwrap();
    assert_eq!((health, &table[0][..]), (Some(7), &[Some(7), Some(5), Some(2)][..]));
    let Visit { row, col, health, laps, .. } = path[1];
    assert_eq!((row, col, health, laps), (0, 1, 2, None));

    let Tradeoff { potions, health, .. } =
        potion_tradeoff(&classic(), Rules::default()).unwrap()[1];
    assert_eq!((potions, health), (1, 8));

    let Survival { chance, chances, policy, curve, .. } =
        survival(&classic(), 7, 0.5, Rules::default()).unwrap();
    assert_eq!((chance, chances[2][2], policy[0][0]), (0.25, 1.0, Some("right")));
    assert_eq!(curve[0], (7, 0.25));

    let Counterexample { dungeon, expected, got, .. } = counterexample("no-clamp").unwrap();
    assert_eq!(min_health(&dungeon, Rules::default()), Ok(expected));
    assert_ne!(got, expected);
}

#[test]
fn algorithms_and_their_steps() {
    let Algorithm { id, title, kind, .. } = &algorithms()[0];
    assert_eq!((*id, title.is_empty()), ("table", false));
    assert!(match kind {
        AlgorithmKind::Correct => true,
        AlgorithmKind::Mistake | AlgorithmKind::Contrast => false,
    });

    let of = |id| -> Steps {
        steps(&classic(), Options::from(Rules::default()).with_algorithm(id).unwrap()).unwrap()
    };
    assert_eq!(of("table").len(), 14);
    let Step { kind, text, .. } = of("table").nth(1).unwrap();
    let StepKind::Fill { row: 2, col: 1, value: Some(1), reads } = kind else { panic!("{text}") };
    assert!(matches!(reads[..], [Reading { row: 2, col: 2, value: Some(6), chosen: true, .. }]));

    let has = |id, kind| of(id).any(|step| step.kind == kind);
    assert!(has("table", StepKind::Walk { row: 2, col: 2, health: 1, laps: None }));
    assert!(has("memo", StepKind::Call { row: 0, col: 0 }));
    assert!(has("memo", StepKind::Hit { row: 1, col: 2, value: Some(5) }));
    assert!(has("brute-force", StepKind::Route { need: Some(7), best: Some(7) }));
    assert!(has("binary-search", StepKind::Probe { health: 7, survives: true }));
    assert!(has("value-iteration", StepKind::Sweep { changes: 0 }));
    assert_eq!(to_value(StepKind::default()).unwrap(), json!({ "kind": "note" }));
    assert_eq!(StepKind::default(), StepKind::Note);
}

#[test]
fn errors() {
    let refuse = |rows: Vec<Vec<i32>>| Dungeon::from_rows(rows).unwrap_err();
    assert_eq!(refuse(vec![]), Error::Empty);
    assert_eq!(refuse(vec![vec![1], vec![]]), Error::Ragged { row: 1, found: 0, expected: 1 });
    assert_eq!(refuse(vec![vec![0; 10_001]]), Error::TooLarge { rows: 1, cols: 10_001 });
    assert!(matches!(refuse(vec![vec![i32::MAX]]), Error::Room { row: 0, col: 0, cause: _ }));
    assert_eq!(parse(&" ".repeat(65 << 20)), Err(Error::TextTooLong));
    assert!(matches!(parse("[[1,5o]]"), Err(Error::Text { line: 1, column: 5, cause: _ })));
    let cap = Rules::default().with_cap(0);
    assert!(matches!(cap, Err(Error::Option { name, cause: _ }) if name == "cap"));
    let large = Dungeon::from_rows([[0; 20]; 20]).unwrap();
    let every_route = Options::default().with_algorithm("brute-force").unwrap();
    assert!(matches!(solve(&large, every_route), Err(Error::TooMuchWork(_))));
}
