//! The counters at the end of each run, against plain programs that count as they go.

use std::collections::{HashMap, HashSet};

use super::super::oracle::{At, World};
use super::{Case, cases};

/// The starts that binary search tries.
pub fn probes(world: &World) -> Vec<i64> {
    let damage: i64 = world.rooms().filter_map(|at| world.value(at)).map(|it| (-it).max(0)).sum();
    let (mut low, mut high) = (1, (1 + damage).min(world.cap.unwrap_or(i64::MAX)));
    let (mut tried, mut answer) = (Vec::new(), None);
    while low <= high && answer != Some(low) {
        let start = i64::midpoint(low, high);
        tried.push(start);
        if world.survives((0, 0), start) {
            (answer, high) = (Some(start), start);
        } else {
            low = start + 1;
        }
    }
    tried
}

/// The calls that a recursion makes, with this cache or with none.
fn calls(world: &World, at: At, mut cache: Option<&mut HashSet<At>>) -> usize {
    if cache.as_mut().is_some_and(|cache| !cache.insert(at)) || world.value(at).is_none() {
        return 1;
    }
    let (rows, cols) = world.princess();
    let next =
        [(at.0, at.1 + 1), (at.0 + 1, at.1)].into_iter().filter(|to| to.0 <= rows && to.1 <= cols);
    1 + next.map(|to| calls(world, to, cache.as_deref_mut())).sum::<usize>()
}

/// The sweeps of value iteration, with the last, which changes nothing.
fn sweeps(world: &World) -> usize {
    let (mut needs, mut rooms) = (HashMap::new(), world.rooms().collect::<Vec<_>>());
    for sweep in 1.. {
        if world.four_way {
            rooms.reverse();
        }
        let before = needs.clone();
        for &at in &rooms {
            let ahead = world.exits(at).into_iter().filter_map(|to| needs.get(&to).copied()).min();
            let ahead = if at == world.princess() { Some(1) } else { ahead };
            let need =
                ahead.zip(world.value(at)).map(|(ahead, value): (i64, _)| (ahead - value).max(1));
            needs.extend(
                need.filter(|&it| world.cap.is_none_or(|cap| it <= cap)).map(|it| (at, it)),
            );
        }
        if needs == before {
            return sweep;
        }
    }
    unreachable!()
}

/// The (start, total) pairs that no other route to the same room beats, over all rooms.
fn pairs(world: &World) -> usize {
    let in_room = |(row, col): At| {
        let part = World::plain(world.rows[..=row].iter().map(|it| it[..=col].to_vec()).collect());
        let pair = |route: &Vec<At>| {
            let gains = part.gains(route);
            (part.least_along(&gains), gains.iter().sum::<i64>())
        };
        let all: HashSet<_> = part.routes().iter().map(pair).collect();
        all.iter().filter(|a| !all.iter().any(|b| b != *a && b.0 <= a.0 && b.1 >= a.1)).count()
    };
    world.rooms().map(in_room).sum()
}

/// Rooms read, numbers held, and then the algorithm's own counters.
fn expected(Case { player, world, method, .. }: &Case) -> Option<Vec<usize>> {
    let (rooms, (last_row, last_col)) = (world.rooms().count(), world.princess());
    let reaches_princess = |&at: &At| at == world.princess() || world.least_by_states(at).is_some();
    let settled = || world.rooms().filter(reaches_princess).count();
    Some(match *method {
        "rolling-row" => vec![rooms, last_col + 2],
        "forward-least-start" | "forward-most-health" => vec![rooms, 2 * rooms],
        "forward-pareto" => vec![rooms, 2 * pairs(world), pairs(world)],
        "memo" => {
            let mut cache = HashSet::new();
            let made = calls(world, (0, 0), Some(&mut cache));
            vec![cache.len(), cache.len(), made - cache.len(), calls(world, (0, 0), None) - made]
        }
        "recursion" => vec![calls(world, (0, 0), None), 0, calls(world, (0, 0), None)],
        "brute-force" => {
            let routes = world.routes();
            vec![routes.iter().map(Vec::len).sum(), last_row + last_col + 1, routes.len()]
        }
        "binary-search" => vec![probes(world).len() * rooms, rooms, probes(world).len()],
        "value-iteration" => vec![sweeps(world) * rooms, rooms, sweeps(world)],
        "plain-dijkstra" => vec![settled(), rooms, 0],
        "dijkstra" => {
            let gains = |at, to| {
                to != world.princess()
                    && world.value(at).zip(world.value(to)).is_some_and(|(a, b)| a + b > 0)
            };
            let in_spring = |&at: &At| world.exits(at).into_iter().any(|to| gains(at, to));
            vec![settled(), rooms, world.rooms().filter(reaches_princess).filter(in_spring).count()]
        }
        "potions" => {
            let best = world.least_with_potions(rooms);
            let useful = (0..rooms).take_while(|&it| world.least_with_potions(it) != best).count();
            vec![(1 + useful.min(player.settings.potions?)) * rooms; 2]
        }
        // What the slippery floor holds depends on how it stores chances, so only its reads count.
        "slip" => vec![if world.four_way { player.run_length() * rooms } else { rooms }],
        _ => vec![rooms, rooms],
    })
}

#[test]
fn every_counter_equals_an_independent_count() {
    for case in cases() {
        let (story, expected) =
            (&case.player.solver.playback().unwrap().stories[0], expected(&case).unwrap());
        let cost = story.run.cost(story.run.len());
        let own = cost.more.iter().map(|(_, text)| text.replace(',', "").parse().unwrap());
        let shown: Vec<usize> = [cost.rooms_read, cost.memory].into_iter().chain(own).collect();
        assert_eq!(shown[..expected.len()], expected, "{}", case.name);
        assert!(case.method == "slip" || shown.len() == expected.len(), "{}", case.name);
    }
}
