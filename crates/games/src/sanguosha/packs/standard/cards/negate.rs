//! Negate (无懈可击).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry {
    aim: Aim::Never,
    resolution: Resolution::Answer,
    traits: &[],
    effects: &[],
    advice: Advice::passive(1.45),
    kept: 100,
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.negate": ["Negate", "无懈可击"],
    "help.negate": ["Cancels a trick for one of its targets, or cancels another Negate.", "让一张锦囊对其中一个目标失效，也可以抵消另一张无懈可击。"],
    "unusable.negate": ["Keep it. You will be asked for it when a trick is about to take effect.", "先留着，有锦囊即将生效时才会用到它。"]
}"#;

#[cfg(test)]
scripts! {
    negate: "
        A holds arrow_barrage negate; C holds negate --
        refused A uses negate; A uses arrow_barrage; A waives; D waives; B passes; C passes; B passes
        asked negate on C to B C; C uses negate; asked negate on C to A B C D; all pass
        asked negate on D to B C; refused B waives",
}
