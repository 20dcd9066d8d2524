//! Which columns hold the names and the numbers, going by their headings and the teacher's choice.

use std::collections::HashSet;

use super::choices::Selection;
use super::entry_list::Extras;
use super::grid::{Columns, Row, by_column, column_letters, quoted};
use super::headings::meanings;
use super::vocabulary::{Meaning, PUPILS, Role};
use super::wording::{
    is_among, is_whole_name, key, looks_like_name, looks_like_number, names_an_adult,
};
use super::{Message, message};

const PHONES: &str = "phone mobile 电话 手机";
const RELATIONSHIP: &str = "relationship relation 关系 称谓 与学生关系 与本人关系";

/// The columns of one list. A sheet may have several side by side.
#[derive(Clone, Copy, Default)]
pub struct Block {
    /// The whole name, or the given name where there is a `surname`.
    pub name: usize,
    pub surname: Option<usize>,
    /// For a pupil who has nothing in those: a second `name` and `surname`.
    pub spare: Option<(usize, Option<usize>)>,
    pub number: Option<usize>,
    pub number_is_serial: bool,
    pub extras: Extras,
}

#[derive(Default)]
pub struct Layout {
    pub blocks: Vec<Block>,
    /// About the choice of names.
    pub notes: Vec<Message>,
    /// About the choice of numbers.
    pub number_notes: Vec<Message>,
}

/// A row of headings, and what is under it.
struct Table<'a> {
    heading: &'a Row,
    meanings: Vec<(usize, Meaning)>,
    rows: &'a [Row],
    columns: Columns<'a>,
}

impl Layout {
    /// The `taken` columns are known to hold something else.
    pub fn under(heading: &Row, rows: &[Row], taken: &HashSet<usize>) -> Self {
        let table = Table::new(heading, rows, taken);
        let mut layout = Self::default();
        let (mut names, mut surnames) = table.name_columns(&mut layout.notes);
        let mut has_parents = false;
        if let [name] = names[..]
            && let Some(pupils) = table.pupils_besides(name)
        {
            has_parents = true;
            let reason = message!("another column is headed as the pupils'", "另有一列标明是学生");
            layout.notes.push(table.passed_over(name, reason));
            (names, surnames) = (vec![pupils], Vec::new());
        }
        let number_is_serial = table.best(Role::Number).is_empty();
        let numbers = table.best(if number_is_serial { Role::Serial } else { Role::Number });
        // Beside a relationship, a second column of names is a relative's, and not a second list.
        let has_relatives = heading.texts().any(|text| is_among(&key(text), RELATIONSHIP));
        for (index, &name) in names.iter().enumerate() {
            let surname = surnames.get(index).copied();
            let number = numbers.get(index).copied();
            if number.is_none() && (!numbers.is_empty() || (has_relatives && index > 0)) {
                let reason = message!("it repeats a heading", "标题重复");
                layout.notes.push(table.passed_over(name, reason));
            } else {
                layout.blocks.push(Block {
                    name,
                    surname,
                    number,
                    number_is_serial,
                    ..Block::default()
                });
            }
        }
        if let [block] = &mut layout.blocks[..] {
            // A parent's name must not stand in for a pupil's.
            block.spare = table.spare_name(block).filter(|_| !has_parents);
            layout.number_notes = table.doubts_about_numbers(block);
        }
        let lists = layout.blocks.len();
        if lists > 1 {
            let note =
                message!("{lists} lists side by side were read", "读取了并排的 {lists} 份名单");
            layout.notes.push(note);
        }
        for (column, _) in heading.cells().filter(|(_, text)| names_an_adult(text)) {
            let reason = message!("it is about an adult", "这是家长或教师的信息");
            layout.notes.push(table.passed_over(column, reason));
        }
        layout
    }

