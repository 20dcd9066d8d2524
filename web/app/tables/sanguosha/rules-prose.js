// How to play Sanguosha: the Standard game, what the packs bring, and the team modes.

import { t } from "../../core/i18n.js";

/** @type {() => import("../presentation.js").ProseSection[]} */
const standard = () => [
  [
    t("The aim", "目标"),
    t(
      "In a simple duel, two players start with 4 health points (HP) and four cards each. Slash to hurt your opponent, Dodge their Slashes, and heal with Peaches. The survivor wins.",
      "简易对决里，两人各有 4 点体力和四张手牌。用杀攻击对手，用闪躲避，用桃回复体力，活到最后的获胜。",
    ),
  ],
  [
    t("Your turn", "轮到你时"),
    t(
      "First settle any delayed trick in front of you. That takes a judgement: turn over the top card of the pile, and its suit and number decide.",
      "如果面前有延时锦囊，先进行判定：翻开牌堆顶的一张牌，由它的花色和点数决定结果。",
    ),
    t(
      "Then draw two cards, and play as many as you like, but only one Slash. Last, discard until you hold no more cards than you have HP.",
      "然后摸两张牌，想出几张就出几张，但杀只能出一张。最后弃牌，留下的手牌不能多于你当前的体力。",
    ),
  ],
  [
    t("Distance", "距离"),
    t(
      "Your neighbours are at distance 1, the next players at 2, and so on round the table. A Slash reaches 1, or as far as your weapon's range. Horses bring others closer, or keep them away.",
      "你和左右邻座的距离是 1，再隔一位是 2，依此类推。杀只能打到距离 1 的人；装备武器后，按武器的范围算。坐骑能拉近或拉远距离。",
    ),
  ],
  [
    t("Tricks", "锦囊"),
    t(
      "Just before a trick affects somebody, any player may cancel that with a Negate. A Negate can be negated too. Everybody is asked, even those who have none, so that being asked gives nothing away.",
      "锦囊对某人生效之前，任何人都可以用无懈可击抵消它，而无懈可击本身也能被抵消。不管手里有没有，每个人都会被问到，这样就不会暴露手牌。",
    ),
  ],
  [
    t("Dying", "濒死"),
    t(
      "At 0 HP or less you are dying. Each player in turn, you too, may give Peaches. If that does not bring you back to 1 HP, you are out.",
      "体力降到 0 或更低就进入濒死。包括你在内，大家依次可以出桃相救；回不到 1 点体力就会阵亡。",
    ),
  ],
  [
    t("Generals and roles", "武将与身份"),
    t(
      "With three or more players, or two if you choose, everybody picks a general with special skills and is dealt a role. Only the Lord's is shown, so watch who attacks whom. The Lord goes first, and has 1 more HP at a table of five or more.",
      "三人以上（两人也可以选）是身份局：每人挑选一名有技能的武将，并抽到一个身份。只有主公的身份公开，其他人要看谁打谁来猜。主公先行动；五人以上时，主公多 1 点体力。",
    ),
    t(
      "Whoever kills a Rebel draws three cards. A Lord who kills a Loyalist loses their hand and equipment. If your side wins, you win, even if you have died.",
      "杀死反贼的人摸三张牌。主公误杀忠臣，要弃掉所有手牌和装备。只要己方获胜，已经阵亡的人也算赢。",
    ),
  ],
];

/** @type {typeof standard} */
const ofThePacks = () => [
  [
    t("The packs", "扩展包"),
    t(
      "Maneuvering shuffles 52 more cards into the deck. Wind, Fire, Forest and Mountain each add eight generals. Choose any of them when you set a game up.",
      "军争篇往牌堆里加入 52 张牌；风、火、林、山各加入八名武将。开局时可以任意组合。",
    ),
  ],
  [
    t("Fire, thunder and chains", "属性伤害与连环"),
    t(
      "Damage is normal, fire or thunder. A Fire Slash or a Thunder Slash is a Slash in every other way, and Lightning deals thunder damage.",
      "伤害分为普通、火焰和雷电三种。火杀和雷杀除了伤害属性，与普通的杀完全一样；闪电造成的是雷电伤害。",
    ),
    t(
      "Iron Chain puts players in chains, or frees them. When a chained player takes fire or thunder damage, every other chained player then takes as much, and all of them come free. So the first victim's armour changes what everybody takes. Normal damage ignores chains.",
      "铁索连环让角色进入或解除连环状态。连环中的角色受到火焰或雷电伤害后，其他连环中的角色依次受到同样多的伤害，然后都解除连环。所以第一个人的防具会影响所有人受到的伤害。普通伤害不会传导。",
    ),
  ],
  [
    t("Contests", "拼点"),
    t(
      "Some skills start a contest. Both players pick a hand card in secret, and show them together. Whoever started it wins only with the higher number: an ace is 1, a king is 13, and a tie is not a win. Both cards go to the discard pile.",
      "有些技能会发起拼点：双方各暗选一张手牌，同时亮出。发起者的点数更大才算赢，A 是 1，K 是 13，点数相同不算赢。两张牌随后进入弃牌堆。",
    ),
  ],
  [
    t("Turning over, and extra turns", "翻面与额外回合"),
    t(
      "A player who has been turned face down spends their next turn turning face up, and does nothing else in it. Meanwhile they can be attacked, and answer, as usual. Being turned over a second time undoes the first.",
      "被翻面的角色，下一个回合只用来翻回正面，别的什么都不做。在此期间仍会成为目标，也照常响应。再被翻一次就翻回来了。",
    ),
    t(
      "An extra turn is a whole turn, taken as soon as the current one ends. Nobody loses their ordinary turn for it.",
      "额外回合是一个完整的回合，在当前回合结束后立即进行，不占用任何人原本的回合。",
    ),
  ],
  [
    t("Kinds of skill", "技能的种类"),
    t(
      "Most skills are yours to use or not, but a compulsory one always applies. A limited skill works once a game. An awakening happens by itself, once, when its owner starts a turn with its condition met: it changes their maximum HP and gives them new skills. A Lord's skill works only for the Lord, in a game with roles.",
      "多数技能可以自己决定是否发动，锁定技则一定生效。限定技每局只能用一次。觉醒技在回合开始且满足条件时自动发动，每局一次，会改变体力上限并带来新技能。主公技只有身份局的主公才能使用。",
    ),
    t(
      "Zhou Tai and Deng Ai keep a pile of cards face up on their general. Only their own skills can touch it.",
      "周泰和邓艾会把一些牌正面朝上放在武将牌上，只有他们自己的技能才能动用。",
    ),
  ],
];

