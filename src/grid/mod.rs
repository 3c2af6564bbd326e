//! Sizes, positions and rooms, and reading and writing them as text. It knows no problem.

mod dungeon;
mod geometry;
mod random;
mod read;
mod reshape;
mod room;
mod write;

pub use dungeon::Dungeon;
pub use geometry::{Direction, Grid, Pos, Size};
pub use random::{Dice, random};
pub use read::{Parsed, parse};
pub(crate) use read::{check_length, parse_nth, parse_room};
pub use reshape::Axis;
pub use room::Room;
pub use write::{Format, write};
