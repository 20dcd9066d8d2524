//! What is printed on each general. Their names in words are in `generals.json`.

use crate::sanguosha::terms::Gender::*;
use crate::sanguosha::terms::Kingdom::*;
use crate::sanguosha::terms::Profile;
use crate::sanguosha::terms::Skill::*;

pub const TEXTS: &str = include_str!("generals.json");

pub const DIAN_WEI: Profile = Profile::new(Wei, Male, 4, &[Qiangxi]);
pub const XUN_YU: Profile = Profile::new(Wei, Male, 3, &[Quhu, Jieming]);
pub const PANG_TONG: Profile = Profile::new(Shu, Male, 3, &[Lianhuan, Niepan]);
pub const WOLONG: Profile = Profile::new(Shu, Male, 3, &[Bazhen, Huoji, Kanpo]);
pub const TAISHI_CI: Profile = Profile::new(Wu, Male, 4, &[Tianyi]);
pub const PANG_DE: Profile = Profile::new(Qun, Male, 4, &[Mashu, Mengjin]);
pub const YAN_LIANG_WEN_CHOU: Profile = Profile::new(Qun, Male, 4, &[Shuangxiong]);
pub const YUAN_SHAO: Profile = Profile::new(Qun, Male, 4, &[Luanji, Xueyi]);
