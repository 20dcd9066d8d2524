//! One file for each skill.

pub mod baonue;
pub mod benghuai;
pub mod dimeng;
pub mod duanliang;
pub mod fangzhu;
pub mod haoshi;
pub mod huoshou;
pub mod jiuchi;
pub mod juxiang;
pub mod lieren;
pub mod luanwu;
pub mod roulin;
pub mod songwei;
pub mod wansha;
pub mod weimu;
pub mod xingshang;
pub mod yinghun;
pub mod zaiqi;
