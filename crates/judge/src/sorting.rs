//! Sorting that is compiled once. Each use of the standard sort with a closure of its own is
//! another copy of it in the wasm file, of several kilobytes.

use std::cmp::Ordering;

pub(crate) trait OrderBy<T> {
    /// A stable sort, which works out each key once.
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> OrderBy<T> for Vec<T> {
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        let order = sorted_indices(keys.len(), &|one, other| keys[one].cmp(&keys[other]));
        let mut items: Vec<Option<T>> = self.drain(..).map(Some).collect();
        self.extend(order.into_iter().filter_map(|index| items[index].take()));
    }
}

fn sorted_indices(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..length).collect();
    indices.sort_by(|&one, &other| compare(one, other));
    indices
}

#[cfg(test)]
mod tests {
    use super::OrderBy;

    #[test]
    fn items_with_equal_keys_keep_their_order() {
        let mut words = vec!["three", "one", "four", "two", "ten"];
        words.order_by(|word| word.len());
        assert_eq!(words, ["one", "two", "ten", "four", "three"]);
    }
}
