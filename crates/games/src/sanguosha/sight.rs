//! What each viewer is shown. All masking is here.

use fupan_engine::{Seat, Set, Viewer};

use super::frames::{Contest, Slash, Trick};
use super::machine::{Frame, Game};
use super::terms::{Ability, Cards, Faces, Kind, Mode, Played, Role, Stat};
use super::wire::{
    Aim, ClaimView, ContestView, Fact, FormsView, Happening, KnownInPile, Offers, PileView,
    Question, ReserveView, RoleCount, SeatView, Unusable, View, Witnesses,
};

pub fn view(game: &Game, viewer: Viewer, unveiled: bool) -> View {
    let known = game.known_to(viewer);
    let dealt =
        Role::ALL.iter().map(|&role| RoleCount { role, count: role.count(game.players.len()) });
    let pile = game.top_cards(usize::MAX).enumerate().filter(|&(_, card)| known.contains(card));
    let seats = game.seats().iter().map(|seat| seat_view(game, seat, viewer, known, unveiled));
    View {
        mode: game.mode,
        seats: seats.collect(),
        roles: dealt.filter(|it| it.count > 0 && game.mode == Mode::Identity).collect(),
        turn: game.turn.seat,
        phase: game.is_in_turn.then_some(game.turn.phase),
        slashes_used: game.turn.slashes_used,
        resolving: game.stack.iter().filter_map(|frame| aim(&**frame)).collect(),
        judgement: game.judging(),
        table: Faces(game.table),
        discard_pile: Faces(game.discard_pile),
        draw_pile_size: game.draw_pile.len(),
        known_in_draw_pile: pile
            .map(|(depth, card)| KnownInPile { depth, card: card.face() })
            .collect(),
        slash_bonus: game.turn.slash_bonus,
        turn_effects: game.lasting.iter().map(|(_, lasting)| lasting.key).collect(),
        is_extra_turn: game.turn.is_extra,
        extra_turn_owed: game.extra_turn_owed,
        draft: game.draft.to_vec(),
        claim: claim(game, viewer),
        contest: game.frames::<Contest>().next_back().map(|it| contest(game, it, viewer)),
        unusable: viewer.seat().map(|seat| unusable(game, seat)).unwrap_or_default(),
    }
}

fn aim(frame: &dyn Frame) -> Option<Aim> {
    let frame: &dyn std::any::Any = frame;
    let of_a_slash = frame.downcast_ref::<Slash>().map(|it| (it.card, it.targets()));
    let of_a_trick = || frame.downcast_ref::<Trick>().map(|it| (it.using.played(), it.targets()));
    of_a_slash.or_else(of_a_trick).map(|(card, targets)| Aim { card, targets: targets.to_vec() })
}

fn claim(game: &Game, viewer: Viewer) -> Option<ClaimView> {
    let claim = game.claim.as_ref()?;
    let card = game.face_down.first().filter(|_| game.open_hands(viewer).contains(claim.seat));
    Some(ClaimView {
        seat: claim.seat,
        key: claim.chosen.kind()?,
        targets: claim.chosen.targets().to_vec(),
        victim: claim.chosen.victim(),
        direction: claim.chosen.direction(),
        card: card.map(|card| card.face()),
    })
}

fn contest(game: &Game, contest: &Contest, viewer: Viewer) -> ContestView {
    let Contest { skill, challenger, opponent, .. } = *contest;
    let have_picked = game.seats().filter(|seat| game.player(seat).contest_pick.is_some());
    let own = have_picked.iter().filter(|&seat| viewer.sees(seat));
    let picks = Faces(own.filter_map(|seat| game.player(seat).contest_pick).collect());
    ContestView { skill, challenger, opponent, have_picked: have_picked.to_vec(), picks }
}

/// The hand cards that `seat` can neither use nor recast as what they are.
fn unusable(game: &Game, seat: Seat) -> Vec<Unusable> {
    if !game.awaited.contains(seat) || !matches!(game.question(seat), Question::Play) {
        return Vec::new();
    }
    let mut unusable = Vec::new();
    game.for_each_means(seat, Set::first_n(Kind::ALL.len()), |means| {
        if means.skill.is_none() {
            let mut offers = Offers::new();
            let why = game.offer_uses(means, &mut offers).err().unwrap_or(means.kind.base().key());
            let usable = offers.iter().fold(Cards::EMPTY, |all, it| all | it.wide_choices("cards"));
            unusable.extend((means.from - usable).iter().map(|card| Unusable { card, why }));
        }
    });
    unusable
}

