//! Worksheets. The dungeons and keys are read back from the printed boards, as a student sees them.

use std::collections::HashSet;
use std::rc::Rc;

use super::oracle::{At, Rows, World};
use super::{CLASSIC, FORWARD_TRAP, assert_refused, open, rows};
use crate::error::Result;
use crate::player::Player;
use crate::player::worksheet::Question::{self, FillTable, ForwardFailure};
use crate::player::worksheet::{Attribute, Handout, SetFields, Sheet};

const FIELDS: SetFields =
    SetFields { sheets: "20", rows: "3", cols: "4", seed: "1", has_walls: false };

fn finished(mut handout: Handout) -> Result<Vec<Sheet>> {
    let count = handout.count;
    std::iter::repeat_with(|| handout.advance()).filter_map(Result::transpose).take(count).collect()
}

fn attributes(player: &Player) -> Vec<Attribute> {
    player.view().attributes.into_iter().map(|(name, text)| (name.to_owned(), text)).collect()
}

fn start_single(grid: &str, settings: &str, question: Question) -> Result<Handout> {
    let player = open(grid, settings);
    Handout::single(Rc::clone(player.dungeon()), &attributes(&player), question)
}

fn single(grid: &str, settings: &str, question: Question) -> Result<Sheet> {
    Ok(finished(start_single(grid, settings, question)?)?.remove(0))
}

fn start_set(fields: SetFields, settings: &str, question: Question) -> Result<Handout> {
    Handout::set(fields, &attributes(&open(CLASSIC, settings)), question)
}

fn set(fields: SetFields, settings: &str, question: Question) -> Vec<Sheet> {
    finished(start_set(fields, settings, question).unwrap()).unwrap()
}

