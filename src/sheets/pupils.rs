//! Rows to pupils. Every filled row becomes a pupil, a note or a refusal.

use std::collections::{BTreeMap, HashMap, HashSet};

use fupan_record::{Name, likeness, steers_display};

use super::choices::{Selection, cell_name};
use super::grid::{MOST_PUPILS, MOST_ROWS, Row, column_letters, quoted, shown, too_many_pupils};
use super::layout::{Block, Layout};
use super::names::{is_placeholder, may_be_several, whole_name, without_padding};
use super::non_pupils::{self, RoleColumns};
use super::wording::{has_digit, is_total};
use super::{
    Candidate, Column, Message, RosterFile, RosterRow, entry_list, headings, message, unheaded,
};

const LONGEST_NUMBER: usize = 40;
const MOST_BLOCKS: usize = 30;
const MOST_NOTES: usize = 50;
const MOST_COLUMNS_OFFERED: usize = 200;

struct Reader<'a> {
    selection: &'a Selection,
    roster: RosterFile,
}

/// The rows under one row of headings, or under none.
struct List<'a> {
    heading: Option<&'a Row>,
    rows: &'a [Row],
    /// How many of the first rows seem to be titles.
    titles: usize,
}

/// What one block of columns has in one row.
struct Entry<'a> {
    row: &'a Row,
    block: &'a Block,
    /// The columns that the name came from.
    sources: Vec<usize>,
    name: String,
    number: Option<&'a str>,
}

pub fn read(rows: &[Row], selection: &Selection) -> RosterFile {
    let mut reader = Reader { selection, roster: RosterFile::default() };
    let outcome = reader.read_lists(rows);
    let mut roster = reader.roster;
    let repeat = refuse_repeated_numbers(&roster.rows).err();
    roster.refusal = roster.refusal.or(outcome.err()).or(repeat);
    // `Ada, Bo` alone could as well be two pupils.
    if let [pupil] = &roster.rows[..]
        && pupil.name.contains(',')
    {
        roster.notes.push(read_as_one(&pupil.name).in_row(pupil.row));
    }
    if roster.notes.len() > MOST_NOTES {
        let more = roster.notes.drain(MOST_NOTES - 1..).count();
        roster.notes.push(message!("and {more} more like these", "另有 {more} 条类似的提示"));
    }
    roster
}

