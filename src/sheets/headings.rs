//! Which columns hold the names and the numbers, going by their headings.

use super::grid::{Row, column_letters};
use super::wording::{is_among, is_han, key, looks_like_number, names_an_adult};

/// Titles take fewer rows than this.
const ROWS_SEARCHED: usize = 30;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Name,
    Given,
    Surname,
    Number,
    /// A count of the rows, which is the pupil's number only for want of a better one.
    Serial,
}

/// Within a role, an earlier line outranks a later one.
const HEADINGS: [(Role, &str); 11] = [
    (
        Role::Name,
        "fullname studentname studentsname studentfullname pupilname pupilsname childname \
         childsname learnername playername nameofstudent nameofpupil 学生姓名 学员姓名 选手姓名",
    ),
    (Role::Name, "name names 姓名 中文姓名 中文名 真实姓名"),
    (Role::Name, "pupil pupils student students learner child player 名字 学生名字 学生 学员 选手"),
    (Role::Name, "displayname preferredname englishname 英文名 英文姓名"),
    (
        Role::Given,
        "firstname firstnames first givenname givennames forename forenames studentfirstname \
         pupilfirstname legalfirstname legalforename 名",
    ),
    (
        Role::Surname,
        "lastname last surname familyname studentlastname pupillastname studentsurname \
         legallastname legalsurname 姓 姓氏",
    ),
    (
        Role::Number,
        "studentid studentnumber studentno student# studentidnumber pupilid pupilnumber pupilno \
         学号 学生学号 学生编号 学生证号",
    ),
    (
        Role::Number,
        "id idnumber idno admissionnumber admissionno admno rollnumber rollno candidatenumber \
         学籍号 考号",
    ),
    (Role::Number, "number seat seatnumber seatno classnumber classno 座号 座位号 编号 号码 号"),
    (Role::Number, "no nr num"),
    (Role::Serial, "# sn sno serial serialno serialnumber index 序号 序"),
];

/// The columns of one list. A sheet may have several side by side.
#[derive(Clone, Copy, Default)]
pub struct Block {
    /// The whole name, or the given name where there is a `surname`.
    pub name: usize,
    pub surname: Option<usize>,
    pub number: Option<usize>,
    pub number_is_serial: bool,
}

#[derive(Default)]
pub struct Layout {
    pub blocks: Vec<Block>,
    pub notes: Vec<String>,
}

struct Heading {
    column: usize,
    role: Role,
    rank: usize,
    key: String,
}

/// The index of the row of headings: the first that has the most, one of them for names.
pub fn find(rows: &[Row]) -> Option<usize> {
    let candidates = rows.iter().enumerate().take(ROWS_SEARCHED).rev();
    let (index, row) = candidates.max_by_key(|(_, row)| count(row))?;
    // "Pupils" over a column of numbers is a title.
    let is_title = row.fields.len() == 1
        && row.fields.keys().zip(rows.get(index + 1)).any(|(&column, next)| {
            next.fields.len() > 1 && next.text(column).is_some_and(looks_like_number)
        });
    (count(row) > 0 && !is_title).then_some(index)
}

/// How many headings a row has, or 0 if none of them is for names.
pub fn count(row: &Row) -> usize {
    let headings = headings(row);
    let has_names = headings.iter().any(|h| !matches!(h.role, Role::Number | Role::Serial));
    if has_names { headings.len() } else { 0 }
}

pub fn is_heading(text: &str) -> bool {
    recognise(text).is_some()
}

pub fn layout(row: &Row) -> Layout {
    let headings = headings(row);
    let best = |role| best_columns(&headings, role);
    let (names, surnames) = match (best(Role::Name), best(Role::Given), best(Role::Surname)) {
        (whole, given, surnames) if given.is_empty() && !whole.is_empty() => (whole, surnames),
        // Beside a first and a last name, "Student" is as often an id as a name.
        (whole, _, surnames)
            if !whole.is_empty() && (surnames.is_empty() || says_name(row, whole[0])) =>
        {
            (whole, Vec::new())
        }
        (_, given, surnames) if given.is_empty() => (surnames, Vec::new()),
        (_, given, surnames) => (given, surnames),
    };
    let number_is_serial = best(Role::Number).is_empty();
    let numbers = best(if number_is_serial { Role::Serial } else { Role::Number });

    let mut layout = Layout::default();
    for (index, &name) in names.iter().enumerate() {
        let (surname, number) = (surnames.get(index).copied(), numbers.get(index).copied());
        if number.is_none() && !numbers.is_empty() {
            let column = column_letters(name);
            layout.notes.push(format!("column {column} was passed over: it repeats a heading"));
        } else {
            layout.blocks.push(Block { name, surname, number, number_is_serial });
        }
    }
    if layout.blocks.len() > 1 {
        layout.notes.push(format!("{} lists side by side were read", layout.blocks.len()));
    }
    layout
}

fn says_name(row: &Row, column: usize) -> bool {
    let key = key(row.text(column).unwrap_or_default());
    ["fullname", "studentname", "pupilname"].contains(&&*key)
        || key == "name"
        || key.ends_with("姓名")
}

/// The columns that have the role's best heading.
fn best_columns(headings: &[Heading], role: Role) -> Vec<usize> {
    let best = headings.iter().filter(|h| h.role == role).min_by_key(|h| h.rank);
    headings.iter().filter(|h| best.is_some_and(|b| b.key == h.key)).map(|h| h.column).collect()
}

fn headings(row: &Row) -> Vec<Heading> {
    let heading = |(&column, text)| {
        let (rank, key) = recognise(text)?;
        Some(Heading { column, role: HEADINGS[rank].0, rank, key })
    };
    row.fields.keys().zip(row.texts()).filter_map(heading).collect()
}

fn recognise(text: &str) -> Option<(usize, String)> {
    let rank = |key: &str| HEADINGS.iter().position(|(_, words)| is_among(key, words));
    let whole = key(text);
    if let Some(rank) = rank(&whole) {
        return Some((rank, whole));
    }
    // "Name (required)", then "姓名 Name".
    let before_bracket = key(text.split_once(['(', '（', '[']).map_or("", |parts| parts.0));
    let (chinese, english): (String, String) = whole.chars().partition(|&c| is_han(c));
    let rank =
        rank(&before_bracket).or_else(|| rank(&chinese).filter(|_| rank(&english).is_some()))?;
    (!names_an_adult(text)).then_some((rank, whole))
}
