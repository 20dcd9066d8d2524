//! One file for each card.

pub mod fire_attack;
pub mod fire_slash;
pub mod guding_blade;
pub mod hualiu;
pub mod iron_chain;
pub mod silver_lion;
pub mod supply_shortage;
pub mod thunder_slash;
pub mod vermilion_fan;
pub mod vine_armour;
pub mod wine;