impl Reader<'_> {
    fn read_lists(&mut self, rows: &[Row]) -> Result<(), Message> {
        let mut heading = None;
        let mut rest = rows;
        let by_extras = || entry_list::find_headings(rows).filter(|_| self.selection.is_entry_list);
        if let Some(index) = headings::find(rows).or_else(by_extras) {
            let found = headings::around(rows, index);
            let titles = rows[..found.rows.start].iter();
            self.roster.notes.extend(titles.map(|row| row.passed_over(before_the_list())));
            rest = &rows[found.rows.end..];
            heading = Some(found.joined);
        }
        self.roster.columns = columns(heading.iter().chain(rest));
        // Headings come again on each printed page, or for a second list with its own columns.
        loop {
            let next = rest.iter().position(|row| headings::starts_a_list(row, heading.as_ref()));
            let found = next.map(|index| headings::around(rest, index));
            let end = found.as_ref().map_or(rest.len(), |found| found.rows.start);
            let rows = &rest[..end];
            let titles = if heading.is_some() { 0 } else { unheaded::count_titles(rows) };
            self.read_list(&List { heading: heading.as_ref(), rows, titles })?;
            let Some(found) = found else { return Ok(()) };
            for row in &rest[found.rows.clone()] {
                self.roster.notes.push(row.passed_over(message!("it holds headings", "这是表头")));
            }
            rest = &rest[found.rows.end..];
            heading = Some(found.joined);
        }
    }

    fn layout(&self, list: &List) -> Result<Layout, Message> {
        let guess = match list.heading {
            Some(heading) if self.selection.is_entry_list => {
                entry_list::layout(heading, list.rows, self.selection.name)
            }
            Some(heading) => Ok(Layout::under(heading, list.rows, &HashSet::new())),
            None => unheaded::guess(list.rows, list.titles),
        };
        let mut layout =
            if self.selection.name.is_some() { guess.unwrap_or_default() } else { guess? };
        layout.overrule(self.selection);
        // Each name of a list on one line is a block.
        let is_one_line = list.heading.is_none() && list.rows.len() == list.titles + 1;
        let row = list.heading.or(list.rows.last()).map_or(1, |row| row.number);
        if is_one_line && layout.blocks.len() > MOST_PUPILS {
            return Err(too_many_pupils(row));
        }
        if !is_one_line && layout.blocks.len() > MOST_BLOCKS {
            let cause = message!(
                "more than {MOST_BLOCKS} lists side by side",
                "并排的名单超过 {MOST_BLOCKS} 份"
            );
            return Err(cause.in_row(row));
        }
        Ok(layout)
    }

    fn read_list(&mut self, list: &List) -> Result<(), Message> {
        let Layout { blocks, notes, number_notes } = self.layout(list)?;
        if let (None, Some(block)) = (&self.roster.name_column, blocks.first()) {
            self.roster.name_column = Some(column_letters(block.name));
            self.roster.surname_column = block.surname.map(column_letters);
            self.roster.number_column = block.number.map(column_letters);
        }
        self.roster.notes.extend(notes.into_iter().chain(number_notes));

        let mut passed_over = Vec::new();
        for (index, row) in list.rows.iter().enumerate() {
            let reason = if index < list.titles {
                Some(before_the_list())
            } else {
                reason_for(row, &blocks)
            };
            passed_over.push(reason.is_some());
            if !blocks.iter().any(|block| self.selection.keep.has(row.number, block.name)) {
                self.roster.notes.extend(reason.map(|reason| row.passed_over(reason)));
            }
        }
        let roles = RoleColumns::new(list.heading, list.rows);
        for block in &blocks {
            for (row, &is_passed_over) in list.rows.iter().zip(&passed_over) {
                let Some(entry) = Entry::new(row, block) else { continue };
                let included = self.includes(&entry, is_passed_over, &roles);
                if included {
                    let doubt = roles.doubt(row).or_else(|| self.namesake(&entry));
                    self.roster.notes.extend(doubt.map(|doubt| doubt.in_row(row.number)));
                    self.add(&entry, list.heading);
                    self.roster.notes.extend(list.doubt_about_first(&entry));
                }
                self.roster.candidates.push(entry.candidate(included));
                if self.roster.rows.len() > MOST_PUPILS || self.roster.candidates.len() > MOST_ROWS
                {
                    return Err(too_many_pupils(row.number));
                }
            }
        }
        Ok(())
    }

    fn includes(&mut self, entry: &Entry, row_is_passed_over: bool, roles: &RoleColumns) -> bool {
        let Entry { row, block, name, .. } = entry;
        let reason = if self.selection.skip.has(row.number, block.name) {
            Some(message!("it was unticked", "已取消勾选"))
        } else if self.selection.keep.has(row.number, block.name) {
            return true;
        } else if is_total(name) || entry.number.is_some_and(is_total) {
            Some(non_pupils::total())
        } else {
            non_pupils::reason_for_name(name, row, roles).or_else(|| self.repetition(entry))
        };
        match reason {
            _ if row_is_passed_over => false,
            Some(reason) => {
                self.roster.notes.push(row.passed_over_as(name, reason));
                false
            }
            None => true,
        }
    }

    /// An export may have a row for each of a pupil's contacts or courses.
    fn repetition(&self, entry: &Entry) -> Option<Message> {
        let number = entry.number?;
        let is_same =
            |it: &&RosterRow| it.number.as_deref() == Some(number) && it.name == entry.name;
        let first = self.roster.rows.iter().find(is_same)?.row;
        Some(message!("row {first} has the same name and number", "姓名和学号与第 {first} 行相同"))
    }

    /// With no number, that may be the same pupil again.
    fn namesake(&self, entry: &Entry) -> Option<Message> {
        let mut earlier = self.roster.rows.iter().filter(|_| entry.number.is_none());
        let first = earlier.find(|it| it.name == entry.name)?.row;
        Some(message!(
            "row {first} has the same name; untick one if they are one pupil",
            "姓名与第 {first} 行相同；如果是同一名学生，请取消勾选其一"
        ))
    }

    /// Reading goes on after a fault, so that the teacher sees every row that they can untick.
    fn add(&mut self, entry: &Entry, heading: Option<&Row>) {
        let row = entry.row.number;
        let pupil = refuse_stray_comma(entry, heading)
            .and_then(|()| entry.pupil().map_err(|cause| cause.in_row(row)));
        match pupil {
            Ok(pupil) => {
                self.roster.notes.extend(entry.doubt().map(|doubt| doubt.in_row(row)));
                let rating = self.or_note(entry.block.extras.rating(entry.row), row);
                let club = self.or_note(entry.block.extras.club(entry.row), row);
                self.roster.rows.push(RosterRow { rating, club, ..pupil });
            }
            Err(refusal) => {
                self.roster.refusal.get_or_insert(refusal);
            }
        }
    }

    fn or_note<T>(&mut self, read: Result<Option<T>, Message>, row: usize) -> Option<T> {
        read.unwrap_or_else(|note| {
            self.roster.notes.push(note.in_row(row));
            None
        })
    }
}

