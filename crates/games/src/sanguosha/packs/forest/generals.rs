//! What is printed on each general. Their names in words are in `generals.json`.

use crate::sanguosha::terms::Gender::*;
use crate::sanguosha::terms::Kingdom::*;
use crate::sanguosha::terms::Profile;
use crate::sanguosha::terms::Skill::*;

pub const TEXTS: &str = include_str!("generals.json");

pub const XU_HUANG: Profile = Profile::new(Wei, Male, 4, &[Duanliang]);
pub const CAO_PI: Profile = Profile::new(Wei, Male, 3, &[Xingshang, Fangzhu, Songwei]);
pub const MENG_HUO: Profile = Profile::new(Shu, Male, 4, &[Huoshou, Zaiqi]);
pub const ZHU_RONG: Profile = Profile::new(Shu, Female, 4, &[Juxiang, Lieren]);
pub const SUN_JIAN: Profile = Profile::new(Wu, Male, 4, &[Yinghun]);
pub const LU_SU: Profile = Profile::new(Wu, Male, 3, &[Haoshi, Dimeng]);
pub const DONG_ZHUO: Profile = Profile::new(Qun, Male, 8, &[Jiuchi, Roulin, Benghuai, Baonue]);
pub const JIA_XU: Profile = Profile::new(Qun, Male, 3, &[Wansha, Luanwu, Weimu]);
