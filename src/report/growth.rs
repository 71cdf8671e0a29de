//! Times at doubling sizes: the exponents that they show, a plot, and the verdict in words.

use std::time::Duration;

use serde_json::{Value, json};

use super::outcome::ProblemKind;
use super::page::Page;
use super::results::Problem;
use super::wording::Tone;

/// The exponent comes from this many of the largest sizes.
const POINTS: usize = 4;
/// Times below this are mostly the cost of a call.
const TOO_SHORT: Duration = Duration::from_micros(25);
/// The most that one doubling's exponent may differ from the overall one.
const NOISE: f64 = 0.75;
/// The same for two doublings in a row, over which a cache's or a table's sudden step evens out.
const DOUBLE_NOISE: f64 = 0.35;
/// An exponent that is this much above the reference's is a slower kind of growth.
const SLOWER: f64 = 0.5;
const PLOTTED_SIZES: usize = 8;

#[derive(Clone, Debug, Default)]
pub struct Growth {
    pub sizes: Vec<usize>,
    pub solution: Curve,
    pub reference: Curve,
    /// Why the solution has no time for the size after its last.
    pub problem: Option<Box<Problem>>,
    pub cancelled: bool,
}

/// A time for each size, from the first, for as far as the program was timed.
#[derive(Clone, Debug, Default)]
pub struct Curve(pub Vec<Duration>);

impl Curve {
    /// The places of the times from which the exponent comes.
    pub fn deciding(&self) -> std::ops::Range<usize> {
        self.0.len().saturating_sub(POINTS)..self.0.len()
    }

    /// The k of n^k. `None` if the times are too few or too uneven to tell.
    pub fn exponent(&self) -> Option<f64> {
        let last = &self.0[self.deciding()];
        if last.len() < 3 {
            return None;
        }
        if last.iter().all(|time| *time < TOO_SHORT) && self.0.len() > POINTS {
            return Some(0.0);
        }
        let logs: Vec<f64> = last.iter().map(|time| time.as_secs_f64().max(1e-9).log2()).collect();
        let overall = (logs[logs.len() - 1] - logs[0]) / (logs.len() - 1) as f64;
        let is_even = |span: usize, noise: f64| {
            let slope = |times: &[f64]| (times[span] - times[0]) / span as f64;
            logs.len() > span + 1
                && logs.windows(span + 1).all(|times| (slope(times) - overall).abs() <= noise)
        };
        (is_even(1, NOISE) || is_even(2, DOUBLE_NOISE)).then_some(overall.max(0.0))
    }
}

fn in_words(exponent: f64) -> &'static str {
    match exponent {
        ..0.3 => "constant, or log n",
        ..0.7 => "about √n",
        ..1.4 => "about n",
        ..1.65 => "between n and n²",
        ..2.5 => "about n²",
        ..3.5 => "about n³",
        _ => "steeper than n³",
    }
}

impl Growth {
    fn timed_out(&self) -> bool {
        self.problem.as_ref().is_some_and(|problem| problem.kind == ProblemKind::Timeout)
    }