impl List<'_> {
    /// With no number to tell them apart, a heading that is not known looks like a name.
    fn doubt_about_first(&self, entry: &Entry) -> Option<Message> {
        let [first, _, ..] = &self.rows[self.titles..] else { return None };
        if self.heading.is_some() || entry.number.is_some() || entry.row.number != first.number {
            return None;
        }
        let name = quoted(&entry.name);
        let doubt = message!(
            "{name} was read as the first pupil; untick it if it is a heading",
            "{name} 当作第一名学生读取；如果这是表头，请取消勾选"
        );
        Some(doubt.in_row(first.number))
    }
}

impl<'a> Entry<'a> {
    /// `None` if there is no name, and no number but a count of the rows.
    fn new(row: &'a Row, block: &'a Block) -> Option<Self> {
        let filled = |(name, surname): (usize, Option<usize>)| -> Vec<usize> {
            [name].into_iter().chain(surname).filter(|it| row.fields.contains_key(it)).collect()
        };
        let mut sources = filled((block.name, block.surname));
        let spare = block.spare.map(filled).unwrap_or_default();
        let is_blank = |column| {
            row.fields.get(column).is_some_and(|it| it.flaw.is_none() && is_placeholder(&it.text))
        };
        if !spare.is_empty() && sources.iter().all(is_blank) {
            sources = spare;
        }
        let parts: Vec<_> = sources.iter().filter_map(|&column| row.text(column)).collect();
        let name = match parts[..] {
            [given, surname] => whole_name(given, surname),
            _ => parts.concat(),
        };
        let number = block.number.filter(|&column| !block.extras.means_no_id(column, row));
        let number = number.and_then(|column| row.text(column));
        // Some exports put # before a number, to keep it text.
        let number = number.map(|text| match text.strip_prefix('#') {
            Some(rest) if rest.starts_with(char::is_alphanumeric) => rest,
            _ => text,
        });
        if sources.is_empty() && (number.is_none() || block.number_is_serial) {
            return None;
        }
        Some(Self { row, block, sources, name: without_padding(&name), number })
    }

    fn candidate(&self, included: bool) -> Candidate {
        let cell = cell_name(self.row.number, self.block.name);
        Candidate {
            cell,
            name: shown(&self.name),
            number: self.number.map(shown),
            rating: self.block.extras.rating(self.row).unwrap_or_default(),
            club: self.block.extras.club(self.row).unwrap_or_default(),
            included,
        }
    }

