//! The table: figures, their targets, and whether those were met.

use std::fmt;

use crate::peers::Measured;

pub const HEADING: &str =
    "| Measure | Fupan | Compared with | Target | Result |\n|---|---|---|---|---|";

#[derive(Clone, Copy)]
pub enum Unit {
    PerSecond,
    Seconds,
    Bytes,
}

#[derive(Clone, Copy)]
pub enum Target {
    /// In the row's unit.
    Under(f64),
    /// Times the figure compared with.
    OverTimes(f64),
    UnderTimes(f64),
    /// The rate compared with is at most this many times Fupan's.
    WithinTimes(f64),
}

/// What one run measured of one thing.
pub struct Row {
    measure: String,
    unit: Unit,
    figure: Measured<f64>,
    comparison: Option<(String, Measured<f64>)>,
    target: Option<Target>,
}

/// A line of the table: the same row from one or more runs.
pub struct Line<'a>(Vec<&'a Row>);

impl Row {
    pub fn new(measure: impl Into<String>, figure: f64, unit: Unit) -> Self {
        Self::attempted(measure, Ok(figure), unit)
    }

    pub fn attempted(measure: impl Into<String>, figure: Measured<f64>, unit: Unit) -> Self {
        Self { measure: measure.into(), unit, figure, comparison: None, target: None }
    }

    pub fn beside(self, name: impl Into<String>, figure: Measured<f64>) -> Self {
        Self { comparison: Some((name.into(), figure)), ..self }
    }

    pub fn target(self, target: Target) -> Self {
        Self { target: Some(target), ..self }
    }

    fn rival(&self) -> Measured<f64> {
        self.comparison.as_ref().ok_or("nothing to compare with")?.1.clone()
    }

    fn ratio(&self) -> Measured<f64> {
        Ok(self.figure.clone()? / self.rival()?)
    }
}

impl<'a> Line<'a> {
    /// Each run of a scenario has the same rows, in the same order.
    pub fn all_of(runs: &'a [Vec<Row>]) -> impl Iterator<Item = Self> {
        let count = runs.first().map_or(0, Vec::len);
        (0..count).map(move |nth| Self(runs.iter().map(|rows| &rows[nth]).collect()))
    }

    fn spread(&self, value: impl Fn(&Row) -> Measured<f64>) -> Measured<Spread> {
        let values = self.0.iter().map(|row| value(row));
        values.collect::<Measured<_>>().map(Spread::new)
    }

    fn verdict(&self, target: Target) -> &'static str {
        let judged = match target {
            Target::Under(_) => self.spread(|row| row.figure.clone()),
            _ => self.spread(Row::ratio),
        };
        let Ok(judged) = judged else { return "not judged" };
        let is_always_met = judged.0.iter().all(|&value| target.is_met_by(value));
        match (target.is_met_by(judged.median()), is_always_met) {
            (true, true) if self.0.len() > 1 => "met in every run",
            (true, true) => "met",
            (true, false) => "met by the median, **missed** by the worst run",
            (false, _) => "**missed**",
        }
    }
}

impl fmt::Display for Line<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Row { measure, unit, comparison, target, .. } = self.0[0];
        let show = |spread: Measured<Spread>| match spread {
            Ok(spread) => spread.show(|figure| unit.show(figure)),
            Err(why) => format!("not run ({why})"),
        };
        let figure = show(self.spread(|row| row.figure.clone()));
        let comparison = comparison.as_ref().map_or(String::new(), |(name, _)| {
            format!("{name}: {}", show(self.spread(Row::rival)))
        });
        let ratios = self.spread(Row::ratio).ok();
        let ratio = ratios.map(|ratios| ratios.show(|ratio| format!("{ratio:.2}×")));
        let verdict = target.map(|target| self.verdict(target).to_string());
        let result = [ratio, verdict].into_iter().flatten().collect::<Vec<_>>().join(", ");
        let target = target.map_or(String::new(), |target| target.show(*unit));
        write!(out, "| {measure} | {figure} | {comparison} | {target} | {result} |")
    }
}

/// A value from each run, least first.
struct Spread(Vec<f64>);

impl Spread {
    fn new(mut values: Vec<f64>) -> Self {
        values.sort_by(f64::total_cmp);
        Self(values)
    }

    fn median(&self) -> f64 {
        let count = self.0.len();
        self.0[(count - 1) / 2].midpoint(self.0[count / 2])
    }

    fn show(&self, show: impl Fn(f64) -> String) -> String {
        let median = show(self.median());
        match self.0[..] {
            [least, .., greatest] => format!("{median} ({} to {})", show(least), show(greatest)),
            _ => median,
        }
    }
}

impl Target {
    /// `value` is the figure for `Under`, and otherwise its ratio to the figure compared with.
    fn is_met_by(self, value: f64) -> bool {
        match self {
            Self::Under(limit) | Self::UnderTimes(limit) => value < limit,
            Self::OverTimes(times) => value > times,
            Self::WithinTimes(times) => value * times >= 1.0,
        }
    }

    fn show(self, unit: Unit) -> String {
        match self {
            Self::Under(limit) => format!("under {}", unit.show(limit)),
            Self::OverTimes(times) => format!("over {times}×"),
            Self::UnderTimes(times) => format!("under {times}×"),
            Self::WithinTimes(times) => format!("at least 1/{times}×"),
        }
    }
}

impl Unit {
    fn show(self, figure: f64) -> String {
        let (scaled, name) = match self {
            Self::PerSecond => return format!("{}/s", with_commas(figure.round() as usize)),
            Self::Seconds if figure < 1e-3 => (figure * 1e6, "µs"),
            Self::Seconds if figure < 1.0 => (figure * 1e3, "ms"),
            Self::Seconds => (figure, "s"),
            Self::Bytes if figure < 1e6 => (figure, "bytes"),
            Self::Bytes => (figure / 1e6, "MB"),
        };
        format!("{} {name}", (scaled * 10.0).round() / 10.0)
    }
}

pub fn with_commas(number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", with_commas(thousands), number % 1000),
    }
}
