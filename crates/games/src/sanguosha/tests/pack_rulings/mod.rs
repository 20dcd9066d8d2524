//! Cases of the packs that implementations get wrong, numbered from P01 to P65. The right answers are
//! model-labelled. P66 is that each holds when the game is folded afresh between every two moves, as
//! every script is.

mod chains;
mod deaths;
mod guhuo;
mod judgements;
mod others;
mod phases;
mod teams;
