use crate::sanguosha::prelude::*;

pub static DILU: Skill = Skill::changing("dilu", defensive);
pub static JUEYING: Skill = Skill::changing("jueying", defensive);
pub static ZHUAHUANG_FEIDIAN: Skill = Skill::changing("zhuahuang_feidian", defensive);
pub static CHITU: Skill = Skill::changing("chitu", offensive);
pub static DAYUAN: Skill = Skill::changing("dayuan", offensive);
pub static ZIXING: Skill = Skill::changing("zixing", offensive);

fn defensive(_: &Sanguosha, _: Seat, query: Query, value: i32) -> i32 {
    if let Query::DistanceIn = query { value + 1 } else { value }
}

fn offensive(_: &Sanguosha, _: Seat, query: Query, value: i32) -> i32 {
    if let Query::DistanceOut = query { value - 1 } else { value }
}
