//! Compares version numbers.

/// Whether `version` is known to come before `other`.
pub(super) fn is_older(version: &str, other: &str) -> bool {
    let numbers =
        |text: &str| Vec::from_iter(text.split('.').map_while(|part| part.parse::<u32>().ok()));
    !numbers(version).is_empty() && numbers(version) < numbers(other)
}
