//! Makes a failing input as simple as possible.

use super::input::Input;
use super::subject::{Inputs, Subject};

/// What a call costs besides its input, in rooms.
const CALL: usize = 100;
/// The most work, in rooms, in one batch of simpler inputs.
const BATCH: usize = 1500;

/// What came of trying a batch of inputs.
pub(super) enum Tried {
    /// The first that still fails has this index.
    Fails(usize),
    AllPass,
    GiveUp,
}

pub(super) fn cost(input: &Input) -> usize {
    CALL + input.weight()
}

/// Moves inputs into the batch until it holds this much work. False if it is left empty.
pub(super) fn fill_batch(batch: &mut Vec<Input>, inputs: &mut Inputs, work: usize) -> bool {
    let mut held: usize = batch.iter().map(cost).sum();
    while held < work
        && let Some(input) = inputs.next()
    {
        held += cost(&input);
        batch.push(input);
    }
    !batch.is_empty()
}

/// Takes the first simpler input that still fails, until none does or `budget` rooms are spent.
pub(super) async fn shrink(
    subject: &dyn Subject,
    mut input: Input,
    mut budget: usize,
    mut try_batch: impl AsyncFnMut(&[Input]) -> Tried,
) -> Input {
    let mut skipped = 0;
    loop {
        let current = input.clone();
        let mut simpler: Inputs = Box::new(subject.simpler(&current).skip(skipped));
        let (mut passed, mut batch) = (skipped, Vec::new());
        while input == current && fill_batch(&mut batch, &mut simpler, BATCH) {
            let Some(left) = budget.checked_sub(batch.iter().map(cost).sum()) else { return input };
            budget = left;
            match try_batch(&batch).await {
                Tried::Fails(index) => (input, passed) = (batch.swap_remove(index), passed + index),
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
