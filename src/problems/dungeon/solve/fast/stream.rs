//! The answer for a grid that lies outside wasm's memory, and is copied in a few rows at a time.
//!
//! The buffer for eight rows stays in the cache, and the grid is never whole in wasm's memory. A
//! band is checked before it is swept: its values must be smaller in size than the largest power of
//! two within 2×10⁸ ÷ (rows + columns + 32). A wall becomes a demon of 4×10⁸, and a need above
//! 2×10⁸ is infinite. At the first band that fails the check, a 64-bit rolling row takes over. It
//! also does the top rows that fill no band, and any grid under a cap.

use super::RollingRow;
use super::kernel::{BAND, Kernel};
use crate::grid::{Room, Size};
use crate::problems::dungeon::{Moves, Need, Rules};

/// The first room's need; `None` under four-way moves, or if a value is past the limit.
///
/// `copy` fills a buffer with the cells from an index on. With `walled`, the least `i32` is a wall.
/// The kernel takes bands from the bottom for as long as it can, and the exact row does the rest.
pub(crate) fn least_streamed(
    size: Size,
    walled: bool,
    rules: Rules,
    copy: &dyn Fn(usize, &mut [i32]),
) -> Option<Need> {
    if rules.moves != Moves::RightDown {
        return None;
    }
    let Size { mut rows, cols } = size;
    let mut kernel = Kernel::new(size, walled);
    while rows >= BAND && rules.cap.is_none() {
        copy((rows - BAND) * cols, kernel.band());
        if !kernel.roll() {
            break;
        }
        rows -= BAND;
    }

    let mut exact = RollingRow::new(cols);
    for col in 0..cols {
        exact.0[col] = kernel.need(col);
    }
    let (cells, mut rooms) = (&mut kernel.band()[..cols], vec![Room::EMPTY; cols]);
    while rows > 0 {
        rows -= 1;
        copy(rows * cols, cells);
        Room::unpack(cells, walled, &mut rooms).ok()?;
        exact.roll(&rooms, rules);
    }
    Some(exact.0[0])
}
