//! Chooses a runner's cases. It cannot shrink, so it gets smaller copies of the cases beforehand.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;

use dungeon_game::work::Pace;

use super::packing::{MOST_WRITTEN, Packed, pack_whole};
use crate::Input;
use crate::cases::{count_values, prepare_answer, values_of, with_values};
use crate::sorting::OrderBy;
use crate::subject::Subject;

/// The characters that the cases may take. Some online compilers accept only 64 KB, and the file
/// also holds the runner, and the learner's code up to three times.
const BUDGET: usize = 18_000;
/// The most values in a small case that is always kept.
const MOST_IN_TINY: usize = 9;
/// The most values in an input that gets milder copies.
const MOST_COPIED: usize = 16;
/// The most cells, in all, for the simpler inputs that are made from the learner's own.
const MOST_IN_SIMPLER: usize = 100_000;

/// A correct answer, multiplied by this, is packed as a whole number.
pub(super) fn scale(subject: &dyn Subject) -> f64 {
    if subject.problem().answer.is_chance() { 1e9 } else { 1.0 }
}

pub(super) struct PackedCase {
    pub packed: Packed,
    pub packed_answer: String,
}

/// Every tiny case and every large one, and as many others as there is room for.
pub(super) async fn for_problem(subject: &dyn Subject, pace: &Pace) -> Vec<PackedCase> {
    let mut choice = Choice::new(subject, pace);
    let mut middle = Vec::new();
    let mut from_large = Vec::new();
    let mut from_small = Vec::new();
    for input in subject.large_cases() {
        if count_values(&input) > MOST_WRITTEN {
            from_large.extend(pack_all(subject, halves(subject, &input).collect()));
        }
        choice.add(Packed::similar(subject, input)).await;
    }
    for input in subject.small_cases().chain(subject.examples()).chain(subject.probes()) {
        pace.spend(2000).await;
        let count = count_values(&input);
        if count <= MOST_COPIED {
            from_small.extend(halves(subject, &input));
            from_small.extend(milder(subject, &input));
        }
        if count <= MOST_IN_TINY {
            choice.add(Packed::exact(input)).await;
        } else {
            middle.push(input);
        }
    }
    from_small.order_by(simplicity);
    // There are many tiny cases already, so the copies that are as small come last.
    from_large.order_by(|packed| (count_values(&packed.input) <= MOST_IN_TINY, packed.text.len()));
    let middle = pack_all(subject, each_size_in_turn(middle));
    choice.share_the_rest([middle, from_large, pack_all(subject, from_small)]).await;
    choice.smallest_first()
}

/// The learner's own input as it is, after simpler ones if they asked for it to be shrunk.
pub(super) async fn for_input(
    subject: &dyn Subject,
    input: &Input,
    shrink: bool,
    pace: &Pace,
) -> Vec<PackedCase> {
    let mut choice = Choice::new(subject, pace);
    if shrink {
        let most = (MOST_IN_SIMPLER / subject.count_cells(input).max(1)).clamp(2, 200);
        let mut simpler = Vec::new();
        for next in subject.simpler(input).take(most) {
            simpler.extend(halves(subject, &next));
            simpler.push(next);
        }
        let mut mild: Vec<_> = simpler.iter().flat_map(|next| milder(subject, next)).collect();
        mild.order_by(simplicity);
        let simpler = each_size_in_turn(simpler);
        choice.share_the_rest([pack_all(subject, simpler), pack_all(subject, mild)]).await;
    }
    choice.add(Packed::exact(input.clone())).await;
    choice.smallest_first()
}

/// The cases that have been chosen so far.
struct Choice<'a> {
    subject: &'a dyn Subject,
    pace: &'a Pace,
    cases: Vec<PackedCase>,
    texts: BTreeSet<String>,
    length: usize,
}

impl<'a> Choice<'a> {
    fn new(subject: &'a dyn Subject, pace: &'a Pace) -> Self {
        Self { subject, pace, cases: Vec::new(), texts: BTreeSet::new(), length: 0 }
    }

    /// Gives the characters that it takes, which are none for a case that is here already.
    async fn add(&mut self, packed: Packed) -> usize {
        if !self.texts.insert(packed.text.clone()) {
            return 0;
        }
        prepare_answer(self.subject, &packed.input, self.pace).await;
        let answer = self.subject.answer(&packed.input) * scale(self.subject);
        let packed_answer = pack_whole(answer.round() as i64);
        let length = packed.text.len() + packed_answer.len();
        self.cases.push(PackedCase { packed, packed_answer });
        self.length += length;
        length
    }

    /// Takes from the start of each list. The list that has had the least room goes next.
    async fn share_the_rest<const LISTS: usize>(&mut self, lists: [Vec<Packed>; LISTS]) {
        let mut shares = lists.map(|list| (0, list.into_iter()));
        while let Some((taken, list)) =
            shares.iter_mut().filter(|(_, list)| list.len() > 0).min_by_key(|(taken, _)| *taken)
        {
            if let Some(packed) = list.next().filter(|next| self.length + next.text.len() < BUDGET)
            {
                *taken += self.add(packed).await;
            }
        }
    }

    fn smallest_first(mut self) -> Vec<PackedCase> {
        self.cases.order_by(|case| simplicity(&case.packed.input));
        self.cases
    }
}

fn pack_all(subject: &dyn Subject, inputs: Vec<Input>) -> Vec<Packed> {
    inputs.into_iter().map(|input| Packed::similar(subject, input)).collect()
}

/// The simplest input is the smallest, and then has its values nearest to 0.
fn simplicity(input: &Input) -> (usize, u64) {
    let values = values_of(input).into_iter().flat_map(|argument| argument.all);
    (input.weight(), values.map(i64::unsigned_abs).sum())
}

/// The first input of each size, then the second of each, and so on.
fn each_size_in_turn(inputs: Vec<Input>) -> Vec<Input> {
    let mut seen = BTreeMap::new();
    let mut turns: Vec<Vec<Input>> = Vec::new();
    for input in inputs {
        let turn = seen.entry(input.weight()).or_insert(0);
        if *turn == turns.len() {
            turns.push(Vec::new());
        }
        turns[*turn].push(input);
        *turn += 1;
    }
    turns.into_iter().flatten().collect()
}

/// The steps that shrinking would take if the code failed on each: about half, a quarter, and so on.
fn halves(subject: &dyn Subject, input: &Input) -> impl Iterator<Item = Input> {
    successors(half(subject, input), move |input| half(subject, input))
}

fn half(subject: &dyn Subject, input: &Input) -> Option<Input> {
    subject.simpler(input).next().filter(|simpler| simpler.weight() < input.weight())
}

/// Copies of a small input whose values are scaled down to at most 1, and to at most 2.
fn milder(subject: &dyn Subject, input: &Input) -> Vec<Input> {
    if count_values(input) > MOST_COPIED {
        return Vec::new();
    }
    [1, 2].into_iter().filter_map(|most| scaled_down(subject, input, most)).collect()
}

fn scaled_down(subject: &dyn Subject, input: &Input, most: i64) -> Option<Input> {
    let mut arguments = values_of(input);
    let values = arguments.iter().flat_map(|argument| &argument.all);
    let largest = values.map(|value| value.abs()).max().filter(|&largest| largest > most)?;
    for value in arguments.iter_mut().flat_map(|argument| &mut argument.all) {
        *value = (*value * most + value.signum() * largest / 2) / largest;
    }
    with_values(subject, input, &arguments)
}
