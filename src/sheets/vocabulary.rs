//! What one heading means, however a school words it.

use super::wording::{has_digit, is_among, is_han, key, names_an_adult};

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Name,
    Given,
    Surname,
    Number,
    /// A count of the rows, which is the pupil's number only for want of a better one.
    Serial,
}

impl Role {
    pub fn is_for_names(self) -> bool {
        matches!(self, Self::Name | Self::Given | Self::Surname)
    }
}

pub const PUPILS: &str =
    "pupil pupils student students learner child player youngperson 学生 学员 选手";
const GIVEN: &str = "firstname firstnames first givenname givennames forename forenames \
    christianname othernames fname studentfirst stufirst pupilfirst legalfirst 名";
const SURNAMES: &str = "lastname last surname familyname lname studentlast stulast pupillast \
    legallast 姓 姓氏";

/// Within a role, an earlier line outranks a later one.
const HEADINGS: [(Role, &str); 12] = [
    (
        Role::Name,
        "fullname studentname studentsname studentfullname pupilname pupilsname childname \
         childsname learnername playername nameofstudent nameofpupil 学生姓名 学员姓名 选手姓名",
    ),
    (Role::Name, "name names chinesename 姓名 中文姓名 中文名 真实姓名"),
    (Role::Name, "名字 学生名字"),
    (Role::Name, PUPILS),
    (Role::Name, "displayname preferredname englishname knownas goesby nickname 英文名 英文姓名"),
    (Role::Given, GIVEN),
    (Role::Surname, SURNAMES),
    (
        Role::Number,
        "studentid studentnumber studentno student# studentidnumber pupilid pupilnumber pupilno \
         sisuserid sisid 学号 学生学号 学生编号 学生证号",
    ),
    (
        Role::Number,
        "id idnumber idno admissionnumber admissionno admno adno rollnumber rollno \
         candidatenumber 学籍号 考号",
    ),
    (Role::Number, "number seat seatnumber seatno classnumber classno 座号 座位号 编号 号码 号"),
    (Role::Number, "no nr num"),
    (Role::Serial, "# sn sno serial serialno serialnumber index 序号 序"),
];
/// A number that is known only by its parts ranks just below this line.
const LINE_OF_IDS: usize = 8;

/// Words that may stand before or after a heading for names, and leave it one.
const ABOUT_A_NAME: &str = "student students pupil pupils learner learners child childs player \
    candidate participant member legal official preferred chosen usual full english chinese or of \
    in stu eng chi 学生 学员 选手 考生 幼儿 儿童 孩子 同学 中文 英文 拼音 的";
/// How the question of a form begins.
const ASKING: &str = "whatis whats please enter type write give the 请输入 请填写 请问";
/// Whoever fills in a form, who may be a parent.
const YOUR: &str = "your 您的 你的 您 你";
/// The name of whoever fills in a form ranks just below this line.
const LINE_OF_PUPILS: usize = 3;
const ABOUT_A_NUMBER: &str = "student students pupil pupils learner candidate participant member \
    membership school local state district sis mis user org defined unique admission admissions \
    adm registration register reg enrolment enrollment roll index exam matric matriculation \
    person perm permanent id stu";
const NUMBERS: &str = "id identifier number no nr num code ref reference # upn uln";
const CHINESE_NUMBERS: &str = "学号 学籍号 学籍号码 学籍辅号 学籍编号 座号 座位号 考号 考生号 \
    考籍号 准考证号 班号 班内号 学生号 学生号码 学生代码 学生id 学员号 学员编号 注册编号 学号工号 学工号";
const MOST_QUALIFIERS: usize = 3;

pub struct Meaning {
    pub role: Role,
    /// The lowest is the best.
    pub rank: usize,
    pub key: String,
    /// Known by its parts, and not as a whole.
    pub is_loose: bool,
}

impl Meaning {
    /// "Student" and "No" are as often what a cell says about somebody.
    pub fn could_be_a_value(&self) -> bool {
        self.key == "no" || is_among(&self.key, PUPILS)
    }
}

