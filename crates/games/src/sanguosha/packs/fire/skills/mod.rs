//! One file for each skill.

pub mod bazhen;
pub mod huoji;
pub mod jieming;
pub mod kanpo;
pub mod lianhuan;
pub mod luanji;
pub mod mengjin;
pub mod niepan;
pub mod qiangxi;
pub mod quhu;
pub mod shuangxiong;
pub mod tianyi;
pub mod xueyi;
