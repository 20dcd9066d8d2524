//! Generals that are not in a seat: Zuo Ci's forms, a reserve, and those that nobody has drawn.

use super::twins;

twins! {
    a_form_is_secret_until_it_is_shown: "
        packs; A is zuo_ci forms zhang_fei {guan_yu|lu_bu}; turn A start; pile peach peach --
        A passes; A passes; asked huashen to A; known to A
        A borrows {wusheng from guan_yu|wushuang from lu_bu}; known to all",
    a_form_is_secret_from_a_team_mate: "mode 2v2; A is zuo_ci forms zhang_fei {guan_yu|lu_bu} -- known to A",
    forms_that_return_to_the_pool_stay_secret: "
        packs; D is zuo_ci forms zhang_fei {guan_yu|lu_bu} -- D resigns; known to D",
    forms_that_are_lost_with_huashen_stay_secret: "
        packs; A is zuo_ci forms zhang_fei {guan_yu|lu_bu} holds slash; B is cai_wenji hp 1; pile peach peach peach --
        A uses slash on B; B passes; nobody helps; A knows nothing; known to A",
    the_first_two_forms_are_secret: "
        packs; opening; seed {1|2}; A is zuo_ci; B is guan_yu; C is zhang_fei; D is zhao_yun --
        asked huashen_first to A; known to A",
    nobody_knows_which_form_will_be_drawn_next: "
        packs; seed {1|2}; A holds slash; B is zuo_ci forms zhang_fei --
        A uses slash on B; B passes; known to nobody; B invokes xinsheng; known to B",

    in_1v1_a_reserve_is_secret_until_it_enters: "
        mode 1v1; A holds slash; B hp 1 reserves zhang_fei {guan_yu|lu_bu}; pile peach peach peach peach --
        A uses slash on B; B passes; nobody helps; B brings zhang_fei; known to B",
    in_1v1_two_next_generals_are_revealed_together: "
        mode 1v1; A is chained hp 1 holds fire_slash reserves zhang_fei guan_yu; B is chained hp 1 reserves lu_bu --
        A uses fire_slash on B; B passes; nobody helps; A brings {zhang_fei|guan_yu}; known to A
        B brings lu_bu; known to all",
    in_2v2_offers_are_shared_by_team_mates: "
        mode 2v2; opening; seed {1|2}; B is guan_yu; C is zhang_fei; D is zhao_yun --
        asked choose_general to A; known to A D",
}