pub fn recognise(text: &str) -> Option<Meaning> {
    let whole = key(text);
    let (line, is_loose) = line_of(&whole).or_else(|| {
        // "Name (required)", then "姓名 Name".
        let before_bracket = text.split_once(['(', '（', '[']).map(|parts| parts.0);
        let by_start = before_bracket.and_then(|start| line_of(&key(start)));
        let line = by_start.or_else(|| bilingual_line(&whole)).or_else(|| question_line(text));
        line.filter(|_| !names_an_adult(text))
    })?;
    Some(Meaning {
        role: HEADINGS[line].0,
        rank: 2 * line + usize::from(is_loose),
        key: whole,
        is_loose,
    })
}

/// Such as `What is your child's name?` or `1、您的姓名：`.
fn question_line(text: &str) -> Option<(usize, bool)> {
    let key = key(text.split(['(', '（', '[']).next()?);
    let mut rest = key.trim_start_matches(char::is_numeric);
    // In `2 Last`, a figure is a pupil's number.
    let mut is_question =
        rest.len() < key.len() && (rest.ends_with("name") || rest.ends_with("姓名"));
    while let Some(after) = ASKING.split(' ').find_map(|start| rest.strip_prefix(start)) {
        (rest, is_question) = (after, true);
    }
    let owned = YOUR.split(' ').find_map(|start| rest.strip_prefix(start));
    if !is_question && owned.is_none() {
        return None;
    }
    let rest = owned.unwrap_or(rest);
    let line = qualified(rest, ABOUT_A_NAME, MOST_QUALIFIERS, line_for_names)?;
    let is_own = owned.is_some() && !rest.starts_with("child") && !rest.starts_with("孩子");
    Some((if is_own { line.max(LINE_OF_PUPILS) } else { line }, true))
}

fn bilingual_line(key: &str) -> Option<(usize, bool)> {
    let (chinese, english): (String, String) = key.chars().partition(|&c| is_han(c));
    if chinese.is_empty() {
        return None;
    }
    line_of(&english).and(line_of(&chinese))
}

/// The line of `HEADINGS`, and whether the match is loose.
fn line_of(key: &str) -> Option<(usize, bool)> {
    if key.is_empty() || has_digit(key) {
        return None;
    }
    if let Some(line) = exact_line(key) {
        return Some((line, false));
    }
    let for_names = qualified(key, ABOUT_A_NAME, MOST_QUALIFIERS, line_for_names);
    let for_numbers = || qualified(key, ABOUT_A_NUMBER, MOST_QUALIFIERS, line_for_numbers);
    for_names.or_else(for_numbers).map(|line| (line, true))
}

fn exact_line(key: &str) -> Option<usize> {
    HEADINGS.iter().position(|(_, words)| is_among(key, words))
}

/// The line of what is left of `key` when up to `most` qualifiers are taken off its ends.
fn qualified(
    key: &str,
    qualifiers: &str,
    most: usize,
    line: fn(&str) -> Option<usize>,
) -> Option<usize> {
    line(key).or_else(|| {
        let fewer = most.checked_sub(1)?;
        let cores =
            qualifiers.split(' ').flat_map(|it| [key.strip_prefix(it), key.strip_suffix(it)]);
        cores.flatten().find_map(|core| qualified(core, qualifiers, fewer, line))
    })
}

fn line_for_names(core: &str) -> Option<usize> {
    // "First name / Last name" heads one column of whole names.
    let rests = GIVEN.split(' ').flat_map(|it| [core.strip_prefix(it), core.strip_suffix(it)]);
    let is_surname =
        |rest: &str| is_among(rest.trim_start_matches("and").trim_end_matches("and"), SURNAMES);
    if rests.flatten().any(is_surname) {
        return Some(0);
    }
    // These are too often part of a title or of somebody's name.
    if is_among(core, PUPILS) || is_among(core, "first last 名") {
        return None;
    }
    exact_line(core).filter(|&line| HEADINGS[line].0.is_for_names())
}

fn line_for_numbers(core: &str) -> Option<usize> {
    let is_chinese = CHINESE_NUMBERS.split(' ').any(|end| core.ends_with(end));
    (is_chinese || is_among(core, NUMBERS)).then_some(LINE_OF_IDS)
}
