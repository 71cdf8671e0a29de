//! Sorting, and making sorted maps, in a way that compiles quickly.
//!
//! The standard library compiles a whole sort for each closure given to `sort_by_key`, and for each
//! iterator collected into a `BTreeMap`. These traits share one sort. Code that sorts for every key,
//! or sorts a million values, uses the standard library's, which runs faster.

use std::cmp::Ordering;
use std::collections::BTreeMap;

/// Stable sorts.
pub trait Order<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Calls `key` at most once for each item.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        for (a, b) in swaps_that_sort(self.len(), &|a, b| compare(&self[a], &self[b])) {
            self.swap(a, b);
        }
    }

    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        if self.len() < 2 {
            return;
        }
        let mut keys = Vec::with_capacity(self.len());
        for item in &*self {
            keys.push(key(item));
        }
        for (a, b) in swaps_that_sort(self.len(), &|a, b| keys[a].cmp(&keys[b])) {
            self.swap(a, b);
        }
    }
}

/// `compare` is given the places that two items have before any swap.
fn swaps_that_sort(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    // For each place, where its item is to come from.
    let mut sources = Vec::from_iter(0..len);
    sources.sort_by(|&a, &b| compare(a, b));
    let mut swaps = Vec::new();
    for start in 0..len {
        let mut place = start;
        // Each swap fills one place, and carries the item of `start` on to the next.
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == start {
                break;
            }
            swaps.push((place, source));
            place = source;
        }
    }
    swaps
}

pub trait IntoMap<K: Ord, V>: IntoIterator<Item = (K, V)> + Sized {
    /// Of entries with the same key, the last is kept.
    fn into_map(self) -> BTreeMap<K, V> {
        let mut map = BTreeMap::new();
        for (key, value) in self {
            map.insert(key, value);
        }
        map
    }
}

impl<K: Ord, V, I: IntoIterator<Item = (K, V)>> IntoMap<K, V> for I {}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn they_agree_with_the_standard_library(
            items in prop::collection::vec((0..8_u8, any::<u8>()), 0..60),
        ) {
            let [mut expected, mut by_key, mut by] = [(); 3].map(|()| items.clone());
            expected.sort_by_key(|item| item.0);
            by_key.order_by_key(|item| item.0);
            by.order_by(|a, b| a.0.cmp(&b.0));
            prop_assert_eq!((&by_key, &by), (&expected, &expected));
            prop_assert_eq!(items.clone().into_map(), BTreeMap::from_iter(items));
        }
    }
}
