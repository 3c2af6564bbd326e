//! Makes a failing input as simple as possible. It serves a known mistake and a learner's code
//! alike, so it tries inputs in batches: each request to a learner's code has a cost of its own.

use crate::grid::Dungeon;

/// What a call costs besides its input, in rooms.
pub const CALL: usize = 100;
/// The most work, in rooms, in one batch of simpler inputs.
const BATCH: usize = 1500;

pub type Candidates<'a, T> = Box<dyn Iterator<Item = T> + 'a>;

pub trait Weighed: Clone + PartialEq {
    /// How large an input is, in rooms.
    fn weight(&self) -> usize;

    /// The work of one call on it.
    fn cost(&self) -> usize {
        CALL + self.weight()
    }
}

impl Weighed for Dungeon {
    fn weight(&self) -> usize {
        self.size().count()
    }
}

/// What came of trying a batch of inputs.
pub enum Tried {
    /// The first that still fails has this index.
    Fails(usize),
    AllPass,
    GiveUp,
}

/// Moves inputs into the batch until it holds this much work. False if it is left empty.
pub fn fill_batch<T: Weighed>(batch: &mut Vec<T>, inputs: &mut Candidates<T>, work: usize) -> bool {
    let mut held: usize = batch.iter().map(T::cost).sum();
    while held < work
        && let Some(input) = inputs.next()
    {
        held += input.cost();
        batch.push(input);
    }
    !batch.is_empty()
}

/// Takes the first simpler input that still fails, until none does or `budget` rooms are spent.
pub async fn shrink<T: Weighed>(
    mut input: T,
    simpler: impl Fn(&T) -> Candidates<T>,
    mut budget: usize,
    mut try_batch: impl AsyncFnMut(&[T]) -> Tried,
) -> T {
    let mut skipped = 0;
    loop {
        let current = input.clone();
        let mut candidates: Candidates<T> = Box::new(simpler(&current).skip(skipped));
        let mut passed = skipped;
        let mut batch = Vec::new();
        while input == current && fill_batch(&mut batch, &mut candidates, BATCH) {
            let Some(left) = budget.checked_sub(batch.iter().map(T::cost).sum()) else {
                return input;
            };
            budget = left;
            match try_batch(&batch).await {
                Tried::Fails(index) => {
                    input = batch.swap_remove(index);
                    passed += index;
                }
                Tried::AllPass => passed += std::mem::take(&mut batch).len(),
                Tried::GiveUp => return input,
            }
        }
        if input == current && skipped == 0 {
            return input;
        }
        // On a grid of middle size, starting again after each changed value would use up the budget.
        let resumes = input != current && input.weight() == current.weight();
        skipped = if resumes && (17..=400).contains(&input.weight()) { passed } else { 0 };
    }
}
