//! The rolling row in 32-bit SIMD lanes, eight rows at a time.
//!
//! A room waits for its neighbours to the right and below, so a row cannot be vectorised, but a
//! diagonal can. Each lane takes one row of a band, and runs one column behind the lane below:
//!
//! ```text
//! . . . . a * * *      a to d are written together, and * already has been
//! . . . b * * * *
//! . . c * * * * *
//! . d * * * * * *
//! ```
//!
//! Where a diagonal sticks out of the grid, its lanes read whichever cells lie there in memory.
//! That does no harm: no room depends on those to its left, and from those beyond the right edge
//! no route leads to the princess.

use std::arch::wasm32::{
    i32x4_abs, i32x4_extract_lane, i32x4_max, i32x4_min, i32x4_shuffle, i32x4_splat, i32x4_sub,
    i64x2_shuffle, v128, v128_load, v128_or, v128_store,
};

use crate::grid::Size;
use crate::problems::dungeon::Need;

/// The rows in a band. One vector has the even rows and one the odd, so that the rooms below the
/// even ones are the other vector as it stands, with no shuffle to wait for.
pub(super) const BAND: usize = 8;
/// The columns by which the top lane trails the bottom one.
const SKEW: usize = BAND - 1;
/// More than the cells by which any load or store passes the end of its rows.
const MARGIN: usize = 32;
/// Stands for infinity, and for the damage of a wall. Five times this still fits a lane.
const FAR: i32 = 400_000_000;
/// The size of the least `i32`, and of no other.
const WALL_BIT: u32 = 1 << 31;

pub(super) struct Kernel {
    cols: usize,
    /// A power of two. While values are smaller in size, no route sums to half of [`FAR`]. So a
    /// real need stays below that half, and orbs cannot wear an infinite one down to it.
    limit: u32,
    walled: bool,
    /// One band of rooms, then the margin.
    cells: Vec<i32>,
    /// The row below the band, [`SKEW`] places in.
    needs: Vec<i32>,
}

impl Kernel {
    /// Starts below the grid. With `walled`, the least `i32` is a wall.
    pub fn new(Size { rows, cols }: Size, walled: bool) -> Self {
        let mut needs = vec![FAR; cols + MARGIN];
        needs[SKEW + cols - 1] = 1;
        Self {
            cols,
            limit: 1 << (FAR as usize / 2 / (rows + cols + MARGIN)).ilog2(),
            walled,
            cells: vec![0; BAND * cols + MARGIN],
            needs,
        }
    }

    /// Where the next band goes, in reading order.
    pub fn band(&mut self) -> &mut [i32] {
        &mut self.cells[..BAND * self.cols]
    }

    /// The need in this column of the last row written.
    pub fn need(&self, col: usize) -> Need {
        let need = self.needs[SKEW + col];
        if need > FAR / 2 { Need::INFINITE } else { Need::of(need.into()) }
    }

    /// Moves the row of needs up to the top of the band, unless its values are too large for that.
    pub fn roll(&mut self) -> bool {
        let mut sizes = self.sizes();
        if self.walled && sizes >= WALL_BIT {
            sizes -= WALL_BIT;
            self.soften_walls();
        }
        let fits = sizes < self.limit;
        if fits {
            self.sweep();
        }
        fits
    }

    /// The bitwise or of the sizes of the band's values.
    fn sizes(&self) -> u32 {
        let (mut bits, mut index) = (i32x4_splat(0), 0);
        while index < BAND * self.cols {
            // SAFETY: the loads end less than 16 cells past the band, which is inside the margin.
            let [a, b, c, d] = unsafe { load(self.cells.as_ptr().add(index), 4) };
            bits = v128_or(bits, v128_or(i32x4_abs(a), i32x4_abs(b)));
            bits = v128_or(bits, v128_or(i32x4_abs(c), i32x4_abs(d)));
            index += 16;
        }
        bits = v128_or(bits, i64x2_shuffle::<1, 0>(bits, bits));
        (i32x4_extract_lane::<0>(bits) | i32x4_extract_lane::<1>(bits)) as u32
    }