    /// Puts the teacher's choices in place of the guesses.
    pub fn overrule(&mut self, selection: &Selection) {
        let is_one_list = selection.name.is_some()
            || selection.surname.flatten().is_some()
            || selection.number.flatten().is_some();
        if let Some(name) = selection.name {
            let guessed = self.blocks.iter().find(|it| it.name == name).or(self.blocks.first());
            let guessed = guessed.copied().unwrap_or_default();
            let number = guessed.number.filter(|&column| column != name);
            let chosen = Block { name, surname: None, spare: None, number, ..guessed };
            self.blocks.insert(0, chosen);
        }
        if is_one_list {
            let guessed_lists = self.blocks.len() - usize::from(selection.name.is_some());
            if selection.name.is_some() || selection.surname.is_some() || guessed_lists > 1 {
                self.notes.clear();
            }
            if guessed_lists > 1 {
                self.notes.push(message!(
                    "only the chosen columns were read, though there may be lists side by side",
                    "只读取了所选的列，但表中可能有并排的多份名单"
                ));
            }
            self.blocks.truncate(1);
        }
        for block in &mut self.blocks {
            block.surname = selection.surname.unwrap_or(block.surname);
            if let Some(number) = selection.number {
                block.number = number;
                block.number_is_serial = false;
                self.number_notes.clear();
            }
        }
    }
}

impl<'a> Table<'a> {
    fn new(heading: &'a Row, rows: &'a [Row], taken: &HashSet<usize>) -> Self {
        let mut columns = by_column(rows.iter());
        columns.retain(|column, _| !taken.contains(column));
        let mut meanings = meanings(heading);
        meanings.retain(|(column, meaning)| {
            // "School ID" may be the pupil's or the school's, and only the cells can tell.
            let is_doubtful = meaning.role == Role::Number && meaning.is_loose;
            !is_doubtful || columns.get(column).is_some_and(|texts| are_distinct(texts))
        });
        // An export often has columns that the school has never filled.
        let filled = meanings.iter().filter(|(column, _)| columns.contains_key(column));
        let has_names =
            filled.clone().any(|(_, it)| it.role.is_for_names() && !it.could_be_a_value());
        let filled: HashSet<_> = filled.map(|(_, it)| it.key.clone()).collect();
        meanings
            .retain(|(_, it)| filled.contains(&it.key) || (it.role.is_for_names() && !has_names));
        Self { heading, meanings, rows, columns }
    }

    /// The columns that have the role's best heading.
    fn best(&self, role: Role) -> Vec<usize> {
        let of_role = || self.meanings.iter().filter(|(_, it)| it.role == role);
        let Some((_, best)) = of_role().min_by_key(|(_, it)| it.rank) else { return Vec::new() };
        of_role().filter(|(_, it)| it.key == best.key).map(|(column, _)| *column).collect()
    }

    /// Those of whole or given names, and those of the surnames that go with them.
    fn name_columns(&self, notes: &mut Vec<Message>) -> (Vec<usize>, Vec<usize>) {
        let whole = self.best(Role::Name);
        let given = self.best(Role::Given);
        let surnames = self.best(Role::Surname);
        match (whole.first().copied(), given.first().copied(), surnames.first().copied()) {
            (Some(_), None, _) => (whole, surnames),
            (Some(name), Some(_), None) if self.holds_surnames(name) => {
                notes.push(self.about(name, message!("was read as surnames", "当作姓氏读取")));
                (given, whole)
            }
            (Some(_), Some(_), None) => (whole, Vec::new()),
            // Beside a first and a last name, "Student" is as often an id as a name.
            (Some(name), Some(_), Some(_)) if self.says_whole_name(name) => (whole, Vec::new()),
            (_, Some(_), Some(_)) | (None, None, None) => (given, surnames),
            (None, Some(half), None) | (None, None, Some(half)) => {
                let doubt = message!(
                    "may hold only part of each name, and no column was found for the rest",
                    "可能只有姓或只有名，没有找到另一半所在的列"
                );
                notes.push(self.about(half, doubt));
                ([given, surnames].concat(), Vec::new())
            }
        }
    }

    fn key(&self, column: usize) -> String {
        key(self.heading.text(column).unwrap_or_default())
    }