/// The texts of a board that have this weight and anchor, each with its x and y.
fn texts(svg: &str, weight: u32, anchor: &str) -> Vec<(f64, f64, String)> {
    let style = format!(r#"font-weight="{weight}" text-anchor="{anchor}""#);
    let read = |line: &str| {
        let quoted: Vec<_> = line.split('"').collect();
        let words = line.split(['<', '>']).nth(2).unwrap().replace('−', "-");
        (quoted[1].parse().unwrap(), quoted[3].parse().unwrap(), words)
    };
    svg.lines().filter(|line| line.contains(&style)).map(read).collect()
}

/// The large numbers, in reading order.
fn numbers(svg: &str) -> Vec<String> {
    texts(svg, 700, "middle").into_iter().map(|it| it.2).collect()
}

/// The rooms of a board. Each value belongs to the nearest numbers on the rulers.
fn printed_rooms(svg: &str) -> Rows {
    let (cols, rows) = (texts(svg, 400, "middle"), texts(svg, 400, "end"));
    let mut grid = vec![vec![None; cols.len()]; rows.len()];
    for (x, y, value) in texts(svg, 700, "start") {
        let row = (0..rows.len()).min_by_key(|&it| (rows[it].1 - y).abs() as u32).unwrap();
        let col = (0..cols.len()).min_by_key(|&it| (cols[it].0 - x).abs() as u32).unwrap();
        grid[row][col] = Some(value.parse().unwrap());
    }
    grid
}

fn assert_key_is_true(sheet: &Sheet, world: &World) {
    let open_rooms = world.rooms().filter(|&at| world.value(at).is_some());
    let needs: Vec<_> = open_rooms.map(|at| world.least_by_states(at)).collect();
    let text = |need: &Option<i64>| need.map_or("∞".to_owned(), |it| it.to_string());
    assert_eq!(numbers(&sheet.key), needs.iter().map(text).collect::<Vec<_>>(), "{world:?}");
    assert_eq!(sheet.answer.split([';', ' ']).next().unwrap(), text(&needs[0]), "{world:?}");
    assert_eq!(sheet.infinity, needs.contains(&None), "{world:?}");
    assert_eq!(sheet.walls, world.rooms().any(|at| world.value(at).is_none()), "{world:?}");
    assert!(numbers(&sheet.blank).is_empty());
}

#[test]
fn every_key_of_a_set_is_the_oracles_table() {
    for (settings, four_way, cap) in [
        ("algorithm=no-clamp", false, None),
        ("cap=9", false, Some(9)),
        ("moves=four-way", true, None),
        ("moves=four-way&cap=9", true, Some(9)),
    ] {
        for has_walls in [false, true] {
            for sheet in set(SetFields { has_walls, ..FIELDS }, settings, FillTable) {
                let world = World { rows: printed_rooms(&sheet.blank), four_way, cap };
                assert_key_is_true(&sheet, &world);
                assert_eq!(sheet.walls, has_walls);
                assert!(world.least_by_states((0, 0)) > Some(1), "{world:?}");
            }
        }
    }
}

/// The route that a forward table keeps in a room: the lowest start, then the highest total.
fn kept_route(world: &World, (row, col): At) -> Option<Vec<At>> {
    world.value((row, col))?;
    let left = col.checked_sub(1).and_then(|col| kept_route(world, (row, col)));
    let above = row.checked_sub(1).and_then(|row| kept_route(world, (row, col)));
    let entrance = ((row, col) == (0, 0)).then(Vec::new);
    let routes = [entrance, left, above].into_iter().flatten();
    routes.map(|route| [route, vec![(row, col)]].concat()).min_by_key(|route| {
        let (start, total) = so_far(world, route);
        (start, -total)
    })
}

fn so_far(world: &World, route: &[At]) -> (i64, i64) {
    let gains = world.gains(route);
    (world.least_along(&gains).unwrap(), gains.iter().sum())
}

fn assert_forward_table_fails_at_its_room(sheet: &Sheet) {
    let (world, part) =
        (World::plain(printed_rooms(&sheet.blank)), sheet.forward.as_ref().unwrap());
    assert_key_is_true(sheet, &world);
    let kept: Vec<_> = world.rooms().filter_map(|at| kept_route(&world, at)).collect();
    let (starts, totals): (Vec<_>, Vec<_>) = kept.iter().map(|it| so_far(&world, it)).unzip();
    for board in [&part.table, &part.marked] {
        assert_eq!(numbers(board), starts.iter().map(i64::to_string).collect::<Vec<_>>());
        let captions = texts(board, 400, "middle").into_iter();
        let printed = captions.filter_map(|it| it.2.strip_prefix("total ")?.parse().ok());
        assert_eq!(printed.collect::<Vec<i64>>(), totals, "{world:?}");
    }
    let (answer, claim) = (world.least_by_routes().unwrap(), starts[starts.len() - 1]);
    assert!(claim > answer && part.claim == claim.to_string(), "{world:?}");

    let mut routes = world.routes();
    routes.retain(|route| so_far(&world, route).0 == answer);
    let [best] = &routes[..] else { panic!("several routes are best in {world:?}") };
    let is_dropped = |&end: &usize| kept_route(&world, best[end]).unwrap() != best[..=end];
    let end = (0..best.len()).find(is_dropped).unwrap();
    assert_eq!(part.room.replace('\u{a0}', " "), format!("{:?}", best[end]), "{world:?}");

    let pair = [kept_route(&world, best[end]).unwrap(), best[..=end].to_vec()];
    assert!(so_far(&world, &pair[1]).1 > so_far(&world, &pair[0]).1, "{world:?}");
    let [keeps, drops] = pair.map(|route| {
        let side = if route[end - 1].0 == route[end].0 { "the left" } else { "above" };
        let (start, total) = so_far(&world, &route);
        let total = if total == 0 { "0".to_owned() } else { format!("{total:+}") };
        format!("from {side}, which needs {start} so far and has a total of {total}")
    });
    let reason = format!("The room keeps the route {keeps}. It drops the route {drops}.");
    assert_eq!(part.reason.replace('−', "-"), reason);
}

#[test]
fn every_forward_table_fails_at_the_room_that_its_key_names() {
    for (rows, cols) in [("3", "3"), ("3", "4"), ("4", "5")] {
        for has_walls in [false, true] {
            let sheets = set(SetFields { rows, cols, has_walls, ..FIELDS }, "", ForwardFailure);
            sheets.iter().for_each(assert_forward_table_fails_at_its_room);
        }
    }
    assert_forward_table_fails_at_its_room(&single(FORWARD_TRAP, "", ForwardFailure).unwrap());
}

#[test]
fn a_seed_gives_the_same_sheets_and_no_dungeon_twice() {
    let dungeons = |sheets, seed| {
        let fields = SetFields { sheets, seed, rows: "2", cols: "2", has_walls: true };
        set(fields, "", FillTable).iter().map(|it| printed_rooms(&it.blank)).collect::<Vec<_>>()
    };
    let all = dungeons("300", "7");
    assert_eq!(all.iter().collect::<HashSet<_>>().len(), 300);
    assert_eq!(dungeons("5", "7"), all[..5]);
    assert_ne!(dungeons("5", "8"), all[..5]);
}

/// These were recorded from the generator. A key that is printed next year must match today's sheet.
#[test]
fn what_a_seed_gives_does_not_change() {
    let last = |has_walls, question| {
        printed_rooms(&set(SetFields { has_walls, ..FIELDS }, "", question)[19].blank)
    };
    assert_eq!(
        [last(false, FillTable), last(true, FillTable), last(false, ForwardFailure)],
        [
            rows("[[-5,-8,-4,0],[-5,4,7,-4],[-5,-3,1,7]]"),
            rows("[[6,null,6,3],[0,-2,-5,-7],[-2,3,-9,7]]"),
            rows("[[7,-9,7,-6],[-7,2,-3,-2],[-2,-4,-7,1]]")
        ]
    );
}

#[test]
fn a_set_past_a_limit_is_refused_before_any_work() {
    for (fields, question, cause) in [
        (SetFields { sheets: "301", ..FIELDS }, FillTable, "Sheets: must be from 1 to 300"),
        (SetFields { sheets: "0", ..FIELDS }, FillTable, "Sheets: must be from 1 to 300"),
        (SetFields { sheets: "ten", ..FIELDS }, FillTable, "not a whole number"),
        (SetFields { rows: "16", ..FIELDS }, FillTable, "Rows: must be from 2 to 15"),
        (SetFields { cols: "6", ..FIELDS }, ForwardFailure, "Columns: must be from 3 to 5"),
        (SetFields { seed: "-1", ..FIELDS }, FillTable, "Seed: must be from 0"),
    ] {
        assert_refused(start_set(fields, "", question), cause);
    }
    assert_refused(start_set(FIELDS, "cap=9", ForwardFailure), "health limit");
    assert_refused(start_set(FIELDS, "potions=1", FillTable), "potions");
}

#[test]
fn a_set_that_the_health_limit_makes_impossible_ends_with_the_cause() {
    assert_refused(finished(start_set(FIELDS, "cap=1", FillTable).unwrap()), "health limit");
}

#[test]
fn a_worksheet_names_the_laps_without_which_its_route_is_deadly() {
    let sheet = single("[[2,-1,-9]]", "moves=four-way", FillTable).unwrap();
    // He has 2 after the second room, and needs 10: eight laps of 1.
    let laps = "1; from (0, 1) he steps back to (0, 0) and returns, × 8";
    assert_eq!(sheet.answer.replace('\u{a0}', " "), laps);
}

#[test]
fn a_blank_worksheet_writes_only_the_rulers_and_the_rooms() {
    let blank = single("[[-4,6]]", "", FillTable).unwrap().blank;
    let mut words: Vec<_> =
        blank.split("</text>").filter_map(|it| it.rsplit_once('>')).map(|it| it.1.trim()).collect();
    words.sort_unstable();
    assert_eq!(words, ["", "+6", "0", "0", "1", "−4"]);
}

#[test]
fn a_worksheet_with_no_route_has_infinity_in_its_key() {
    let grid = "[[-2,null],[null,0]]";
    assert_key_is_true(&single(grid, "", FillTable).unwrap(), &World::plain(rows(grid)));
}

#[test]
fn a_worksheet_that_could_not_be_solved_is_refused() {
    let long = "[[-999999999,1,2,3,4,5,6,7,8,9,10,-999999998]]";
    assert_refused(single(long, "", FillTable), "too long");
    assert_refused(single(CLASSIC, "slip=0.2", FillTable), "slippery");
    assert_refused(single(CLASSIC, "", ForwardFailure), "must be wrong");
}

#[test]
fn a_worksheet_that_takes_many_sweeps_is_made_in_slices() {
    // The first two rooms give 1 more health each time he paces them, so the needs fall slowly.
    let mut job = start_single("[[1,0,-30000]]", "moves=four-way&cap=90000", FillTable).unwrap();
    assert!(job.advance().unwrap().is_none());
    assert!(finished(job).unwrap()[0].answer.starts_with("1;"));
}
