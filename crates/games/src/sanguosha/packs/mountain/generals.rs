//! What is printed on each general. Their names in words are in `generals.json`.

use crate::sanguosha::terms::Gender::*;
use crate::sanguosha::terms::Kingdom::*;
use crate::sanguosha::terms::Profile;
use crate::sanguosha::terms::Skill::*;

pub const TEXTS: &str = include_str!("generals.json");

pub const ZHANG_HE: Profile = Profile::new(Wei, Male, 4, &[Qiaobian]);
pub const DENG_AI: Profile =
    Profile::new(Wei, Male, 4, &[Tuntian, Zaoxian]).granting(Zaoxian, &[Jixi]);
pub const JIANG_WEI: Profile =
    Profile::new(Shu, Male, 4, &[Tiaoxin, Zhiji]).granting(Zhiji, &[Guanxing]);
pub const LIU_SHAN: Profile =
    Profile::new(Shu, Male, 3, &[Xiangle, Fangquan, Ruoyu]).granting(Ruoyu, &[Jijiang]);
pub const SUN_CE: Profile =
    Profile::new(Wu, Male, 4, &[Jiang, Hunzi, Zhiba]).granting(Hunzi, &[Yingzi, Yinghun]);
pub const ZHANG_ZHAO_ZHANG_HONG: Profile = Profile::new(Wu, Male, 3, &[Zhijian, Guzheng]);
pub const ZUO_CI: Profile = Profile::new(Qun, Male, 3, &[Huashen, Xinsheng]);
pub const CAI_WENJI: Profile = Profile::new(Qun, Female, 3, &[Beige, Duanchang]);
