//! Equipment. Each card's ability is a skill, which its wearer has while it is equipped.

mod armours;
mod horses;
mod weapons;

use super::cards::Kind;
use super::skill::Skill;

pub fn ability(kind: Kind) -> Option<&'static Skill> {
    Some(match kind {
        Kind::Crossbow => &weapons::CROSSBOW,
        Kind::QinggangSword => &weapons::QINGGANG_SWORD,
        Kind::IceSword => &weapons::ICE_SWORD,
        Kind::TwinSwords => &weapons::TWIN_SWORDS,
        Kind::GreenDragonBlade => &weapons::GREEN_DRAGON_BLADE,
        Kind::SerpentSpear => &weapons::SERPENT_SPEAR,
        Kind::StoneAxe => &weapons::STONE_AXE,
        Kind::Halberd => &weapons::HALBERD,
        Kind::QilinBow => &weapons::QILIN_BOW,
        Kind::EightTrigrams => &armours::EIGHT_TRIGRAMS,
        Kind::RenwangShield => &armours::RENWANG_SHIELD,
        Kind::MingguangArmour => &armours::MINGGUANG_ARMOUR,
        Kind::Dilu => &horses::DILU,
        Kind::Jueying => &horses::JUEYING,
        Kind::ZhuahuangFeidian => &horses::ZHUAHUANG_FEIDIAN,
        Kind::Chitu => &horses::CHITU,
        Kind::Dayuan => &horses::DAYUAN,
        Kind::Zixing => &horses::ZIXING,
        _ => return None,
    })
}
