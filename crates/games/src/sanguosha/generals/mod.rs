//! The generals, one to a file, each with its skills and its words.

use super::general::Profile;

mod cao_cao;
mod da_qiao;
mod diao_chan;
mod gan_ning;
mod guan_yu;
mod guo_jia;
mod hua_tuo;
mod huang_gai;
mod huang_yueying;
mod liu_bei;
mod lu_bu;
mod lu_meng;
mod lu_xun;
mod ma_chao;
mod sima_yi;
mod sun_quan;
mod sun_shangxiang;
mod xiahou_dun;
mod xu_chu;
mod zhang_fei;
mod zhang_liao;
mod zhao_yun;
mod zhen_ji;
mod zhou_yu;
mod zhuge_liang;

/// The order is part of the rules, since offers of generals are shuffled from it.
pub static ALL: &[&Profile] = &[
    &cao_cao::PROFILE,
    &sima_yi::PROFILE,
    &xiahou_dun::PROFILE,
    &zhang_liao::PROFILE,
    &xu_chu::PROFILE,
    &guo_jia::PROFILE,
    &zhen_ji::PROFILE,
    &liu_bei::PROFILE,
    &guan_yu::PROFILE,
    &zhang_fei::PROFILE,
    &zhuge_liang::PROFILE,
    &zhao_yun::PROFILE,
    &ma_chao::PROFILE,
    &huang_yueying::PROFILE,
    &sun_quan::PROFILE,
    &gan_ning::PROFILE,
    &lu_meng::PROFILE,
    &huang_gai::PROFILE,
    &zhou_yu::PROFILE,
    &da_qiao::PROFILE,
    &lu_xun::PROFILE,
    &sun_shangxiang::PROFILE,
    &hua_tuo::PROFILE,
    &lu_bu::PROFILE,
    &diao_chan::PROFILE,
];
