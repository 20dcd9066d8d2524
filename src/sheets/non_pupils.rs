//! Rows that stand among the pupils and are not pupils.

use std::collections::HashSet;

use super::grid::{Row, quoted};
use super::vocabulary::PUPILS;
use super::wording::{is_among, is_remark, is_total, key};
use super::{Message, message};

const ROLE_HEADINGS: &str = "role roles userrole usertype accounttype membertype persontype \
    enrollmenttype enrolmenttype 角色 身份 人员类型 用户类型";
const ADULT_ROLES: &str = "teacher instructor tutor lecturer professor faculty staff aide \
    assistant admin manager principal proctor coach observer designer grader counsel parent \
    owner librarian organiser organizer guardian carer relative mother father 教师 老师 教职 职工 助教 班主任 教练 管理员 家长 监护人 父亲 母亲";
const MARK_BOOK_LABELS: &str = "points pointspossible possiblepoints maxpoints maximumpoints \
    totalpoints maxscore maximumscore maxmark maxmarks maximummark maximummarks fullmarks maximum \
    minimum outof date duedate due weight weighting category mean median highest lowest \
    classaverage classmean overallaverage groupaverage averagescore 满分 分值 总分 日期 截止日期 权重 最高分 \
    最低分 班级平均 班级平均分 班平均 及格率 优秀率";
const ENDS_OF_MARK_BOOK_LABELS: &str = "平均 均分 人数 及格率 合格率 优秀率";
const STARTS_OF_EXAMPLES: &str = "example: sample: e.g. 示例 范例 例： 例: 例如";
const GONE: &str = "left leaver withdrawn inactive dropped transferred transferredout graduated \
    tobedeleted 转出 已转出 轉出 转学 已转学 休学 退学 离校 已离校 已毕业";
const ENDS_OF_PARENTS: &str = "妈妈 爸爸 家长 母亲 父亲 smum smom sdad smother sfather";
const TEST_ACCOUNTS: &str = "teststudent studenttest demostudent studentdemo samplestudent \
    studentsample previewuser testuser usertest 测试学生 学生测试 测试账号";
const SECTIONS: &str = "boys girls male female males females men women ladies gentlemen juniors \
    seniors beginners intermediate advanced absent present reserves substitutes waitinglist \
    newpupils newstudents teachers staff 男 女 男生 女生 男同学 女同学 男孩 女孩 男子 女子 住校生 \
    走读生 替补 请假";
const KINDS_OF_SECTION: &str = "group team table section class set form year grade house";

/// The columns that say who is a pupil and who is an adult.
pub struct RoleColumns {
    headed_so: HashSet<usize>,
    saying_pupil: HashSet<usize>,
}

impl RoleColumns {
    pub fn new(heading: Option<&Row>, rows: &[Row]) -> Self {
        let headings = heading.into_iter().flat_map(Row::cells);
        let by_heading = headings.filter(|(_, text)| is_among(&key(text), ROLE_HEADINGS));
        let cells = rows.iter().filter(|row| row.fields.len() > 1).flat_map(Row::cells);
        let by_cell = cells.filter(|(_, text)| is_among(&key(text), PUPILS));
        Self {
            headed_so: by_heading.map(|(column, _)| column).collect(),
            saying_pupil: by_cell.map(|(column, _)| column).collect(),
        }
    }

    fn adult_role<'a>(&self, row: &'a Row, name: &str) -> Option<&'a str> {
        let cells = row.cells().filter(|(column, _)| {
            self.headed_so.contains(column) || self.saying_pupil.contains(column)
        });
        let mut roles = cells.map(|(_, text)| text).filter(|text| !name.contains(text));
        roles.find(|text| is_adult_role(text))
    }

    /// For somebody whose role is not known, in a list where others are called pupils.
    pub fn doubt(&self, row: &Row) -> Option<Message> {
        let mut roles = row.cells().filter(|(column, _)| self.saying_pupil.contains(column));
        let role = quoted(roles.find(|(_, text)| !is_among(&key(text), PUPILS))?.1);
        Some(message!(
            "the role is {role}; untick them if they are not a pupil",
            "身份是 {role}；如果不是学生，请取消勾选"
        ))
    }
}

fn is_adult_role(text: &str) -> bool {
    let role = key(text);
    role == "ta" || ADULT_ROLES.split(' ').any(|adult| role.contains(adult))
}

/// Why no cell of the row is a pupil.
pub fn reason_for_row(row: &Row) -> Option<Message> {
    let first = row.texts().next()?;
    if is_total(first) {
        Some(total())
    } else if is_remark(first) && row.texts().all(is_remark) {
        Some(message!("it is a title or a remark", "这是标题或备注"))
    } else if row.fields.len() == 1 && is_section(first) {
        Some(section())
    } else {
        None
    }
}

/// Why `name`, which was read from the row, is not a pupil's.
pub fn reason_for_name(name: &str, row: &Row, roles: &RoleColumns) -> Option<Message> {
    let key = key(name);
    let lower = name.to_lowercase();
    if is_among(&key, MARK_BOOK_LABELS) || ends_with_any(&key, ENDS_OF_MARK_BOOK_LABELS) {
        Some(message!("it describes the marks", "这是成绩表的说明行"))
    } else if is_among(&key, TEST_ACCOUNTS) || key.ends_with("previewuser") {
        Some(message!("it is a test account", "这是测试账号"))
    } else if STARTS_OF_EXAMPLES.split(' ').any(|start| lower.starts_with(start)) {
        Some(message!("it is an example", "这是示例"))
    } else if is_section(name) {
        Some(section())
    } else {
        let in_brackets = name
            .split(['(', '（', ')', '）'])
            .nth(1)
            .filter(|it| is_among(&it.to_lowercase(), ADULT_ROLES));
        let role = quoted(in_brackets.or_else(|| roles.adult_role(row, name))?);
        Some(message!("the role is {role}", "身份是 {role}"))
    }
}

/// Why `name`, which is read as a pupil's, may not be one.
pub fn doubt(name: &str, row: &Row) -> Option<Message> {
    let status = row.texts().find(|text| !name.contains(text) && is_among(&key(text), GONE));
    let is_parent = ends_with_any(&key(name), ENDS_OF_PARENTS);
    let name = quoted(name);
    if let Some(status) = status.map(quoted) {
        return Some(message!(
            "{name} is marked {status}; untick them if they have left",
            "{name} 标有 {status}；如已离开本班，请取消勾选"
        ));
    }
    is_parent.then(|| message!("{name} may be a parent", "{name} 可能是家长"))
}

fn ends_with_any(key: &str, ends: &str) -> bool {
    ends.split(' ').any(|end| key.ends_with(end))
}

pub fn total() -> Message {
    message!("it is a total", "这是合计")
}

fn section() -> Message {
    message!("it heads a part of the list", "这是分组标题")
}

/// Such as `Boys`, `女生（12人）`, `Group A` or `第一组`.
pub fn is_section(text: &str) -> bool {
    let before_count = key(text.split(['(', '（']).next().unwrap_or_default());
    let label = before_count.trim_end_matches('人').trim_end_matches(char::is_numeric);
    let lower = text.to_lowercase();
    let is_named_group = match lower.split_whitespace().take(3).collect::<Vec<_>>()[..] {
        [kind, name] => {
            is_among(kind, "group team")
                || is_among(name, "group team")
                || (is_among(kind, KINDS_OF_SECTION) && name.len() == 1)
        }
        _ => false,
    };
    is_among(label, SECTIONS) || label.ends_with(['组', '組', '队', '隊']) || is_named_group
}
