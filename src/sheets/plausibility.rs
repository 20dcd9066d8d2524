//! How much a text looks like a class list. A few names are too little for a general detector,
//! but names are far more predictable than prose.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use encoding_rs::{BIG5, GBK};

use super::wording::is_han;

const SURNAMES: &str = "\
    王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘于蒋蔡余杜叶程苏魏吕丁任沈\
    姚卢姜崔钟谭陆汪范金石廖贾夏韦付傅方白邹孟熊秦邱江尹薛闫段雷侯龙史陶黎贺顾毛郝龚邵万钱严覃武戴莫孔向\
    汤常温康施文牛樊葛邢安齐易乔伍庞颜倪庄聂章鲁岳翟殷詹申欧耿关兰焦俞左柳甘祝包宁尚符舒阮柯纪梅童凌毕单\
    季裴霍涂成苗谷盛曲翁冉骆蓝路游辛靳管柴蒙鲍华喻祁蒲房滕屈饶解牟艾尤阳时穆农司卓古吉缪简车项连芦麦褚娄\
    窦戚岑景党宫费卜冷晏席卫米柏宗瞿桂全佟应臧闵苟邬边卞姬师和仇栾隋商刁沙荣巫寇桑郎甄丛仲虞敖巩明佘池查\
    洪赖萧張劉陳楊黃趙吳孫馬羅鄭謝許韓馮鄧蕭蔣葉蘇呂盧鍾鐘譚陸賈韋鄒閻龍賀顧龔萬錢嚴湯溫齊喬龐顏莊聶魯歐\
    關蘭紀畢單駱藍鮑華饒簡連麥費衛賴";

/// Characters of given names and of headings.
const FAVOURITES: &str = "\
    伟芳娜敏静丽强磊军洋勇艳杰娟涛明超秀英霞平刚桂华玉萍红玲芬燕彬鹏辉建国志文小晓海春梅兰凤云婷雪慧莹倩\
    宇浩轩涵子梓欣怡雨诗思佳嘉俊博晨阳睿泽铭一诺依然可馨妍琪瑶萱彤悦语若紫梦心雅晴天昊皓航辰逸奕沐宸熙豪\
    家宏永庆德成龙飞峰波斌鑫凯亮东新立正光安宁乐美淑惠珍琴丹颖洁琳璐晶佩君如宜信冠宗哲翰柏彦廷承恩品宥祐\
    妤庭筱郁育智仁义荣祥瑞福贵山林江中大三四五元生良松健毅翔威维钰瑜萌菲薇月秋青芷芸蓉玮瑄晖旭振世民\
    偉靜麗強軍艷傑濤剛華紅鵬輝國曉蘭鳳雲瑩軒詩陽澤銘諾瑤悅語夢慶龍飛凱東寧樂穎潔彥義榮貴維鈺瑋賢儀綺詠\
    姓名学學号號生座序编編班级級性别別男女年单單";

/// Bits for each Chinese character in everyday use, as the two national standards grade them.
static HAN_BITS: LazyLock<HashMap<char, i64>> = LazyLock::new(|| {
    let mut bits = HashMap::new();
    for (encoding, leads, first_trail, cost) in [
        (BIG5, 0xc9..=0xf9, 0x40, 18),
        (GBK, 0xd8..=0xf7, 0xa1, 15),
        (BIG5, 0xa4..=0xc5, 0x40, 13),
        (GBK, 0xb0..=0xd7, 0xa1, 12),
    ] {
        for pair in leads.flat_map(|lead| (first_trail..=0xfe).map(move |trail| [lead, trail])) {
            bits.extend(encoding.decode_without_bom_handling(&pair).0.chars().map(|c| (c, cost)));
        }
    }
    bits.extend(SURNAMES.chars().map(|c| (c, 10)));
    bits.extend(FAVOURITES.chars().map(|c| (c, 7)));
    bits
});

static SURNAME_SET: LazyLock<HashSet<char>> = LazyLock::new(|| SURNAMES.chars().collect());

/// Roughly the bits that it takes to spell `text` in a class list: the fewer, the likelier.
pub fn surprise(text: &str) -> i64 {
    let chars: Vec<char> = format!("\n{text}\n").chars().collect();
    chars.array_windows().map(|&[before, c, after]| bits(before, c, after)).sum()
}

/// Characters that only a wrong decoding puts in a class list.
pub fn is_garbage(c: char) -> bool {
    (c.is_control() && !c.is_ascii_whitespace())
        || matches!(c, '\u{e000}'..='\u{f8ff}' | char::REPLACEMENT_CHARACTER)
}

fn bits(before: char, c: char, after: char) -> i64 {
    let beside_latin = before.is_ascii_alphabetic() || after.is_ascii_alphabetic();
    let odd_capital = 8 * i64::from(before.is_lowercase() && c.is_uppercase());
    match c {
        _ if is_garbage(c) => 40,
        _ if c.is_ascii() => 4,
        _ if is_han(c) => {
            let alone = !is_han(before) && !is_han(after);
            han_bits(c, !is_han(before)) + 8 * i64::from(beside_latin) + 4 * i64::from(alone)
        }
        '\u{a0}' | '\u{3000}' | '·' | '’' | '–' | '，' | '、' | '：' | '（' | '）' => 9,
        '\u{3040}'..='\u{30ff}' | '\u{ac00}'..='\u{d7a3}' | '\u{1f300}'..='\u{1faff}' => 14,
        _ if !c.is_alphabetic() || matches!(c, 'ª' | 'µ' | 'º') => 18,
        '\u{c0}'..='\u{24f}' | '\u{1e00}'..='\u{1eff}' => {
            let letter = if c <= 'ÿ' { 7 } else { 10 };
            letter + odd_capital + 8 * i64::from(!beside_latin)
        }
        // Rare Cyrillic letters, which is what much GBK looks like as UTF-8.
        '\u{460}'..='\u{52f}' => 16,
        // The letters of one alphabet lie close together.
        _ if before as u32 >> 7 == c as u32 >> 7 => 6 + odd_capital,
        _ if before.is_alphabetic() => 20,
        _ => 12,
    }
}

fn han_bits(c: char, starts_name: bool) -> i64 {
    if starts_name && SURNAME_SET.contains(&c) {
        return 5;
    }
    HAN_BITS.get(&c).copied().unwrap_or(22) + 3 * i64::from(starts_name)
}
