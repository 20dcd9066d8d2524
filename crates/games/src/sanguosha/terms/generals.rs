//! The names of the generals, and what is printed on one. Each pack lists its own profiles.

use fupan_engine::Set;
use serde::{Deserialize, Deserializer, Serialize, de};
use utoipa::{PartialSchema, ToSchema};

use super::abilities::Skill;
use super::choices::choices;
use super::modes::Pack;

choices! {
    /// The order is part of the rules, since offers of generals are shuffled from it.
    General {
        CaoCao, SimaYi, XiahouDun, ZhangLiao, XuChu, GuoJia, ZhenJi,
        LiuBei, GuanYu, ZhangFei, ZhugeLiang, ZhaoYun, MaChao, HuangYueying,
        SunQuan, GanNing, LuMeng, HuangGai, ZhouYu, DaQiao, LuXun, SunShangxiang,
        HuaTuo, LuBu, DiaoChan,
        // Wind
        XiahouYuan, CaoRen, HuangZhong, WeiYan, XiaoQiao, ZhouTai, ZhangJiao, YuJi,
        // Fire
        DianWei, XunYu, PangTong, Wolong, TaishiCi, PangDe, YanLiangWenChou, YuanShao,
        // Forest
        XuHuang, CaoPi, MengHuo, ZhuRong, SunJian, LuSu, DongZhuo, JiaXu,
        // Mountain
        ZhangHe, DengAi, JiangWei, LiuShan, SunCe, ZhangZhaoZhangHong, ZuoCi, CaiWenji,
    }
}

pub type Generals = Set<General>;

impl General {
    /// `None` for a Standard general.
    pub fn pack(self) -> Option<Pack> {
        use General::*;
        match self {
            CaoCao | SimaYi | XiahouDun | ZhangLiao | XuChu | GuoJia | ZhenJi | LiuBei | GuanYu
            | ZhangFei | ZhugeLiang | ZhaoYun | MaChao | HuangYueying | SunQuan | GanNing
            | LuMeng | HuangGai | ZhouYu | DaQiao | LuXun | SunShangxiang | HuaTuo | LuBu
            | DiaoChan => None,
            XiahouYuan | CaoRen | HuangZhong | WeiYan | XiaoQiao | ZhouTai | ZhangJiao | YuJi => {
                Some(Pack::Wind)
            }
            DianWei | XunYu | PangTong | Wolong | TaishiCi | PangDe | YanLiangWenChou
            | YuanShao => Some(Pack::Fire),
            XuHuang | CaoPi | MengHuo | ZhuRong | SunJian | LuSu | DongZhuo | JiaXu => {
                Some(Pack::Forest)
            }
            ZhangHe | DengAi | JiangWei | LiuShan | SunCe | ZhangZhaoZhangHong | ZuoCi
            | CaiWenji => Some(Pack::Mountain),
        }
    }

    /// The generals of a game with these packs.
    pub fn pool(packs: Set<Pack>) -> Generals {
        Generals::first_n(Self::ALL.len())
            .filter(|it| it.pack().is_none_or(|it| packs.contains(it)))
    }
}

impl<'de> Deserialize<'de> for General {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let key = String::deserialize(deserializer)?;
        Self::ALL.iter().copied().find(|general| general.key() == key).ok_or_else(|| {
            let known: Vec<_> = Self::ALL.iter().map(|general| general.key()).collect();
            let known = known.join(", ");
            de::Error::custom(format!("there is no general {key:?}; there are {known}"))
        })
    }
}

/// A general's key, such as `cao_cao`. The catalogue has `name.KEY` and `help.KEY` for each.
#[derive(ToSchema)]
#[allow(dead_code, reason = "it lends `General` its schema, which lists no values")]
struct GeneralKey(String);

impl PartialSchema for General {
    fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
        GeneralKey::schema()
    }
}

impl ToSchema for General {
    fn name() -> std::borrow::Cow<'static, str> {
        "SanguoshaGeneral".into()
    }
}

#[derive(Clone, Copy)]
pub struct Profile {
    pub kingdom: Kingdom,
    pub gender: Gender,
    pub hp: i8,
    pub skills: &'static [Skill],
    /// One of those skills, and the further ones that it gives somebody. They are named here so that
    /// no skill need name another.
    pub grant: Option<(Skill, &'static [Skill])>,
}

impl Profile {
    pub const fn new(kingdom: Kingdom, gender: Gender, hp: i8, skills: &'static [Skill]) -> Self {
        Self { kingdom, gender, hp, skills, grant: None }
    }

    pub const fn granting(self, by: Skill, granted: &'static [Skill]) -> Self {
        Self { grant: Some((by, granted)), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = SanguoshaKingdom)]
pub enum Kingdom {
    Wei,
    Shu,
    Wu,
    Qun,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = SanguoshaGender)]
pub enum Gender {
    Male,
    Female,
}
