//! The judge through a runner: what the plan holds, and what follows from a report.

use dungeon_game::grid::Pos;
use dungeon_game::problems::ALL;
use serde_json::{Value, json};

use super::solutions::{CORRECT, WRITE, bordered, forward, rolling_row, unrecorded};
use super::*;
use crate::protocol::same;
use crate::runner::{Failure, Planned, RecordingCopy, Report, Study};
use crate::signature::Signature;
use crate::subject_of;
use dungeon_game::work::finish;

fn plan_for(subject: &'static dyn Subject, options: &Options) -> Planned {
    finish(async |pace| Planned::new(subject, options, pace).await)
}

/// Reads a plan by the rules at the top of `runner/packing.rs`.
struct Unpacker<'a>(std::str::Chars<'a>);

impl Unpacker<'_> {
    fn count(&mut self) -> usize {
        let digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        let digit = digits.find(self.0.next().unwrap()).unwrap();
        if digit < 32 { digit } else { digit - 32 + 32 * self.count() }
    }

    fn whole(&mut self) -> i64 {
        let code = self.count() as i64;
        if code % 2 == 0 { code / 2 } else { -(code + 1) / 2 }
    }

    fn values(&mut self, size: usize) -> Vec<i64> {
        let runs = self.count();
        if runs == 0 {
            return (0..size).map(|_| self.whole()).collect();
        }
        let mut values: Vec<_> = (0..runs).flat_map(|_| vec![self.whole(); self.count()]).collect();
        let treatment = self.count();
        let mut seed = 1;
        if treatment == 1 {
            for index in 1..size - 1 {
                seed = seed * 48271 % ((1 << 31) - 1);
                values.swap(index, 1 + seed % index);
            }
        }
        for _ in 1..treatment {
            for index in 1..size {
                values[index] += values[index - 1];
            }
        }
        values
    }

    fn argument(&mut self, kind: &str) -> Value {
        let [rows, width, growth] = [self.count(), self.count(), self.count()];
        let widths = (0..rows).map(|row| width + row * growth);
        let mut values = self.values(widths.clone().sum()).into_iter();
        let rows: Vec<Vec<_>> = widths.map(|width| values.by_ref().take(width).collect()).collect();
        match kind {
            "int" => json!(rows[0][0]),
            "list" => json!(rows[0]),
            "text" => json!(rows[0].iter().map(|&byte| char::from(byte as u8)).collect::<String>()),
            _ => json!(rows),
        }
    }

    fn input(&mut self, subject: &dyn Subject) -> String {
        let signature = json!(Signature::of(subject.problem()));
        let parameters = signature["parameters"].as_array().unwrap().iter();
        let arguments =
            parameters.map(|parameter| self.argument(parameter["type"].as_str().unwrap()));
        arguments.collect::<Value>().to_string()
    }
}

#[test]
fn each_plan_is_short_and_unpacks_to_allowed_inputs_smallest_first() {
    for subject in ALL.iter().map(|problem| subject_of(problem)) {
        let planned = plan_for(subject, &Options::default());
        let plan = Judge::new(subject, Language::Java, Options::default()).unwrap().plan();
        assert!(plan.packed.len() < 24_000, "{} {}", subject.problem().id, plan.packed.len());
        assert!(planned.cases().map(Input::weight).is_sorted());
        let largest = subject.cases().map(|case| case.weight()).max();
        assert_eq!(planned.cases().map(Input::weight).max(), largest);

        let mut text = Unpacker(plan.packed.chars());
        assert_eq!(text.count(), planned.cases().count());
        for case in planned.cases() {
            assert!(subject.allows(case) && subject.refuse(case).is_none(), "{}", case.json());
            assert_eq!(text.input(subject), case.json());
        }
        for case in planned.cases() {
            assert!((text.whole() as f64 / plan.scale - subject.answer(case)).abs() < 1e-9);
        }
        for inputs in [&planned.probes, &planned.examples, &planned.samples] {
            assert_eq!(text.count(), inputs.len());
            for input in inputs {
                assert_eq!(text.input(subject), input.json());
            }
        }
        assert_eq!(text.0.next(), None);
    }
}

#[test]
fn each_known_mistake_fails_first_on_a_small_input() {
    for problem in ALL {
        let subject = subject_of(problem);
        let planned = plan_for(subject, &Options::default());
        for mistake in problem.mistakes {
            let is_wrong = |case: &&Input| {
                let got = subject.puzzle(case).unwrap().answer_by(mistake.method.recurrence);
                !same(got.real(), Some(subject.answer(case)))
            };
            let first = planned.cases().find(is_wrong).unwrap();
            assert!(first.weight() <= 16, "{} {}", problem.id, first.json());
        }
    }
}

