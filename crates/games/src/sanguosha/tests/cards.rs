//! A test for each card, named by its key, and some for the turn.

use super::script::scripts;

scripts! {
    slash: "A holds slash slash -- refused A uses slash on C; refused A uses slash on A; A uses slash on B; B passes; B hp 3; refused A uses slash on D",
    dodge: "A holds slash dodge; B holds dodge -- refused A uses dodge; A uses slash on B; B plays dodge; B hp 4; discards slash dodge",
    peach: "A hp 3 holds peach peach; B hp 1 -- refused A uses peach on B; A uses peach; A hp 4; refused A uses peach",
    dismantle: "
        A holds dismantle dismantle; C holds peach awaits lightning --
        refused A uses dismantle on B; A uses dismantle on C; all pass; A picks lightning; C awaits nothing
        A uses dismantle on C; all pass; A picks hand; discards dismantle dismantle lightning peach",
    snatch: "
        A holds snatch wears qilin_bow; B wears chitu; C holds peach --
        refused A uses snatch on C; A uses snatch on B; all pass; refused A picks hand; A picks chitu; A holds chitu",
    duel: "A holds duel slash slash; C holds slash -- A uses duel on C; all pass; C plays slash; A plays slash; C passes; C hp 3; A uses slash on B",
    borrowed_sword: "
        A is zhuge_liang holds borrowed_sword; B holds slash wears halberd; D wears chitu --
        refused A uses borrowed_sword on D against C; refused A uses borrowed_sword on B against A
        A uses borrowed_sword on B against C; all pass; refused B uses slash on D; B uses slash on C D
        C passes; D passes; C hp 3; D hp 3; B wears halberd",
    draw_two: "A holds draw_two; pile peach dodge -- A uses draw_two; all pass; A holds peach dodge",
    negate: "
        A holds arrow_barrage negate; C holds negate --
        refused A uses negate; A uses arrow_barrage; A waives; D waives; B passes; C passes; B passes
        asked negate on C to B C; C uses negate; asked negate on C to A B C D; all pass
        asked negate on D to B C; refused B waives",
    barbarian_invasion: "
        B holds barbarian_invasion; C holds slash; turn B play --
        B uses barbarian_invasion; all pass; C plays slash; all pass; D passes; all pass; A passes; A hp 3; B hp 4; C hp 4; D hp 3",
    arrow_barrage: "A holds arrow_barrage; B holds dodge; C wears renwang_shield -- A uses arrow_barrage; all pass; B plays dodge; all pass; C passes; B hp 4; C hp 3",
    peach_garden: "
        A holds peach_garden; C hp 2 --
        A uses peach_garden; asked negate on C to A B C D; all pass; C hp 3; A hp 4; asked play to A",
    peach_garden_with_nobody_wounded: "A holds peach_garden -- A uses peach_garden; asked play to A; discards peach_garden",
    harvest: "
        A holds harvest; C hp 0; pile peach dodge slash duel --
        A uses harvest; table harvest peach dodge slash; all pass; refused A picks harvest; A picks peach
        all pass; B picks slash; all pass; D picks dodge; discards harvest",
    indulgence: "
        A holds indulgence; pile slash:club:2 --
        refused A uses indulgence on A; A uses indulgence on B; A passes; all pass; B holds ? ?; asked play to C; discards indulgence slash",
    lightning: "
        A holds lightning; B awaits lightning; pile slash:spade:10 --
        A uses lightning; A passes; all pass; B hp 4; C awaits lightning; A awaits lightning",
    lightning_with_nowhere_to_go: "
        simple; A awaits lightning; B awaits lightning; turn A start; pile peach --
        all pass; asked play to A; A awaits lightning; B awaits lightning",
    crossbow: "A holds slash slash slash wears crossbow -- A uses slash on B; B passes; A uses slash on B; B passes; refused A uses slash on C; B hp 2",
    qinggang_sword: "A holds slash:spade:7 wears qinggang_sword; C wears renwang_shield -- A uses slash on C; C passes; C hp 3",
    twin_swords: "
        A is zhang_fei holds slash slash slash slash wears twin_swords; B is diao_chan holds peach; C is lu_bu --
        A uses slash on C; C passes
        A uses slash on B; A invokes twin_swords; B passes; A holds slash slash ?; B passes
        A uses slash on B; A invokes twin_swords; B discards peach; A holds slash ?; B passes
        A uses slash on B; A invokes twin_swords; A holds ? ?; asked dodge to B",
    twin_swords_in_simple_mode: "simple; A holds slash wears twin_swords -- A uses slash on B; asked dodge to B",
    ice_sword: "
        A holds slash wears ice_sword; B holds peach wears chitu awaits lightning --
        A uses slash on B; B passes; A invokes ice_sword; refused A picks lightning; A picks chitu; A picks hand
        B hp 4; B holds nothing; asked play to A",
    green_dragon_blade: "
        A holds slash slash slash wears green_dragon_blade; B holds dodge dodge --
        A uses slash on B; B plays dodge; refused A uses slash on D; A uses slash on B; B plays dodge
        A uses slash on B; B passes; B hp 3; asked play to A",
    serpent_spear: "
        A holds dodge duel peach peach duel wears serpent_spear; B wears renwang_shield; C holds slash --
        refused A uses dodge as slash by serpent_spear on B; A uses dodge duel as slash by serpent_spear on B; asked dodge to B; B passes
        A uses duel on C; all pass; C plays slash; A plays peach peach as slash by serpent_spear; C passes; C hp 3",
    serpent_spear_of_two_black_cards: "
        A holds duel:spade:1 duel:club:1 wears serpent_spear; B wears renwang_shield --
        A uses duel duel as slash by serpent_spear on B; asked play to A; B hp 4",
    stone_axe: "
        A holds slash peach wears stone_axe chitu; B holds dodge --
        A uses slash on B; B plays dodge; refused A invokes stone_axe with peach stone_axe; A invokes stone_axe with peach chitu; B hp 3",
    halberd: "
        A holds slash dayuan wears halberd --
        refused A uses slash on B C; A uses dayuan; A uses slash on D B C; B passes; C passes; D passes; B hp 3; C hp 3; D hp 3",
    qilin_bow: "
        A holds slash wears qilin_bow; C wears dilu crossbow --
        A uses slash on C; C passes; refused A invokes qilin_bow with crossbow; A invokes qilin_bow with dilu; C wears crossbow; C hp 3",
    eight_trigrams: "
        A holds slash; B holds dodge wears eight_trigrams; pile slash:club:2 --
        A uses slash on B; B invokes eight_trigrams; refused B invokes eight_trigrams; B plays dodge; B hp 4",
    renwang_shield: "A holds slash:heart:10; B wears renwang_shield -- A uses slash on B; B passes; B hp 3",
    mingguang_armour: "
        simple; A holds slash:heart:10 slash; B wears mingguang_armour --
        A uses slash:heart:10 on B; asked play to A; B hp 4; refused A uses slash on B",
    mingguang_armour_against_qinggang: "simple; A holds slash wears qinggang_sword; B wears mingguang_armour -- A uses slash on B; B passes; B hp 3",
    dilu: "A holds slash; B holds slash wears dilu -- refused A uses slash on B; A passes; B uses slash on A",
    jueying: "A holds snatch; B wears jueying -- refused A uses snatch on B",
    zhuahuang_feidian: "A holds slash chitu; B wears zhuahuang_feidian -- refused A uses slash on B; A uses chitu; A uses slash on B",
    chitu: "A holds slash chitu -- refused A uses slash on C; A uses chitu; A uses slash on C",
    dayuan: "A holds snatch wears dayuan; C holds peach -- A uses snatch on C",
    zixing: "A holds zixing slash wears chitu; C wears dilu -- A uses zixing; A wears zixing; discards chitu; refused A uses slash on C",

    the_dead_leave_the_ring: "A holds slash; B is loyalist hp 0 -- A uses slash on C",
    discarding_is_down_to_current_hp_and_no_further: "
        A hp 2 holds slash slash dodge peach --
        A passes; refused A passes; refused A discards slash; refused A discards slash slash dodge; A discards slash dodge; asked play to B",
    the_pile_is_reshuffled_as_its_last_card_leaves: "
        deck duel draw_two; B holds draw_two draw_two; pile duel duel; discards duel draw_two draw_two; turn A draw --
        pile has 3; discards nothing",
    a_game_short_of_cards_is_drawn: "simple; deck duel; A holds duel duel -- A passes; winners",
    killing_a_rebel_draws_three_whoever_does_it: "
        seats 5; B holds slash; C hp 1 holds dodge; turn B play -- B uses slash on C; C passes; nobody helps; B holds ? ? ?; discards slash dodge",
    the_lord_and_dead_loyalists_win_together: "A holds slash; B hp 1; C hp 0; D hp 0 -- A uses slash on B; B passes; nobody helps; winners A C",
    a_renegade_wins_alone: "A hp 1; B hp 0; C hp 0; D holds slash; turn D play -- D uses slash on A; A passes; nobody helps; winners D",
    the_survivor_wins_a_simple_game: "simple; A holds slash; B hp 1 -- A uses slash on B; B passes; nobody helps; winners A",
    resigning_in_a_window_leaves_the_others_asked: "
        A holds duel; C holds peach -- A uses duel on B; C resigns; asked negate to A B D; discards peach; all pass; B passes; B hp 3",
    a_resigning_rebel_rewards_nobody_and_the_slash_ends: "A holds slash -- A uses slash on B; B resigns; asked play to A; A holds nothing; discards slash",
    a_resigning_lord_loses: "-- A resigns; winners B",
}
