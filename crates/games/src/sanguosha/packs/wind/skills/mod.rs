//! One file for each skill.

pub mod buqu;
pub mod chanyuan;
pub mod fenji;
pub mod guhuo;
pub mod guidao;
pub mod hongyan;
pub mod huangtian;
pub mod jushou;
pub mod kuanggu;
pub mod leiji;
pub mod liegong;
pub mod shensu;
pub mod tianxiang;
