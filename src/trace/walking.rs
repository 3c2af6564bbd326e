//! A walk, told room by room.

use super::{Role, Setup, StepKind, TraceStep};
use crate::grid::Pos;
use crate::problems::dungeon::solve::{Ending, Stop, Walk};
use crate::words::num;

/// The step into stop `index`. With `potions`, orbs are spoken of as potions.
pub(crate) fn walk_moment(problem: &Setup, walk: &Walk, index: usize, potions: bool) -> TraceStep {
    let Stop { leg, health, lost } = walk.stops[index];
    let (at @ Pos { row, col }, before) = (leg.at, walk.before(index));
    let gain_of = |at| problem.dungeon.room(at).gain().unwrap_or(0);
    let gain = if leg.abstains { 0 } else { gain_of(at) };
    let mut moment = TraceStep::in_room(at, String::new());
    moment.kind = StepKind::Walk { row, col, health, laps: (leg.laps > 0).then_some(leg.laps) };
    if before < 1 {
        moment.flag = Some("He dies");
        moment.say(&format!("With {} health he is dead before he enters.", num(before)));
        return moment;
    }
    if index == 0 {
        moment.say(&format!("He sets out with {}.", num(before)));
    }

    let size = num(gain.abs());
    let event = match gain {
        _ if leg.abstains => format!("He leaves the potion in room {at}"),
        ..0 => format!("The demon in room {at} takes {size}"),
        0 => format!("Room {at} is empty"),
        1.. if potions => format!("He drinks the potion in room {at} for {size}"),
        1.. => format!("The orb in room {at} gives {size}"),
    };
    moment.term(Role::Other, num(before)).room_term(gain, 1);
    if leg.laps > 0 {
        let previous = walk.stops[index - 1].leg.at;
        let (laps, lap) = (num(leg.laps), num(gain + gain_of(previous)));
        moment.plain(&format!(" + {laps} × ")).term(Role::Orb, &lap);
        moment.say(&format!(
            "{event}. It forms a spring with {previous}: each lap there and back gains {lap}. \
             After {laps} of them he has {}.",
            num(health)
        ));
        moment.flag = Some("A spring");
    } else {
        moment.say(&format!("{event}, so he has {}.", num(health)));
    }
    if lost > 0 {
        moment.plain(" − ").term(Role::Clamp, num(lost));
        moment.say(&format!("The cap makes him lose {} of the healing.", num(lost)));
        moment.flag = Some("Healing lost");
    }
    moment.equals(num(health));

    if index + 1 == walk.stops.len() {
        let start = num(walk.start);
        let (flag, sentence) = match walk.ending {
            Ending::Arrives => {
                ("He arrives", format!("He reaches the princess alive from {start}."))
            }
            Ending::Dies => ("He dies", format!("He dies in room {at}: {start} is not enough.")),
            Ending::Stranded => {
                ("Stuck", "From here his table points to no room that he can enter.".to_owned())
            }
        };
        moment.say(&sentence).flag = Some(flag);
    }
    moment
}
