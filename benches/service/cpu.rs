//! The CPU time that some processes use, by `/proc`.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs;

const TICK_SECONDS: f64 = 0.01;

pub struct CpuMeter {
    starts: Vec<(u32, Reading)>,
}

struct Reading {
    /// User and system time, in whole ticks. It includes threads that have ended.
    ticks: u64,
    /// For each living thread, by its id. It is empty if the kernel keeps no such figures.
    nanoseconds: HashMap<OsString, u64>,
}

impl CpuMeter {
    /// A process that ends before it is read again counts for nothing.
    pub fn start(processes: impl IntoIterator<Item = u32>) -> Self {
        let read = |process| Some((process, Reading::of(process)?));
        Self { starts: processes.into_iter().filter_map(read).collect() }
    }

    pub fn seconds(&self) -> f64 {
        let used = |(process, start): &(u32, Reading)| Some(Reading::of(*process)?.since(start));
        self.starts.iter().filter_map(used).sum()
    }
}

impl Reading {
    fn of(process: u32) -> Option<Self> {
        let stat = fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
        let times = stat.rsplit_once(") ")?.1.split(' ').skip(11).take(2);
        let ticks = times.map(|time| time.parse::<u64>().unwrap()).sum();
        let time_of = |thread: fs::DirEntry| {
            let schedstat = fs::read_to_string(thread.path().join("schedstat")).ok()?;
            Some((thread.file_name(), schedstat.split(' ').next()?.parse().ok()?))
        };
        let threads = fs::read_dir(format!("/proc/{process}/task")).ok()?;
        Some(Self { ticks, nanoseconds: threads.flatten().filter_map(time_of).collect() })
    }

    fn since(&self, start: &Self) -> f64 {
        let used = |(thread, now): (_, &u64)| now - start.nanoseconds.get(thread).unwrap_or(&0);
        let fine = self.nanoseconds.iter().map(used).sum::<u64>() as f64 / 1e9;
        let coarse = (self.ticks - start.ticks) as f64 * TICK_SECONDS;
        // Rounding explains at most two ticks. A wider gap is the work of threads that have ended.
        if coarse - fine > 2.0 * TICK_SECONDS { coarse } else { fine }
    }
}
