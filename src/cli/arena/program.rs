//! A program in a seat: it is sent a position, and its answer is played.

use std::time::{Duration, Instant};

use fupan_engine::Seat;
use fupan_record::bots::LoggedBout;
use fupan_record::json;

use super::interruption::Interruption;
use super::process::Process;

/// Added to the time for a program's first move.
const TIME_TO_START: Duration = Duration::from_secs(5);
const LONGEST_QUOTATION: usize = 200;

/// One process plays all of an entrant's games.
pub struct Program {
    pub process: Process,
    move_time: Duration,
    interruption: Interruption,
    has_moved: bool,
}

impl Program {
    pub fn new(process: Process, move_time: Duration, interruption: &Interruption) -> Self {
        Self { process, move_time, interruption: interruption.clone(), has_moved: false }
    }

    /// Gives the time that it took, but none for a first move, which includes starting. An error
    /// completes a sentence whose subject is the program.
    pub fn play(&mut self, bout: &mut LoggedBout, seat: Seat) -> Result<Duration, String> {
        let is_first = !std::mem::replace(&mut self.has_moved, true);
        let time = if is_first { self.move_time + TIME_TO_START } else { self.move_time };
        let position = fupan_engine::json(&bout.position(seat)).get().to_owned();
        let began = Instant::now();
        let answer = self.process.ask(position, time, &self.interruption);
        let took = began.elapsed();
        let line = answer.map_err(|why| why.to_string())?;
        let chosen = json::read(&line).map_err(|why| {
            format!(
                "wrote a line that is not JSON ({why}): `{}`. Anything but its move belongs on \
                 standard error",
                quotation(&line)
            )
        })?;
        bout.play(seat, chosen)
            .map_err(|why| format!("made an illegal move, `{}`: {why}", quotation(&line)))?;
        Ok(if is_first { Duration::ZERO } else { took })
    }
}

fn quotation(line: &[u8]) -> String {
    let text = String::from_utf8_lossy(line);
    match text.char_indices().nth(LONGEST_QUOTATION) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into_owned(),
    }
}
