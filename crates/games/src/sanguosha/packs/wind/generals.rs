//! What is printed on each general. Their names in words are in `generals.json`.

use crate::sanguosha::terms::Gender::*;
use crate::sanguosha::terms::Kingdom::*;
use crate::sanguosha::terms::Profile;
use crate::sanguosha::terms::Skill::*;

pub const TEXTS: &str = include_str!("generals.json");

pub const XIAHOU_YUAN: Profile = Profile::new(Wei, Male, 4, &[Shensu]);
pub const CAO_REN: Profile = Profile::new(Wei, Male, 4, &[Jushou]);
pub const HUANG_ZHONG: Profile = Profile::new(Shu, Male, 4, &[Liegong]);
pub const WEI_YAN: Profile = Profile::new(Shu, Male, 4, &[Kuanggu]);
pub const XIAO_QIAO: Profile = Profile::new(Wu, Female, 3, &[Tianxiang, Hongyan]);
pub const ZHOU_TAI: Profile = Profile::new(Wu, Male, 4, &[Buqu, Fenji]);
pub const ZHANG_JIAO: Profile = Profile::new(Qun, Male, 3, &[Leiji, Guidao, Huangtian]);
pub const YU_JI: Profile = Profile::new(Qun, Male, 3, &[Guhuo]).granting(Guhuo, &[Chanyuan]);