    /// Turns each wall into a demon that nobody survives, so that the sweep needs no special case.
    fn soften_walls(&mut self) {
        let mut index = 0;
        while index < BAND * self.cols {
            // SAFETY: a band is a whole number of vectors, and wasm needs no alignment.
            unsafe {
                let cells = self.cells.as_mut_ptr().add(index).cast();
                v128_store(cells, i32x4_max(v128_load(cells), i32x4_splat(-FAR)));
            }
            index += 4;
        }
    }

    fn sweep(&mut self) {
        let stride = self.cols - 1;
        let far = i32x4_splat(FAR);
        let mut lanes = [far, far];
        // The top lane's column. Each turn takes the four diagonals that start from here on.
        let mut col = (self.cols + SKEW).next_multiple_of(4);
        while col > 0 {
            col -= 4;
            // A need is at most one wall more than that to its right, and a turn has four steps.
            lanes = [i32x4_min(lanes[0], far), i32x4_min(lanes[1], far)];
            // SAFETY: `col` is at most `cols + 6`. So the loads of cells end within
            // `8 * cols + 3`, and the needs touched within `cols + 17`: both inside the margin.
            unsafe {
                let (cells, needs) =
                    (self.cells.as_ptr().add(col), self.needs.as_mut_ptr().add(col));
                let even = transpose(load(cells, 2 * stride));
                let odd = transpose(load(cells.add(stride), 2 * stride));
                advance(&mut lanes, even[3], odd[3], needs.add(3));
                advance(&mut lanes, even[2], odd[2], needs.add(2));
                advance(&mut lanes, even[1], odd[1], needs.add(1));
                advance(&mut lanes, even[0], odd[0], needs);
            }
        }
    }
}

/// Moves the diagonal one column left, onto these rooms. It reads the need under its bottom lane
/// from `below`, and writes that of its top lane back to the same row.
///
/// # Safety
/// The `BAND` needs from `below` on must be valid to read and write.
#[inline(always)]
unsafe fn advance(lanes: &mut [v128; 2], even_rooms: v128, odd_rooms: v128, below: *mut i32) {
    let [even, odd] = *lanes;
    // SAFETY: the caller vouches for these needs, and wasm loads need no alignment.
    let under = unsafe { v128_load(below.cast()) };
    lanes[0] = need(even_rooms, even, odd);
    lanes[1] = need(odd_rooms, odd, i32x4_shuffle::<1, 2, 3, 4>(even, under));
    // SAFETY: as above.
    unsafe { *below.add(SKEW) = i32x4_extract_lane::<0>(lanes[0]) };
}

/// The recurrence.
#[inline(always)]
fn need(rooms: v128, right: v128, down: v128) -> v128 {
    i32x4_max(i32x4_sub(i32x4_min(right, down), rooms), i32x4_splat(1))
}

/// Four runs of four cells, `stride` apart.
///
/// # Safety
/// The `3 * stride + 4` cells from `first` on must be valid to read.
#[inline(always)]
unsafe fn load(first: *const i32, stride: usize) -> [v128; 4] {
    // SAFETY: the caller vouches for these cells, and wasm loads need no alignment.
    unsafe {
        [
            v128_load(first.cast()),
            v128_load(first.add(stride).cast()),
            v128_load(first.add(2 * stride).cast()),
            v128_load(first.add(3 * stride).cast()),
        ]
    }
}

#[inline(always)]
fn transpose([a, b, c, d]: [v128; 4]) -> [v128; 4] {
    let (ab_low, ab_high) = (i32x4_shuffle::<0, 4, 1, 5>(a, b), i32x4_shuffle::<2, 6, 3, 7>(a, b));
    let (cd_low, cd_high) = (i32x4_shuffle::<0, 4, 1, 5>(c, d), i32x4_shuffle::<2, 6, 3, 7>(c, d));
    [
        i64x2_shuffle::<0, 2>(ab_low, cd_low),
        i64x2_shuffle::<1, 3>(ab_low, cd_low),
        i64x2_shuffle::<0, 2>(ab_high, cd_high),
        i64x2_shuffle::<1, 3>(ab_high, cd_high),
    ]
}
