//! The board at the end of each run, against the oracle's.

use super::super::oracle::{At, World};
use super::{Case, cases, is_close};
use crate::grid::Pos;
use crate::trace::Value;

/// The part of the grid from the entrance to this room.
fn up_to(world: &World, (row, col): At) -> World {
    World { rows: world.rows[..=row].iter().map(|it| it[..=col].to_vec()).collect(), ..*world }
}

/// The part of the grid from this room to the princess.
fn on_from(world: &World, (row, col): At) -> World {
    World { rows: world.rows[row..].iter().map(|it| it[col..].to_vec()).collect(), ..*world }
}

fn need(health: Option<i64>) -> Value {
    health.map_or(Value::Infinite, Value::Number)
}

/// The one route to this room that a forward rule keeps, as (start, total).
fn kept(world: &World, (row, col): At, rank: fn((i64, i64)) -> (i64, i64)) -> Option<(i64, i64)> {
    let value = world.value((row, col))?;
    let before = [(row, col.wrapping_sub(1)), (row.wrapping_sub(1), col)];
    let entrance = ((row, col) == (0, 0)).then_some((1, 0));
    let routes = before.into_iter().filter_map(|at| kept(world, at, rank)).chain(entrance);
    let enter = |(start, total): (i64, i64)| (start.max(1 - total - value), total + value);
    routes.map(enter).min_by_key(|&route| rank(route))
}

/// The most health with which he can leave a room, from this start.
fn most_health(world: &World, at: At, start: i64) -> Option<i64> {
    let walk = |route: &Vec<At>| route.iter().try_fold(start, |left, &at| world.enter(at, left));
    up_to(world, at).routes().iter().filter_map(walk).max()
}

/// A backward mistake, by plain recursion. `next` gives what it takes a room ahead to need.
fn backward(world: &World, at: At, least: i64, next: &dyn Fn(At) -> Option<i64>) -> Option<i64> {
    let value = world.value(at)?;
    let options = [(at.0, at.1 + 1), (at.0 + 1, at.1)].into_iter().filter_map(next);
    let ahead = if at == world.princess() { 1 } else { options.min()? };
    Some((ahead - value).max(least))
}

fn zero_border(world: &World, at: At) -> Option<i64> {
    let (rows, cols) = world.princess();
    backward(world, at, 1, &|to| {
        if to.0 > rows || to.1 > cols { Some(0) } else { zero_border(world, to) }
    })
}

/// Settles rooms one at a time by need, with a scan in place of a queue.
fn plain_dijkstra(world: &World, at: At) -> Option<i64> {
    let princess = world.princess();
    let mut settled = vec![((1 - world.value(princess)?).max(1), princess)];
    loop {
        let need_of = |at| settled.iter().find(|it| it.1 == at).map(|it| it.0);
        let offer = |at| {
            let ahead = world.exits(at).into_iter().filter_map(need_of).min()?;
            Some(((ahead - world.value(at)?).max(1), at))
        };
        match world.rooms().filter(|&at| need_of(at).is_none()).filter_map(offer).min() {
            Some(next) => settled.push(next),
            None => return need_of(at),
        }
    }
}

fn expected(Case { player, world, method, .. }: &Case, at: At) -> Option<Value> {
    let routes = || up_to(world, at).routes();
    Some(match *method {
        "table" | "table-edges-first" | "rolling-row" | "dijkstra" | "value-iteration" => {
            need(world.least_by_states(at))
        }
        // It never asks about a room that the walls hide from the entrance.
        "memo" | "recursion" => {
            let before = [(at.0, at.1.wrapping_sub(1)), (at.0.wrapping_sub(1), at.1)];
            let is_reached =
                |at| world.value(at).is_some() && !up_to(world, at).routes().is_empty();
            (at == (0, 0) || before.into_iter().any(is_reached))
                .then(|| need(world.least_by_states(at)))?
        }
        // The last route goes down wherever it can.
        "brute-force" => {
            let route = world.routes().into_iter().max()?;
            let from = route.iter().position(|&it| it == at)?;
            need(world.least_along(&world.gains(&route[from..])))
        }
        "binary-search" => {
            Value::reached(most_health(world, at, *super::counters::probes(world).last()?))
        }
        "forward-pareto" => Value::reached(up_to(world, at).least_by_routes()),
        "forward-least-start" => Value::reached(kept(world, at, |it| (it.0, -it.1)).map(|it| it.0)),
        "forward-most-health" => Value::reached(kept(world, at, |it| (-it.1, it.0)).map(|it| it.0)),
        "no-clamp" => {
            let rest = on_from(world, at);
            need(rest.routes().iter().map(|route| 1 - rest.gains(route).iter().sum::<i64>()).min())
        }
        "wrong-order" => {
            let (rows, cols) = world.princess();
            need(backward(world, at, 1, &|to| (to.0 <= rows && to.1 <= cols).then_some(0)))
        }
        "zero-border" => need(zero_border(world, at)),
        "plain-dijkstra" => need(plain_dijkstra(world, at)),
        "min-path-sum" => {
            Value::reached(routes().iter().map(|it| -world.gains(it).iter().sum::<i64>()).min())
        }
        "unique-paths" => Value::Number(routes().len() as i64),
        // The run stops at the first table that more drinks cannot improve on.
        "potions" => {
            let drinks = player.run_length() / world.rooms().count() - 1;
            assert_eq!(
                world.least_with_potions(drinks),
                world.least_with_potions(player.settings.potions?)
            );
            need(on_from(world, at).least_with_potions(drinks))
        }
        "slip" => {
            let start = player.settings.start.or(world.least_by_states((0, 0))).unwrap_or(1);
            Value::Chance(world.chance(at, start, player.settings.slip?))
        }
        other => panic!("no oracle for {other}"),
    })
}

#[test]
fn every_final_board_is_the_oracles() {
    for mut case in cases() {
        case.player.seek(case.player.run_length());
        let state = case.player.state(0);
        for at in case.world.rooms() {
            let (shown, expected) =
                (state.table.value(Pos::new(at.0, at.1), state.done), expected(&case, at));
            let agree =
                shown == expected || shown.zip(expected).is_some_and(|(a, b)| is_close(a, b));
            assert!(agree, "{}: {at:?} shows {shown:?}, not {expected:?}", case.name);
        }
    }
}
