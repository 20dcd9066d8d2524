//! What a cell's text looks like: a name, a number, a title or a total.

use fupan_record::likeness;

/// In bytes. No heading or label is longer, and long cells are not worth normalising.
const LONGEST_LABEL: usize = 120;
const TRADITIONAL: &str =
    "學號編稱員長計總數單級冊別碼證體選監護親師節註備內兒準輔類戶測試賬滿權優職練關係聯絡繫緊媽";
const SIMPLIFIED: &str =
    "学号编称员长计总数单级册别码证体选监护亲师节注备内儿准辅类户测试账满权优职练关系联络系紧妈";

const TOTALS: &str = "total totals grandtotal subtotal count average numberof 合计 总计 \
    小计 共计 共 总人数 人数 总数 平均 平均分";
const COUNTED: &str = "pupil pupils student students 人 名 人数 名学生";
const TITLE_WORDS: &str = "roster attendance pupils students club school";
const TITLE_PHRASES: &str = "classlist studentlist pupillist namelist 名单 名册 年级 学年 学期 \
    班级 班主任 制表 登记表 信息表";
const WORDS_BESIDE_A_FIGURE: &str = "class grade year form period room term group page printed \
    exported generated updated created";
const SEXES: &str = "m f male female boy girl 男 女";
const FAMILY: &str = "parent guardian carer caregiver mother father mum mom dad contact emergency \
    nextofkin 家长 监护人 父亲 母亲 父母 爸爸 妈妈 家庭成员 联系人 联络人";
/// What may stand beside one of those, over a group of columns.
const ABOUT_FAMILY: &str = "details information info primary secondary first second legal or and \
    family s 信息 资料 资讯 情况 第一 第二 紧急 主要 学生 法定 或 一 二";
const STAFF: &str = "teacher tutor adult 教师 老师 班主任";

pub fn is_han(c: char) -> bool {
    matches!(c, '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{323af}')
}

/// A label less its case, width, spacing and punctuation, in simplified characters.
pub fn key(label: &str) -> String {
    if label.len() > LONGEST_LABEL {
        return String::new();
    }
    let simplify = |c| TRADITIONAL.chars().zip(SIMPLIFIED.chars()).find(|pair| pair.0 == c);
    likeness(label)
        .chars()
        .filter(|&c| c.is_alphanumeric() || c == '#')
        .map(|c| if is_han(c) { simplify(c).map_or(c, |pair| pair.1) } else { c })
        .collect()
}

pub fn is_among(key: &str, words: &str) -> bool {
    words.split(' ').any(|word| word == key)
}

pub fn has_digit(text: &str) -> bool {
    text.contains(char::is_numeric)
}

/// Such as `007`, `S-12` or `12号`, but not a date, a mark or an address.
pub fn looks_like_number(text: &str) -> bool {
    let text = text.trim_start_matches('#').trim_end_matches(['号', '號', '.']);
    let is_date = text.len() <= "2012-12-31".len() && text.matches(['-', '/']).count() == 2;
    has_digit(text)
        && !is_date
        && text.chars().all(|c| c.is_numeric() || c.is_ascii_alphabetic() || "-_/".contains(c))
}

pub fn looks_like_name(text: &str) -> bool {
    text.contains(char::is_alphabetic)
        && !text.contains('@')
        && !looks_like_number(text)
        && !is_among(&key(text), SEXES)
}

/// Such as `Smith, John` or `King, Martin Luther, Jr.`.
pub fn is_surname_first(line: &str) -> bool {
    let is_part = |part: &str| {
        let is_initial = part.trim().len() == 2 && part.ends_with('.');
        (is_initial || looks_like_name(part.trim()))
            && !part.contains(|c| is_han(c) || c == '"')
            && !has_digit(part)
    };
    let parts: Vec<&str> = line.split(',').filter(|p| !is_among(&key(p), "jr sr ii iii")).collect();
    match parts[..] {
        [name] => is_part(name),
        [surname, given] => {
            is_part(surname) && is_part(given) && (given.starts_with(' ') || !surname.contains(' '))
        }
        _ => false,
    }
}

/// Such as `Total: 30 pupils`, `共30人` or `男生2人 女生1人`.
pub fn is_total(text: &str) -> bool {
    let words: String = key(text).chars().filter(|c| !c.is_numeric()).collect();
    let counts_both_sexes = [["男", "女"], ["boys", "girls"]]
        .iter()
        .any(|pair| pair.iter().all(|it| words.contains(it)));
    (has_digit(text) && (counts_both_sexes || is_among(&words, "pupils students 人")))
        || TOTALS
            .split(' ')
            .filter_map(|total| words.strip_prefix(total))
            .any(|rest| rest.is_empty() || is_among(rest, COUNTED))
}

/// A title, a comment or a footer. Single words are not enough: Page and 班 are surnames.
pub fn is_remark(text: &str) -> bool {
    let key = key(text);
    let has_word_of = |words| {
        text.split(|c: char| !c.is_alphabetic()).any(|word| is_among(&word.to_lowercase(), words))
    };
    text.contains([':', '：'])
        || text.starts_with("# ")
        || text.starts_with("```")
        || text.chars().all(|c| "-=_*+| ".contains(c))
        || TITLE_PHRASES.split(' ').any(|phrase| key.contains(phrase))
        || (key.ends_with('班') && (has_digit(text) || key.contains(['年', '一', '二', '三'])))
        || (has_digit(text) && has_word_of(WORDS_BESIDE_A_FIGURE))
        || has_word_of(TITLE_WORDS)
}

/// A heading such as `Parent's name` or `家长姓名`.
pub fn names_an_adult(heading: &str) -> bool {
    let key = key(heading);
    FAMILY.split(' ').chain(STAFF.split(' ')).any(|adult| {
        key == adult || (key.contains(adult) && (key.contains("name") || key.contains("姓名")))
    })
}

/// A heading such as `Teachers` or `班主任`.
pub fn is_staff(heading: &str) -> bool {
    is_among(key(heading).trim_end_matches('s'), STAFF)
}

/// As opposed to a surname or a given name alone.
pub fn is_whole_name(text: &str) -> bool {
    text.contains([' ', ',']) || text.chars().filter(|&c| is_han(c)).count() > 1
}

/// A heading such as `Guardian 1`, `Parent/carer details` or `父亲`, which may have others under it.
pub fn is_family(heading: &str) -> bool {
    let key = key(heading);
    if !FAMILY.split(' ').any(|word| key.contains(word)) {
        return false;
    }
    let words = FAMILY.split(' ').chain(ABOUT_FAMILY.split(' '));
    words.fold(key, |rest, word| rest.replace(word, "")).chars().all(char::is_numeric)
}
