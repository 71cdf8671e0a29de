//! Small charts made of block characters, for screens and commands alike.

/// A cell that is filled from the bottom by this many eighths.
pub const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

/// The filled and the empty part of a bar of `cells`. Any share above zero fills at least one.
pub fn bar(share: f64, cells: usize) -> (String, String) {
    let least = usize::from(share > 0.0);
    let filled = ((share * cells as f64).round() as usize).max(least).min(cells);
    ("█".repeat(filled), "░".repeat(cells - filled))
}

/// One cell of a column of `rows` that is filled to `share`. `row` counts up from the bottom.
pub fn column_cell(share: f64, row: usize, rows: usize) -> &'static str {
    let least = usize::from(share > 0.0);
    let eighths = ((share * (rows * 8) as f64).round() as usize).max(least);
    EIGHTHS[eighths.saturating_sub(row * 8).min(8)]
}

/// A column of one row for each share.
pub fn sparkline(shares: impl IntoIterator<Item = f64>) -> String {
    shares.into_iter().map(|share| column_cell(share, 0, 1)).collect()
}

/// How many of `cells` each part takes, where `whole` would take them all.
pub fn stacked<const N: usize>(parts: [u64; N], whole: u64, cells: usize) -> [usize; N] {
    let (mut sum, mut used) = (0, 0);
    parts.map(|part| {
        sum += part;
        let end = (sum as f64 / whole.max(1) as f64 * cells as f64).round() as usize;
        let start = std::mem::replace(&mut used, end.min(cells));
        used - start
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_share_shows_and_a_large_one_stays_inside() {
        assert_eq!(bar(0.01, 4), ("█".into(), "░░░".into()));
        assert_eq!(bar(7.0, 4), ("████".into(), String::new()));
        assert_eq!(sparkline([0.0, 0.001, 0.5, 9.0]), " ▁▄█");
        assert_eq!([0, 1, 2].map(|row| column_cell(0.5, row, 3)), ["█", "▄", " "]);
        assert_eq!(stacked([1, 1, 1], 3, 10), [3, 4, 3]);
        assert_eq!(stacked([0, 0], 0, 10), [0, 0]);
    }
}
