//! The names that pupils are known by in games.

use fupan_engine::{Draw, Language};

use crate::store::Pupil;

const COLOURS: &str = "Amber Azure Bronze Cherry Copper Coral Crimson Emerald Frosty Golden Hazel Indigo \
    Ivory Jade Lemon Lilac Maple Misty Olive Pearl Ruby Scarlet Silver Teal";
const CREATURES: &str = "Badger Crane Deer Dolphin Dragon Eagle Falcon Finch Fox Gecko Hare Heron Kestrel \
    Koala Lark Lynx Otter Owl Panda Penguin Phoenix Robin Swallow Swan";
const CHINESE_COLOURS: &str = "琥珀 蔚蓝 青铜 樱桃 紫铜 珊瑚 绯红 碧绿 霜白 金色 榛果 靛青 象牙 翡翠 柠檬 丁香 \
    枫叶 云雾 橄榄 珍珠 宝石 朱红 银色 湖蓝";
const CHINESE_CREATURES: &str = "松鼠 仙鹤 小鹿 海豚 飞龙 雄鹰 猎隼 黄鹂 灵狐 壁虎 玉兔 白鹭 孔雀 考拉 云雀 山猫 \
    水獭 猫头鹰 熊猫 企鹅 凤凰 喜鹊 燕子 天鹅";

/// Those that no pupil has, in an order that tells nothing of the roster's.
pub(super) fn free_aliases(pupils: &[Pupil], language: Language, draw: &mut Draw) -> Vec<String> {
    let (colours, space, creatures) = match language {
        Language::English => (COLOURS, " ", CREATURES),
        Language::Chinese => (CHINESE_COLOURS, "", CHINESE_CREATURES),
    };
    let paired =
        |colour| creatures.split(' ').map(move |creature| format!("{colour}{space}{creature}"));
    let mut aliases: Vec<_> = colours.split(' ').flat_map(paired).collect();
    aliases.retain(|alias| pupils.iter().all(|pupil| pupil.alias != *alias));
    draw.shuffle(&mut aliases);
    aliases
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::service::runtime::random_draw;

    #[test]
    fn each_language_has_as_many_of_its_own() {
        for language in [Language::English, Language::Chinese] {
            let aliases: HashSet<_> =
                free_aliases(&[], language, &mut random_draw()).into_iter().collect();
            assert_eq!(aliases.len(), 576);
            assert!(
                aliases.iter().all(|it| it.is_ascii() == matches!(language, Language::English))
            );
        }
    }
}
