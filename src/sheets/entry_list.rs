//! What a tournament's entry list has beyond a class list: ratings, clubs and a federation's ids.

use std::collections::HashSet;

use fupan_record::{Name, likeness};

use super::grid::{Columns, Field, Row, by_column, quoted};
use super::headings::{self, ROWS_SEARCHED};
use super::layout::{Block, Layout, about};
use super::names::is_placeholder;
use super::wording::{is_among, is_han, key, looks_like_number};
use super::{Message, message};

const HIGHEST_RATING: f64 = 9999.0;

/// In each of these, an earlier heading outranks a later one.
const RATINGS: &str = "rating rtg elo elorating fiderating ratingfide fidertg fideelo elofide rtgi \
    rtgint irtg standardrating nationalrating natrating rtgn rtgnat nrtg localrating clubrating \
    currentrating uscfrating ecfrating dwz gor 等级分 国际等级分 棋协等级分 当前等级分 最新等级分 \
    积分 当前积分";
const CLUBS: &str = "club clubname clubcity clubteam clubschool schoolclub team teamname school \
    schoolname affiliation organisation organization institution verein 俱乐部 俱乐部名称 所属俱乐部 代表队 \
    代表队名称 代表单位 参赛单位 单位 单位名称 所属单位 所在单位 队名 队伍 棋院 棋校 学校 学校名称 所在学校";
const IDS: &str = "fideid idfide fideno fidenumber fidecode fin federationid fedid uscfid ecfcode \
    ecfid cfcid egfpin 国际棋联id 国际棋联编号 棋协id 棋协编号 棋手编号 棋手id 会员号 会员编号 注册号";
const ROW_COUNTS: &str = "no nr num # sn sno serial serialno serialnumber index 序号 序";
const UNRATED: &str = "unrated unr ur nr none null new norating 无等级分 未定级 暂无 没有";
const TRADITIONAL: [(char, &str); 7] = [
    ('積', "积"),
    ('樂', "乐"),
    ('隊', "队"),
    ('國', "国"),
    ('際', "际"),
    ('會', "会"),
    ('協', "协"),
];

/// The columns of one list that only a tournament reads.
#[derive(Clone, Copy, Default)]
pub struct Extras {
    rating: Option<usize>,
    club: Option<usize>,
    /// The column of a federation's ids.
    id: Option<usize>,
}

/// For a list whose heading for names is not known: the row that has one for ratings or ids.
pub fn find_headings(rows: &[Row]) -> Option<usize> {
    (0..rows.len().min(ROWS_SEARCHED)).find(|&index| {
        let (row, below) = (&rows[index], &rows[index + 1..]);
        // Somebody may be called Gor.
        let is_over_numbers =
            |column| below.iter().any(|it| it.text(column).is_some_and(looks_like_number));
        let is_known = |text| rank(text, RATINGS).or(rank(text, IDS)).is_some();
        row.fields.len() > 1
            && !row.texts().any(looks_like_number)
            && row.cells().any(|(column, text)| is_known(text) && is_over_numbers(column))
    })
}

/// The one column of words that is not known to hold something else.
fn guess_names(heading: &Row, columns: &Columns, taken: &HashSet<usize>) -> Result<usize, Message> {
    let is_words =
        |texts: &[&str]| texts.iter().filter(|it| looks_like_number(it)).count() * 2 < texts.len();
    let free = columns.iter().filter(|(column, texts)| !taken.contains(column) && is_words(texts));
    match free.map(|(&column, _)| column).collect::<Vec<_>>()[..] {
        [column] => Ok(column),
        _ => Err(message!(
            "no heading says which column has the names; choose the column, or head it \"name\"",
            "没有哪一列标明是姓名；请选择姓名所在的列，或把它的标题改为“姓名”"
        )
        .in_row(heading.number)),
    }
}

/// As `Layout::under`, with each list's extras. `chosen` is the organiser's choice of the names' column.
pub fn layout(heading: &Row, rows: &[Row], chosen: Option<usize>) -> Result<Layout, Message> {
    let columns = by_column(rows.iter());
    let [ratings, clubs, ids] = [RATINGS, CLUBS, IDS].map(|it| best(heading, &columns, it));
    let taken: HashSet<usize> = [&ratings, &clubs, &ids].into_iter().flatten().copied().collect();
    let mut notes = Vec::new();
    let mut named = heading.clone();
    if headings::count(heading) == 0 {
        let column = chosen.map_or_else(|| guess_names(heading, &columns, &taken), Ok)?;
        named.fields.insert(column, Field { text: "name".into(), flaw: None });
        notes.push(about(heading, column, message!("was read as names", "当作姓名读取")));
    }
    let mut layout = Layout::under(&named, rows, &taken);
    let mut note = |column: Option<usize>, remark: Message| {
        notes.extend(column.map(|column| about(heading, column, remark)));
    };
    for (index, block) in layout.blocks.iter_mut().enumerate() {
        let [rating, club, id] = [&ratings, &clubs, &ids].map(|it| it.get(index).copied());
        block.extras = Extras { rating, club, id };
        note(rating, message!("was read as ratings", "当作等级分读取"));
        note(club, message!("was read as clubs", "当作单位读取"));
        if id.is_some() {
            note(id, message!("was read as numbers", "当作编号读取"));
            block.number = id;
            block.number_is_serial = false;
            layout.number_notes.clear();
        } else if counts_rows(block, heading, &columns) {
            // It would reach the federation as the entrant's id.
            let remark = message!("was passed over: it counts the rows", "已跳过：这是序号");
            note(block.number.take(), remark);
            layout.number_notes.clear();
        }
    }
    layout.notes.extend(notes);
    Ok(layout)
}

