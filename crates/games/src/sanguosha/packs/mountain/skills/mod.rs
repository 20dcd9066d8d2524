//! One file for each skill.

pub mod beige;
pub mod duanchang;
pub mod fangquan;
pub mod guzheng;
pub mod huashen;
pub mod hunzi;
pub mod jiang;
pub mod jixi;
pub mod qiaobian;
pub mod ruoyu;
pub mod tiaoxin;
pub mod tuntian;
pub mod xiangle;
pub mod xinsheng;
pub mod zaoxian;
pub mod zhiba;
pub mod zhiji;
pub mod zhijian;
