//! What is printed on each general. Their names in words are in `generals.json`.

use crate::sanguosha::terms::Gender::*;
use crate::sanguosha::terms::Kingdom::*;
use crate::sanguosha::terms::Profile;
use crate::sanguosha::terms::Skill::*;

pub const TEXTS: &str = include_str!("generals.json");

pub const CAO_CAO: Profile = Profile::new(Wei, Male, 4, &[Jianxiong, Hujia]);
pub const SIMA_YI: Profile = Profile::new(Wei, Male, 3, &[Fankui, Guicai]);
pub const XIAHOU_DUN: Profile = Profile::new(Wei, Male, 4, &[Ganglie]);
pub const ZHANG_LIAO: Profile = Profile::new(Wei, Male, 4, &[Tuxi]);
pub const XU_CHU: Profile = Profile::new(Wei, Male, 4, &[Luoyi]);
pub const GUO_JIA: Profile = Profile::new(Wei, Male, 3, &[Tiandu, Yiji]);
pub const ZHEN_JI: Profile = Profile::new(Wei, Female, 3, &[Qingguo, Luoshen]);
pub const LIU_BEI: Profile = Profile::new(Shu, Male, 4, &[Rende, Jijiang]);
pub const GUAN_YU: Profile = Profile::new(Shu, Male, 4, &[Wusheng]);
pub const ZHANG_FEI: Profile = Profile::new(Shu, Male, 4, &[Paoxiao]);
pub const ZHUGE_LIANG: Profile = Profile::new(Shu, Male, 3, &[Guanxing, Kongcheng]);
pub const ZHAO_YUN: Profile = Profile::new(Shu, Male, 4, &[Longdan]);
pub const MA_CHAO: Profile = Profile::new(Shu, Male, 4, &[Mashu, Tieqi]);
pub const HUANG_YUEYING: Profile = Profile::new(Shu, Female, 3, &[Jizhi, Qicai]);
pub const SUN_QUAN: Profile = Profile::new(Wu, Male, 4, &[Zhiheng, Jiuyuan]);
pub const GAN_NING: Profile = Profile::new(Wu, Male, 4, &[Qixi]);
pub const LU_MENG: Profile = Profile::new(Wu, Male, 4, &[Keji]);
pub const HUANG_GAI: Profile = Profile::new(Wu, Male, 4, &[Kurou]);
pub const ZHOU_YU: Profile = Profile::new(Wu, Male, 3, &[Yingzi, Fanjian]);
pub const DA_QIAO: Profile = Profile::new(Wu, Female, 3, &[Guose, Liuli]);
pub const LU_XUN: Profile = Profile::new(Wu, Male, 3, &[Qianxun, Lianying]);
pub const SUN_SHANGXIANG: Profile = Profile::new(Wu, Female, 3, &[Jieyin, Xiaoji]);
pub const HUA_TUO: Profile = Profile::new(Qun, Male, 3, &[Jijiu, Qingnang]);
pub const LU_BU: Profile = Profile::new(Qun, Male, 4, &[Wushuang]);
pub const DIAO_CHAN: Profile = Profile::new(Qun, Female, 3, &[Lijian, Biyue]);