    fn pupil(&self) -> Result<RosterRow, Message> {
        let flaw = |column: &usize| self.row.fields.get(column)?.flaw;
        if let Some(flaw) = self.block.number.iter().find_map(flaw) {
            return Err(flaw.message().after(&message!("the number ", "学号")));
        }
        if let Some(flaw) = self.sources.iter().find_map(flaw) {
            return Err(flaw.message().after(&message!("the name ", "姓名")));
        }
        if self.sources.is_empty() {
            let number = quoted(self.number.unwrap_or_default());
            return Err(message!(
                "the number {number} has no name",
                "学号 {number} 没有对应的姓名"
            ));
        }
        let name = Name::new(&self.name).map_err(|error| {
            if self.name.contains(steers_display) {
                message!("{error}", "姓名不能含有控制字符")
            } else {
                message!("{error}", "姓名须有 1 至 100 个字符")
            }
        })?;
        if self.number.is_some_and(|number| number.chars().count() > LONGEST_NUMBER) {
            return Err(message!(
                "a number has at most {LONGEST_NUMBER} characters",
                "学号最多 {LONGEST_NUMBER} 个字符"
            ));
        }
        // A number is printed wherever a name is, so it must be as safe to print.
        if self.number.is_some_and(|number| Name::new(number).is_err()) {
            return Err(message!(
                "a number cannot hold control characters",
                "学号不能含有控制字符"
            ));
        }
        let number = self.number.map(Into::into);
        Ok(RosterRow { row: self.row.number, name: name.into(), number, rating: None, club: None })
    }

    fn doubt(&self) -> Option<Message> {
        let name = quoted(&self.name);
        let source = *self.sources.first()?;
        if source != self.block.name && Some(source) != self.block.surname {
            let usual = column_letters(self.block.name);
            let spare = column_letters(source);
            Some(message!(
                "column {usual} has no name, so {name} was read from column {spare}",
                "{usual} 列没有姓名，{name} 取自 {spare} 列"
            ))
        } else if self.block.surname.is_some() && self.sources.len() == 1 {
            Some(message!("{name} may be only part of a name", "{name} 可能只有姓或只有名"))
        } else if may_be_several(&self.name) {
            Some(read_as_one(&self.name))
        } else {
            non_pupils::doubt(&self.name, self.row)
        }
    }
}

fn read_as_one(name: &str) -> Message {
    let name = quoted(name);
    message!("{name} was read as one name", "{name} 当作一个姓名读取")
}

fn before_the_list() -> Message {
    message!("it comes before the list", "它在名单之前")
}

fn reason_for(row: &Row, blocks: &[Block]) -> Option<Message> {
    non_pupils::reason_for_row(row).or_else(|| {
        let is_empty = blocks.iter().all(|block| Entry::new(row, block).is_none());
        is_empty.then(|| message!("it has no name", "没有姓名"))
    })
}

fn columns<'a>(rows: impl Iterator<Item = &'a Row>) -> Vec<Column> {
    let mut labels = BTreeMap::new();
    for (column, text) in rows.flat_map(Row::cells) {
        labels.entry(column).or_insert(text);
    }
    let column = |(index, text)| Column { letters: column_letters(index), label: shown(text) };
    labels.into_iter().take(MOST_COLUMNS_OFFERED).map(column).collect()
}

/// An unquoted `Smith, John` would lose its second half, and shift the cells after it.
fn refuse_stray_comma(entry: &Entry, heading: Option<&Row>) -> Result<(), Message> {
    let Some(last_column) = heading.and_then(|heading| heading.commas) else { return Ok(()) };
    let overflows = entry.row.fields.keys().next_back().is_some_and(|&it| it > last_column);
    let has_extra_comma = entry.row.commas > Some(last_column);
    if overflows || (has_extra_comma && entry.number.is_some_and(|it| !has_digit(it))) {
        let row = entry.row.number;
        return Err(message!(
            "row {row} has more cells than there are headings; put quotes round a name that has a \
             comma, or give every column a heading",
            "第 {row} 行的单元格比表头多；请给含逗号的姓名加上引号，或给每一列加上标题"
        ));
    }
    Ok(())
}

fn refuse_repeated_numbers(pupils: &[RosterRow]) -> Result<(), Message> {
    let mut first_rows = HashMap::new();
    for RosterRow { row, number, .. } in pupils {
        let Some(number) = number else { continue };
        if let Some(first) = first_rows.insert(likeness(number), row) {
            let number = quoted(number);
            return Err(if first == row {
                message!(
                    "row {row} has the number {number} twice",
                    "第 {row} 行的学号 {number} 出现了两次"
                )
            } else {
                message!(
                    "rows {first} and {row} have the same number, {number}",
                    "第 {first} 行和第 {row} 行的学号相同，都是 {number}"
                )
            });
        }
    }
    Ok(())
}