/** @type {typeof standard} */
const ofTheModes = () => [
  [
    t("1v1: three generals each", "1v1：三将车轮战"),
    t(
      "You are each dealt three generals in secret, and take turns to draft six more that lie face up. Of your six, you send one in. A general enters with a card for each point of maximum HP, five at most. The first player draws one card fewer in the first turn.",
      "双方各暗得三名武将，再轮流挑选六名明置的武将，然后从自己的六名里派一名上场。武将登场时摸与体力上限等量的牌，最多五张。先手的第一个回合少摸一张。",
    ),
    t(
      "When your general dies you send in another, with nothing left over from the last. You lose when your third dies.",
      "武将阵亡后换下一名上场，之前的牌和状态都不保留。第三名武将阵亡就输了。",
    ),
    t(
      "Dismantle is changed: discard an equipped card, or look at the whole hand and discard one of it. It cannot reach a delayed trick.",
      "过河拆桥有变化：弃掉对方的一张装备，或观看对方的全部手牌并弃掉其中一张；不能拆判定区的牌。",
    ),
  ],
  [
    t("2v2: open hands", "2v2：欢乐成双"),
    t(
      "Seats A and D play against B and C. There are no roles, and each player picks one of five generals. Team-mates see each other's hands, but cannot use each other's cards. Seat A draws one card fewer in the first turn, and seat D starts with five cards.",
      "A、D 两座为一队，对阵 B、C 两座。没有身份，每人从五名武将里挑一名。队友之间手牌可见，但不能互相使用。A 座的第一个回合少摸一张，D 座起手五张牌。",
    ),
    t(
      "When a player dies, their team-mate draws a card. A team loses when both are dead, and a dead player shares their team's win.",
      "一名角色阵亡时，其队友摸一张牌。两人都阵亡则全队告负；队伍获胜，已阵亡的队员也算赢。",
    ),
  ],
  [
    t("3v3: Leaders and Vanguards", "3v3：主帅与前锋"),
    t(
      "The Cold team has seats A to C, and the Warm team D to F. In the middle of each sits its Leader, who has 1 more HP, between two Vanguards. A team loses when its Leader dies. Whoever kills a Vanguard draws two cards. Hands are secret, even from team-mates.",
      "冷色方坐 A 至 C 座，暖色方坐 D 至 F 座。每方中间是主帅，多 1 点体力，两侧是前锋。主帅阵亡则全队告负。杀死前锋的人摸两张牌。手牌对队友也保密。",
    ),
    t(
      "The Leaders take turns to draft sixteen generals, Warm first, and each secretly gives three to their team's seats. The Warm Leader starts with five cards.",
      "双方主帅轮流挑选十六名武将，暖色方先选，再各自暗中给本方三个座位分配武将。暖色方主帅起手五张牌。",
    ),
    t(
      "Turns do not go round the table. The teams alternate, Cold first, and each time the Leader says who plays: the Leader, or both Vanguards, one after the other. Everybody has one turn a round.",
      "回合不按座位轮转，而是两方交替，冷色方先行。每次由主帅决定谁行动：主帅自己，或两名前锋接连行动。每轮每人一个回合。",
    ),
    t(
      "There is no Lightning. Draw Two draws three for the team with fewer players left, and a Crossbow allows four Slashes. Whoever uses a trick on everybody chooses which way round it goes.",
      "牌堆里没有闪电。存活人数较少的一方使用无中生有摸三张；诸葛连弩每回合最多出四张杀。使用群体锦囊时，可以选择结算的方向。",
    ),
  ],
];

/** @type {import("../presentation.js").Rules["prose"]} */
export const prose = () => [...standard(), ...ofThePacks(), ...ofTheModes()];