    fn says_whole_name(&self, column: usize) -> bool {
        let key = self.key(column);
        ["name", "fullname", "studentname", "pupilname", "chinesename", "中文名"].contains(&&*key)
            || key.ends_with("姓名")
    }

    /// Beside a first name, "Name" is the surname, unless its cells are whole names.
    fn holds_surnames(&self, column: usize) -> bool {
        let texts = self.columns.get(&column).map_or(&[][..], Vec::as_slice);
        ["name", "names", "studentname", "pupilname"].contains(&&*self.key(column))
            && texts.iter().filter(|text| is_whole_name(text)).count() * 2 <= texts.len()
    }

    /// A column headed just "Student" or "Child", if it names other people than `name` does. Those are
    /// then their parents, unless that heading too says that they are pupils.
    fn pupils_besides(&self, name: usize) -> Option<usize> {
        if PUPILS.split(' ').any(|word| self.key(name).contains(word)) {
            return None;
        }
        let names_others = |&column: &usize| {
            let pairs = self.rows.iter().filter_map(|row| row.text(column).zip(row.text(name)));
            let is_another = |&(pupil, other): &(&str, &str)| {
                is_whole_name(pupil) && looks_like_name(pupil) && !pupil.contains(other)
            };
            pairs.clone().filter(is_another).count() * 2 > pairs.count()
        };
        let headed_so = self.meanings.iter().filter(|(_, it)| is_among(&it.key, PUPILS));
        headed_so.map(|(column, _)| *column).find(names_others)
    }

    /// Such as the English name, beside the Chinese.
    fn spare_name(&self, block: &Block) -> Option<(usize, Option<usize>)> {
        let used = self.key(block.name);
        let others = self.meanings.iter().filter(|(column, it)| {
            let is_used = it.key == used || block.surname == Some(*column);
            it.role == Role::Name && !it.could_be_a_value() && !is_used
        });
        let whole = others.min_by_key(|(_, it)| it.rank).map(|(column, _)| (*column, None));
        whole.or_else(|| {
            let given = *self.best(Role::Given).first()?;
            (given != block.name).then(|| (given, self.best(Role::Surname).first().copied()))
        })
    }

    fn doubts_about_numbers(&self, block: &Block) -> Vec<Message> {
        let mut notes = Vec::new();
        if let Some(number) = block.number {
            let is_loose =
                self.meanings.iter().any(|(column, it)| *column == number && it.is_loose);
            if is_loose || block.number_is_serial {
                notes.push(self.about(number, message!("was read as numbers", "当作学号读取")));
            }
        }
        // "No." may only count the rows, beside a real number under a heading that is not known.
        let counts_rows =
            |texts: &Vec<&str>| texts.iter().zip(1..).all(|(t, n)| t.parse() == Ok(n));
        if block.number.and_then(|column| self.columns.get(&column)).is_none_or(counts_rows) {
            let unread = self.columns.iter().filter(|(column, texts)| {
                let numbers = texts.iter().filter(|text| looks_like_number(text)).count();
                let is_phone = PHONES.split(' ').any(|word| self.key(**column).contains(word));
                !is_phone
                    && block.number != Some(**column)
                    && numbers * 2 > texts.len()
                    && are_distinct(texts)
            });
            for (&column, _) in unread.take(3) {
                let advice =
                    message!("choose it if it holds the numbers", "如果这是学号，请选择这一列");
                notes.push(self.passed_over(column, advice));
            }
        }
        notes
    }

    fn about(&self, column: usize, remark: Message) -> Message {
        about(self.heading, column, remark)
    }

    fn passed_over(&self, column: usize, reason: Message) -> Message {
        self.about(column, reason.after(&message!("was passed over: ", "已跳过：")))
    }
}

/// A note on a column.
pub fn about(heading: &Row, column: usize, remark: Message) -> Message {
    let letters = column_letters(column);
    let heading = quoted(heading.text(column).unwrap_or_default());
    remark.after(&message!("column {letters} ({heading}) ", "{letters} 列（{heading}）"))
}

fn are_distinct(texts: &[&str]) -> bool {
    texts.iter().collect::<HashSet<_>>().len() == texts.len()
}
