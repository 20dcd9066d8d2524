//! The names of the skills. What each does is in its own file, under `packs`.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use utoipa::ToSchema;

use super::cards::Kind;
use super::choices::{choices, from_key};

choices! {
    /// A general's skill.
    #[derive(Deserialize)]
    Skill {
        Jianxiong, Hujia, Fankui, Guicai, Ganglie, Tuxi, Luoyi, Tiandu, Yiji, Qingguo, Luoshen,
        Rende, Jijiang, Wusheng, Paoxiao, Guanxing, Kongcheng, Longdan, Mashu, Tieqi, Jizhi, Qicai,
        Zhiheng, Jiuyuan, Qixi, Keji, Kurou, Yingzi, Fanjian, Guose, Liuli, Qianxun, Lianying,
        Jieyin, Xiaoji, Jijiu, Qingnang, Wushuang, Lijian, Biyue,
        // Wind
        Shensu, Jushou, Liegong, Kuanggu, Tianxiang, Hongyan, Buqu, Fenji, Leiji, Guidao, Huangtian,
        Guhuo, Chanyuan,
        // Fire
        Qiangxi, Quhu, Jieming, Lianhuan, Niepan, Bazhen, Huoji, Kanpo, Tianyi, Mengjin,
        Shuangxiong, Luanji, Xueyi,
        // Forest
        Duanliang, Xingshang, Fangzhu, Songwei, Huoshou, Zaiqi, Juxiang, Lieren, Yinghun, Haoshi,
        Dimeng, Jiuchi, Roulin, Benghuai, Baonue, Wansha, Luanwu, Weimu,
        // Mountain
        Qiaobian, Tuntian, Zaoxian, Jixi, Tiaoxin, Zhiji, Xiangle, Fangquan, Ruoyu, Jiang, Hunzi,
        Zhiba, Zhijian, Guzheng, Huashen, Xinsheng, Beige, Duanchang,
    }
}

/// The key of a skill or of a piece of equipment. The catalogue has `name.KEY` and `help.KEY`.
#[derive(Clone, Copy, Debug, PartialEq, ToSchema)]
#[schema(as = SanguoshaSkill, value_type = String)]
pub struct Ability(Owner);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Owner {
    General(Skill),
    Card(Kind),
}

impl Ability {
    pub fn key(self) -> &'static str {
        match self.0 {
            Owner::General(skill) => skill.key(),
            Owner::Card(kind) => kind.key(),
        }
    }

    /// Every card's, and then every skill, in the order of [`Ability::index`].
    pub fn all() -> impl Iterator<Item = Self> {
        let of_cards = Kind::ALL.iter().copied().map(Self::from);
        of_cards.chain(Skill::ALL.iter().copied().map(Self::from))
    }

    pub fn index(self) -> usize {
        match self.0 {
            Owner::Card(kind) => kind as usize,
            Owner::General(skill) => Kind::ALL.len() + skill as usize,
        }
    }

    pub fn skill(self) -> Option<Skill> {
        match self.0 {
            Owner::General(skill) => Some(skill),
            Owner::Card(_) => None,
        }
    }

    pub fn card(self) -> Option<Kind> {
        match self.0 {
            Owner::Card(kind) => Some(kind),
            Owner::General(_) => None,
        }
    }
}

impl From<Skill> for Ability {
    fn from(skill: Skill) -> Self {
        Self(Owner::General(skill))
    }
}

impl From<Kind> for Ability {
    fn from(kind: Kind) -> Self {
        Self(Owner::Card(kind))
    }
}

impl Serialize for Ability {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.key())
    }
}

impl<'de> Deserialize<'de> for Ability {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let key = String::deserialize(deserializer)?;
        let equipment = || from_key::<Kind>(&key).filter(|kind| kind.category().is_equipment());
        let found = from_key::<Skill>(&key).map(Self::from).or_else(|| equipment().map(Self::from));
        found.ok_or_else(|| de::Error::custom(format!("there is no skill {key:?}")))
    }
}