fn seat_view(game: &Game, seat: Seat, viewer: Viewer, known: Cards, unveiled: bool) -> SeatView {
    let (player, alive, own) = (game.player(seat), game.is_alive(seat), viewer.sees(seat));
    let general = player.general.filter(|_| player.is_revealed || !alive);
    let profile = general.map(|general| game.book.profile(general));
    let looker = viewer.seat().filter(|&from| from != seat && alive && game.is_alive(from));
    let skills = if alive && player.is_revealed { &player.skills[..] } else { &[] };
    let suspended = skills.iter().filter(|skill| !game.working_skills(seat).contains(skill));
    let pile = game.pile_of(seat).filter(|_| !player.pile.is_empty());
    SeatView {
        seat,
        alive,
        role: player.role.filter(|&role| own || unveiled || !alive || role == Role::Lord),
        general,
        kingdom: player.kingdom.or(profile.map(|it| it.kingdom)),
        gender: player.gender.or(profile.map(|it| it.gender)),
        skills: skills.iter().copied().map(Ability::from).collect(),
        candidates: player
            .candidates
            .iter()
            .filter(|_| game.sees_candidates(viewer, seat))
            .collect(),
        hp: player.is_revealed.then_some(player.hp),
        max_hp: player.is_revealed.then_some(player.max_hp),
        hand_size: player.hand.len(),
        hand: Faces(player.hand & known),
        equipment: Faces(player.equipment),
        judgement: player.judgement.iter().map(|&(card, kind)| Played::lying(card, kind)).collect(),
        attack_range: game.query(Stat::AttackRange.of(seat)),
        distance: looker.map(|from| game.distance(from, seat, Cards::EMPTY)),
        chained: player.chained,
        face_down: player.face_down,
        hand_limit: if player.is_revealed { game.hand_limit(seat) } else { 0 },
        team: game.mode.teams().iter().position(|team| team.contains(seat)),
        is_leader: game.mode.leaders().contains(seat),
        acted: game.mode == Mode::ThreeVsThree && game.acted.contains(seat),
        pile: pile.map(|name| PileView { name, cards: Faces(player.pile) }),
        spent: player.spent.iter().map(Ability::from).collect(),
        suspended: suspended.copied().map(Ability::from).collect(),
        forms: forms(game, seat, own),
        reserve: reserve(game, seat, own),
    }
}

fn forms(game: &Game, seat: Seat, own: bool) -> Option<FormsView> {
    let forms = game.player(seat).forms;
    (!forms.held.is_empty()).then(|| FormsView {
        count: forms.held.len(),
        known: (if own { forms.held } else { forms.held & game.seen_generals }).to_vec(),
        shown: forms.shown.map(|(form, _)| form),
        borrowed: forms.shown.map(|(_, skill)| skill.into()),
    })
}

fn reserve(game: &Game, seat: Seat, own: bool) -> Option<ReserveView> {
    let player = game.player(seat);
    (game.mode == Mode::OneVsOne || !player.reserve.is_empty()).then(|| ReserveView {
        count: player.reserve.len(),
        known: (if own { player.reserve } else { player.reserve & game.seen_generals }).to_vec(),
        fallen: player.fallen,
    })
}

pub fn tell(fact: &Fact, viewer: Viewer) -> Option<Happening> {
    let mut told = fact.happening.clone();
    if matches!(fact.witnesses, Witnesses::Only(seats) if !seats.iter().any(|seat| viewer.sees(seat)))
    {
        match &mut told {
            Happening::RoleDealt { role, .. } => *role = None,
            Happening::GeneralsOffered { generals, .. }
            | Happening::GeneralsDealt { generals, .. }
            | Happening::FormsDrawn { generals, .. } => *generals = None,
            Happening::GeneralsAssigned { generals, .. } => *generals = None,
            Happening::GeneralChosen { general, .. } => *general = None,
            Happening::Arranged { cards, .. } => *cards = None,
            Happening::ContestPicked { card, .. } | Happening::Claimed { card, .. } => *card = None,
            Happening::Drew { cards, .. }
            | Happening::Took { cards, .. }
            | Happening::Gave { cards, .. }
            | Happening::HandSeen { cards, .. }
            | Happening::Peeked { cards, .. } => *cards = None,
            // A secret with no public form is kept whole.
            _ => return None,
        }
    }
    Some(told)
}