type Code<'a> = &'a dyn Fn(&mut Machine) -> f64;

fn answer(code: Code, input: &Input) -> f64 {
    code(&mut Machine::new(input, false))
}

fn study(code: Code, input: &Input) -> Study {
    let mut machine = Machine::new(input, true);
    let value = code(&mut machine);
    let dungeon = input.grid().unwrap();
    let from_room = |at: Pos| Some(answer(code, &DungeonGame.part_from(dungeon, at)?));
    Study {
        outcome: Returned::Number(value).into(),
        parts: dungeon.size().positions().map(from_room).collect(),
        copy: Some(RecordingCopy { value, events: machine.events }),
    }
}

/// Does what a runner does with code that always comes to its end.
fn through_runner(options: Options, code: Code) -> Finding {
    let planned = plan_for(&DungeonGame, &options);
    let is_right = |case: &&Input| (answer(code, case) - DungeonGame.answer(case)).abs() < 0.5;
    let passed = planned.cases().take_while(is_right).count();
    let failure = planned.cases().nth(passed).map(|case| {
        let alone = study(code, case);
        Failure { first: alone.outcome.clone(), alone, corner: None }
    });
    let report = Report {
        passed,
        failure,
        repair: Vec::new(),
        probes: planned.probes.iter().map(|probe| Some(answer(code, probe))).collect(),
        examples: planned.examples.iter().map(|example| study(code, example)).collect(),
        samples: planned.samples.iter().map(|sample| study(code, sample)).collect(),
    };
    let mut judge = Judge::new(&DungeonGame, Language::JavaScript, options).unwrap();
    judge.conclude(report).unwrap();
    judge.into_finding().unwrap()
}

fn no_clamp(machine: &mut Machine) -> f64 {
    rolling_row(machine, |right, down, room| right.min(down) - room)
}

#[test]
fn a_runner_gives_the_finding_that_asking_gives() {
    for example in [false, true] {
        let options = Options { example, ..Options::default() };
        let finding = through_runner(options.clone(), &no_clamp);
        assert_eq!(json!(finding), json!(check_with(options, no_clamp)));
        assert_eq!(finding.mistake, Some("no-clamp"));
        assert_eq!(finding.blame.unwrap().line, Some(WRITE));
    }
}

#[test]
fn a_pass_names_the_memory_of_the_table() {
    let finding = through_runner(Options::default(), &|machine| rolling_row(machine, CORRECT));
    assert_eq!(finding.verdict, Verdict::Pass);
    assert_says(&finding.message, "O(n) memory");
}

#[test]
fn a_forward_rule_is_named_on_a_small_grid_with_no_recording() {
    let rule = |machine: &mut Machine| forward(machine, |route| (route.0, -route.1));
    let finding = through_runner(Options::default(), &|machine| unrecorded(machine, rule));
    let rows = finding.grid.unwrap();
    assert!(rows.concat().len() <= 9);
    assert_eq!(finding.expected, Some(need_by_routes(&rows, 0, 0)));
    assert_eq!(finding.mistake, Some("forward-least-start"));
    assert_says(&finding.message, "keeps the wrong route");
}

#[test]
fn a_failure_that_needs_many_rooms_is_shown_on_few_more() {
    let finding = through_runner(Options::default(), &|machine| {
        machine.blank = 20_000.0;
        bordered(machine, CORRECT)
    });
    // One room costs at most 1,000, so it takes 20 rooms to need more than the border.
    assert!((20..30).contains(&finding.grid.unwrap().concat().len()));
    assert_says(&finding.message, "20,000 stands for infinity");
}

#[test]
fn the_learners_grid_stays_as_it_is_unless_they_ask_to_shrink_it() {
    let input = grid(&[&[-3, 9, -2, 40], &[-4, -1, -5, 7], &[2, -8, 6, 30]]);
    let options = Options { input: Some(input.clone()), ..Options::default() };
    assert_eq!(through_runner(options.clone(), &no_clamp).input, Some(input.json()));
    let shrunk = through_runner(Options { shrink: true, ..options }, &no_clamp);
    assert_eq!(shrunk.grid, Some(vec![vec![1]]));
}

#[test]
fn a_report_that_stops_early_with_no_failure_is_refused() {
    let report = Report {
        passed: 3,
        failure: None,
        probes: vec![],
        examples: vec![],
        samples: vec![],
        repair: vec![],
    };
    let mut judge = Judge::new(&DungeonGame, Language::Java, Options::default()).unwrap();
    assert!(judge.conclude(report).is_none());
}