    /// `same`, `slower` or `unknown`.
    pub fn verdict(&self) -> &'static str {
        match (self.solution.exponent(), self.reference.exponent()) {
            _ if self.cancelled => "unknown",
            // The reference has finished that size, and the next.
            _ if self.timed_out() && self.reference.0.len() > self.solution.0.len() + 1 => "slower",
            (Some(own), Some(reference)) if own > reference + SLOWER => "slower",
            (Some(_), Some(_)) => "same",
            _ => "unknown",
        }
    }

    fn conclusion(&self) -> (Tone, String) {
        let tone = if self.verdict() == "slower" { Tone::Bad } else { Tone::Good };
        let unknown = |text: &str| (Tone::Pending, text.into());
        match (self.solution.exponent(), self.reference.exponent()) {
            _ if self.cancelled => unknown("Cancelled."),
            _ if self.timed_out() && self.verdict() == "slower" => (
                tone,
                "Your solution runs out of time at a size that the reference handles easily."
                    .into(),
            ),
            (Some(own), Some(reference)) => {
                let (own, reference) = (in_words(own), in_words(reference));
                let other = if own == reference {
                    "as is the reference's".into()
                } else {
                    format!("where the reference's is {reference}")
                };
                (tone, format!("Your time is {own}, {other}."))
            }
            _ if self.problem.is_some() => {
                unknown("Your solution failed, so its growth is unknown.")
            }
            _ if self.sizes.len() < 3 => unknown(
                "This exercise has no input that grows, so there is nothing to time. Its author can add one: `sized` in reference/generate.py.",
            ),
            _ => {
                unknown("The times are too noisy to tell. Try again when the machine is less busy.")
            }
        }
    }

    pub(super) fn write(&self, page: &mut Page, width: usize) {
        let (tone, conclusion) = self.conclusion();
        page.add(tone, 0, &conclusion);
        if !self.sizes.is_empty() {
            self.plot(page, width);
        }
        self.problem.iter().for_each(|problem| page.problem(problem, None));
    }

    /// A row of two bars for each size. On their logarithmic scale, a steeper curve widens faster.
    fn plot(&self, page: &mut Page, width: usize) {
        let bar_width = (width.saturating_sub(32) / 2).clamp(4, 28);
        let first = self
            .solution
            .0
            .len()
            .saturating_sub(PLOTTED_SIZES / 2)
            .min(self.sizes.len().saturating_sub(PLOTTED_SIZES));
        let rows = first..self.sizes.len().min(first + PLOTTED_SIZES);
        let time =
            |curve: &Curve, row: usize| curve.0.get(row).map(|time| time.as_secs_f64().max(1e-7));
        let all = rows
            .clone()
            .flat_map(|row| [time(&self.solution, row), time(&self.reference, row)])
            .flatten();
        let (least, most) =
            all.fold((f64::MAX, 0.0_f64), |(least, most), it| (least.min(it), most.max(it)));
        let bar = |seconds: Option<f64>| {
            let Some(seconds) = seconds else { return String::new() };
            let share = (seconds / least).ln() / (most / least).ln().max(1.0);
            format!(
                "{:>7.2} ms {}",
                seconds * 1000.0,
                "■".repeat(1 + (share * (bar_width - 1) as f64) as usize)
            )
        };
        let column = bar_width + 11;
        page.add(
            Tone::Quiet,
            0,
            &format!("{:>6}  {:<column$} {:>10}", "n", format!("{:>10}", "yours"), "reference"),
        );
        for row in rows {
            let (own, reference) =
                (bar(time(&self.solution, row)), bar(time(&self.reference, row)));
            page.add(
                Tone::Plain,
                0,
                format!("{:>6}  {own:<column$} {reference}", self.sizes[row]).trim_end(),
            );
        }
    }

    pub(super) fn json(&self) -> Value {
        let curve = |curve: &Curve| {
            let seconds = Vec::from_iter(curve.0.iter().map(Duration::as_secs_f64));
            json!({"exponent": curve.exponent().map(|it| (it * 100.0).round() / 100.0), "seconds": seconds})
        };
        json!({
            "solution": curve(&self.solution),
            "reference": curve(&self.reference),
            "sizes": self.sizes,
            "verdict": self.verdict(),
            "message": self.conclusion().1,
            "problem": self.problem,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdict(solution: [u64; 5], reference: [u64; 5]) -> (&'static str, String) {
        let [solution, reference] =
            [solution, reference].map(|it| Curve(it.map(Duration::from_micros).into()));
        let growth =
            Growth { sizes: vec![16, 32, 64, 128, 256], solution, reference, ..Growth::default() };
        (growth.verdict(), growth.conclusion().1)
    }

    #[test]
    fn the_shape_of_a_curve_counts_and_its_height_does_not() {
        let linear = [100, 210, 390, 800, 1700];
        let quadratic = verdict([10, 41, 150, 650, 2500], linear);
        assert_eq!(
            quadratic,
            ("slower", "Your time is about n², where the reference's is about n.".into())
        );
        assert_eq!(verdict(linear.map(|time| time * 50), linear).0, "same");
        let uneven = verdict([100, 200, 2000, 800, 1600], linear);
        assert!(uneven.0 == "unknown" && uneven.1.contains("too noisy"));
    }
}
