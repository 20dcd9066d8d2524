mod adults;
mod choices;
mod encodings;
mod entry_lists;
mod exports;
mod old_workbooks;
mod schools;
mod shapes;
mod trf;
mod workbooks;

use super::{Message, RosterChoices, RosterFile, read_roster};

fn read(file: impl AsRef<[u8]>) -> Result<RosterFile, Message> {
    read_roster(file.as_ref(), &RosterChoices::default())
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/rosters/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The notes in English, one to a line.
#[track_caller]
fn notes(file: impl AsRef<[u8]>) -> String {
    read(file).unwrap().notes.into_iter().map(|note| note.english + "\n").collect()
}

#[track_caller]
fn pupils(file: impl AsRef<[u8]>) -> String {
    pupils_with(file, &RosterChoices::default())
}

/// The pupils as `number name`, joined by `|`.
#[track_caller]
fn pupils_with(file: impl AsRef<[u8]>, choices: &RosterChoices) -> String {
    let file = file.as_ref();
    let roster = read_roster(file, choices)
        .unwrap_or_else(|error| panic!("{error:?}: {}", String::from_utf8_lossy(file)));
    let pupils = roster.rows.into_iter().map(|pupil| match pupil.number {
        Some(number) => format!("{number} {}", pupil.name),
        None => pupil.name,
    });
    pupils.collect::<Vec<_>>().join("|")
}

#[track_caller]
fn assert_refused(file: impl AsRef<[u8]>, cause: &str) {
    let error = read(file).expect_err(cause).english;
    assert!(error.contains(cause), "{error:?} lacks {cause:?}");
}

struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % limit
    }

    fn mutate(&mut self, file: &[u8]) -> Vec<u8> {
        let mut file = file.to_vec();
        for _ in 0..=self.below(4) {
            let at = self.below(file.len());
            match self.below(3) {
                0 => file[at] = self.below(256) as u8,
                1 => file.insert(at, b"\",;\t\n09A "[self.below(9)]),
                _ => drop(file.remove(at)),
            }
        }
        file
    }
}
