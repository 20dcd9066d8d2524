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

pub struct Row {
    measure: String,
    unit: Unit,
    figure: Measured<f64>,
    comparison: Option<(String, Measured<f64>)>,
    target: Option<Target>,
}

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

    fn ratio(&self) -> Option<f64> {
        Some(self.figure.as_ref().ok()? / self.comparison.as_ref()?.1.as_ref().ok()?)
    }

    fn is_met(&self, target: Target) -> Option<bool> {
        Some(match target {
            Target::Under(limit) => *self.figure.as_ref().ok()? < limit,
            Target::OverTimes(times) => self.ratio()? > times,
            Target::UnderTimes(times) => self.ratio()? < times,
            Target::WithinTimes(times) => self.ratio()? * times >= 1.0,
        })
    }

    fn show(&self, figure: &Measured<f64>) -> String {
        figure.as_ref().map_or_else(|why| format!("not run ({why})"), |&it| self.unit.show(it))
    }
}

impl fmt::Display for Row {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let comparison = self
            .comparison
            .as_ref()
            .map_or(String::new(), |(name, figure)| format!("{name}: {}", self.show(figure)));
        let target = match self.target {
            None => String::new(),
            Some(Target::Under(limit)) => format!("under {}", self.unit.show(limit)),
            Some(Target::OverTimes(times)) => format!("over {times}×"),
            Some(Target::UnderTimes(times)) => format!("under {times}×"),
            Some(Target::WithinTimes(times)) => format!("at least 1/{times}×"),
        };
        let verdict = self.target.map(|target| match self.is_met(target) {
            Some(true) => "met".to_string(),
            Some(false) => "**missed**".to_string(),
            None => "not judged".to_string(),
        });
        let ratio = self.ratio().map(|ratio| format!("{ratio:.2}×"));
        let result = [ratio, verdict].into_iter().flatten().collect::<Vec<_>>().join(", ");
        let (measure, figure) = (&self.measure, self.show(&self.figure));
        write!(out, "| {measure} | {figure} | {comparison} | {target} | {result} |")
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
