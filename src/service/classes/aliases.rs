//! The names that pupils are known by in games.

use fupan_engine::Draw;

use crate::store::Pupil;

const COLOURS: &str = "Amber Azure Bronze Cherry Copper Coral Crimson Emerald Frosty Golden Hazel Indigo \
    Ivory Jade Lemon Lilac Maple Misty Olive Pearl Ruby Scarlet Silver Teal";
const CREATURES: &str = "Badger Crane Deer Dolphin Dragon Eagle Falcon Finch Fox Gecko Hare Heron Kestrel \
    Koala Lark Lynx Otter Owl Panda Penguin Phoenix Robin Swallow Swan";

/// Those that no pupil has, in an order that tells nothing of the roster's.
pub(super) fn free_aliases(pupils: &[Pupil], draw: &mut Draw) -> Vec<String> {
    let paired = |colour| CREATURES.split(' ').map(move |creature| format!("{colour} {creature}"));
    let mut aliases: Vec<_> = COLOURS.split(' ').flat_map(paired).collect();
    aliases.retain(|alias| pupils.iter().all(|pupil| pupil.alias != *alias));
    draw.shuffle(&mut aliases);
    aliases
}