/// The filled columns that have the best of `headings`.
fn best(heading: &Row, columns: &Columns, headings: &str) -> Vec<usize> {
    let filled = heading.cells().filter(|(column, _)| columns.contains_key(column));
    let ranked: Vec<_> =
        filled.filter_map(|(column, text)| Some((rank(text, headings)?, column))).collect();
    let best = ranked.iter().map(|&(rank, _)| rank).min();
    ranked.into_iter().filter(|&(rank, _)| Some(rank) == best).map(|(_, column)| column).collect()
}

fn rank(text: &str, headings: &str) -> Option<usize> {
    // "Rtg+/-" is what a player gained.
    if text.contains(['+', '±']) {
        return None;
    }
    let simplified = |text| TRADITIONAL.iter().fold(key(text), |key, it| key.replace(it.0, it.1));
    let place = |key: &str| headings.split(' ').position(|it| it == key);
    let whole = simplified(text);
    let before_bracket = simplified(text.split(['(', '（', '[']).next()?);
    let (chinese, english): (String, String) = whole.chars().partition(|&c| is_han(c));
    place(&whole)
        .or_else(|| place(&before_bracket))
        .or_else(|| place(&chinese).and(place(&english)))
}

fn counts_rows(block: &Block, heading: &Row, columns: &Columns) -> bool {
    let Some(column) = block.number else { return false };
    let texts = columns.get(&column).into_iter().flatten();
    let numbers: Vec<u32> = texts.filter_map(|it| it.trim_end_matches('.').parse().ok()).collect();
    let is_headed_so = heading.text(column).is_some_and(|it| is_among(&key(it), ROW_COUNTS));
    block.number_is_serial
        || (is_headed_so && !numbers.is_empty() && numbers.iter().zip(1..).all(|(&it, n)| it == n))
}

impl Extras {
    /// Pairing programs write 0 or a dash for a player whom the federation does not know.
    pub fn means_no_id(&self, column: usize, row: &Row) -> bool {
        let field = row.fields.get(&column).filter(|it| it.flaw.is_none());
        self.id == Some(column)
            && field.is_some_and(|it| it.text == "0" || is_placeholder(&it.text))
    }

    /// An error is only a note: the entrant is then unrated.
    pub fn rating(&self, row: &Row) -> Result<Option<u32>, Message> {
        let Some(field) = self.rating.and_then(|it| row.fields.get(&it)) else { return Ok(None) };
        if let Some(flaw) = field.flaw {
            return Err(flaw.message().after(&message!("the rating ", "等级分")));
        }
        if is_placeholder(&field.text) || is_among(&key(&field.text), UNRATED) {
            return Ok(None);
        }
        let text = quoted(&field.text);
        let rating = parse_rating(&field.text).ok_or_else(|| {
            message!(
                "{text} is not a rating from 1 to {HIGHEST_RATING}, so they are unrated; write it in digits alone, such as 1850",
                "{text} 不是 1 至 {HIGHEST_RATING} 的等级分，按无等级分处理；请只写数字，如 1850"
            )
        })?;
        Ok((rating > 0).then_some(rating))
    }

    /// An error is only a note: the entrant then has no club.
    pub fn club(&self, row: &Row) -> Result<Option<String>, Message> {
        let Some(field) = self.club.and_then(|it| row.fields.get(&it)) else { return Ok(None) };
        if let Some(flaw) = field.flaw {
            return Err(flaw.message().after(&message!("the club ", "单位")));
        }
        if is_placeholder(&field.text) {
            return Ok(None);
        }
        let club = Name::new(&field.text).map_err(|_| {
            message!(
                "the club was left out: it has over 100 characters, or a control character",
                "单位已略去：超过 100 个字符，或含有控制字符"
            )
        })?;
        Ok(Some(club.into()))
    }
}

/// Such as `1850`, `1850.0`, `1,850` or the provisional `1850P`.
fn parse_rating(text: &str) -> Option<u32> {
    let text = likeness(text);
    let text = text.trim_end_matches(['p', '?', '*', '分']).trim_end();
    let (whole, fraction) = match text.split_once([',', '.', ' ', '\'', '’']) {
        Some((thousands, rest)) if thousands.len() == 1 && rest.len() >= 3 => {
            let (units, fraction) = rest.split_once([',', '.']).unwrap_or((rest, "0"));
            // `4.125` is as likely a rating on a scale of its own.
            let is_ambiguous = text.contains('.') && units == rest;
            if units.len() != 3 || is_ambiguous {
                return None;
            }
            (format!("{thousands}{units}"), fraction)
        }
        _ => {
            let (whole, fraction) = text.split_once([',', '.']).unwrap_or((text, "0"));
            (whole.to_owned(), fraction)
        }
    };
    if !whole.bytes().chain(fraction.bytes()).all(|it| it.is_ascii_digit()) {
        return None;
    }
    let rating: f64 = format!("{whole}.{fraction}").parse().ok()?;
    // Rounding would make most ratings on a small scale equal.
    let loses_order = rating < 100.0 && rating.fract() != 0.0;
    (rating.round() <= HIGHEST_RATING && !loses_order).then_some(rating.round() as u32)
}
