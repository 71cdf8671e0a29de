//! Narrows and orders completions by what has been typed.

use super::Completion;

/// The indices of the items that match `prefix`, best first: those that start with it, then in any
/// case, then by word starts, as `gb` does `get_balance`. Ties keep their order. Names that start
/// with an underscore come last unless one was typed.
pub fn rank(items: &[Completion], prefix: &str) -> Vec<usize> {
    let typed: Vec<_> = prefix.chars().map(fold).collect();
    let key = |(index, item): (usize, &Completion)| {
        let name = item.label.as_str();
        let tier = if name.starts_with(prefix) {
            0
        } else if name.chars().map(fold).take(typed.len()).eq(typed.iter().copied()) {
            1
        } else {
            follows_word_starts(name, &typed).then_some(2)?
        };
        Some((name.starts_with('_') && !prefix.starts_with('_'), tier, index))
    };
    let mut ranked: Vec<_> = items.iter().enumerate().filter_map(key).collect();
    ranked.sort_unstable();
    ranked.into_iter().map(|(_, _, index)| index).collect()
}

fn fold(character: char) -> char {
    character.to_lowercase().next().unwrap_or(character)
}

/// Whether each typed character either starts a word of `name` or follows the one before it.
fn follows_word_starts(name: &str, typed: &[char]) -> bool {
    // Bit `n` is set if the first `n` typed characters are matched: by now, and ending just here.
    let (mut so_far, mut just_here) = (1_u64, 0_u64);
    if typed.len() >= u64::BITS as usize {
        return false;
    }
    let mut previous = '_';
    // Some servers put the parameters in the label.
    for character in name.chars().take_while(|&c| c != '(') {
        let starts_word = !previous.is_alphanumeric()
            || character == '_'
            || (previous.is_lowercase() && character.is_uppercase());
        let folded = fold(character);
        let equal = typed.iter().rev().fold(0, |bits, &c| bits << 1 | u64::from(c == folded));
        just_here = (if starts_word { so_far } else { just_here } & equal) << 1;
        so_far |= just_here;
        previous = character;
    }
    so_far >> typed.len() == 1
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ranked<'a>(names: &'a str, prefix: &str) -> Vec<&'a str> {
        let names: Vec<_> = names.split(' ').collect();
        let item = |&name: &&str| Completion {
            label: name.into(),
            insert: name.into(),
            kind: "word",
            detail: String::new(),
        };
        let items: Vec<_> = names.iter().map(item).collect();
        rank(&items, prefix).into_iter().map(|index| names[index]).collect()
    }

    #[test]
    fn a_prefix_beats_another_case_which_beats_word_starts() {
        let names = "_gb get_balance GB_LIMIT rugby getBalance gbp grab";
        assert_eq!(ranked(names, "gb"), ["gbp", "GB_LIMIT", "get_balance", "getBalance", "_gb"]);
        assert_eq!(ranked("get_ebb_end rebel", "gebe"), ["get_ebb_end"]);
        assert_eq!(ranked("École", "éc"), ["École"]);
    }

    #[test]
    fn underscore_names_come_last_unless_one_is_typed() {
        assert_eq!(ranked("__len__ pop", ""), ["pop", "__len__"]);
        assert_eq!(ranked("a_list _limit", "_l"), ["_limit", "a_list"]);
    }
}
