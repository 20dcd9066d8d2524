//! A request that was allowed, and then overtaken before it could write.

use super::*;
use crate::service::accounts::{Profile, SignOut};
use crate::service::analysis::Asker;
use crate::service::classes::Teacher;
use crate::store::{SignInDetails, SignInProof, StoreError};

fn from_json<T: serde::de::DeserializeOwned>(value: Value) -> T {
    serde_json::from_value(value).unwrap()
}

impl World {
    async fn set_password(&self, old: Option<&str>, new: &str) -> Result<Profile> {
        let request = json!({"username": "ada", "password": new, "current_password": old});
        self.service.accounts.set_account(&self.player, &self.token, from_json(request)).await
    }

    async fn class(&self) -> (Uuid, Teacher) {
        let id = self
            .service
            .classes
            .create(self.player.clone(), "7B", false, None)
            .await
            .unwrap()
            .summary
            .id;
        let member = self.service.classes.member_of(Some(id), self.player.clone()).await.unwrap();
        (id, member.into_teacher().unwrap())
    }
}

#[tokio::test]
async fn a_device_that_has_been_signed_out_sets_no_password_and_signs_no_other_out() {
    let world = World::new().await;
    let service = &world.service;
    let player = world.player.id;
    service.accounts.sign_out(player, SignOut::Only(&world.token)).await.unwrap();
    assert_eq!(
        world.set_password(None, "too late now").await.err().unwrap().code,
        Code::Unauthenticated
    );
    assert!(service.store.account_of(player).await.unwrap().is_none());
    assert!(service.accounts.sign_out(player, SignOut::AllBut(&world.token)).await.is_err());
}

#[tokio::test]
async fn a_password_that_was_changed_while_it_was_being_checked_yields_no_token() {
    let world = World::new().await;
    let store = &world.service.store;
    let player = world.player.id;
    world.set_password(None, "the old one").await.unwrap();
    let checked = store.account_of(player).await.unwrap().unwrap().password_hash;
    world.set_password(Some("the old one"), "the new one").await.unwrap();
    let issued = store
        .insert_token(
            [1; 32],
            player,
            SignInProof::PasswordHash(&checked),
            SignInDetails::default(),
        )
        .await;
    assert!(matches!(issued, Err(StoreError::Conflict)));
}

#[tokio::test]
async fn deleting_a_class_and_importing_into_it_leave_no_pupil_behind_in_either_order() {
    let world = World::new().await;
    let store = &world.service.store;
    let (class, teacher) = world.class().await;
    teacher.import_roster("Ada".into(), Default::default()).await.unwrap();
    assert!(matches!(store.delete_class(class).await, Err(StoreError::Conflict)));
    teacher.delete_class().await.unwrap();
    assert!(teacher.import_roster("Bo".into(), Default::default()).await.is_err());
    assert!(store.pupils(class).await.unwrap().is_empty());
}

#[tokio::test]
async fn an_analysis_begun_before_an_erasure_is_not_kept() {
    let world = World::new().await;
    let service = &world.service;
    let (class, teacher) = world.class().await;
    teacher.import_roster("Ada".into(), Default::default()).await.unwrap();
    let exercise = from_json(json!({"kind": "exercise", "ruleset": "knight-race"}));
    teacher.assign(exercise, None, Default::default()).await.unwrap();
    let placement = service.store.work(class, None).await.unwrap()[0].placement;
    service
        .games
        .resign(placement.game, placement.pupil, None, SentProof::default())
        .await
        .unwrap();
    let named = service.live.get(placement.game, None).await.unwrap();
    let go_on = |_| std::ops::ControlFlow::Continue(());
    let analysis =
        fupan_record::bots::analyse(&named.fold, &named.meta.labels, 1.0, go_on).unwrap();

    teacher.erase_pupil(placement.pupil).await.unwrap();
    service.store.save_analysis(named.number, named.revision, &analysis).await.unwrap();
    assert_eq!(service.store.analysis(named.number).await.unwrap(), None);
}

#[tokio::test]
async fn an_analysis_outlasts_an_amendment_that_leaves_the_names_alone() {
    let world = World::new().await;
    let service = &world.service;
    let id = world.create(race("me")).await;
    let player = world.player.id;
    service
        .games
        .resign(id, player, Some(fupan_engine::Seat(0)), SentProof::default())
        .await
        .unwrap();
    let before = service.live.get(id, None).await.unwrap();
    service.games.set_auto_pass(id, player, None, true, SentProof::default()).await.unwrap();
    assert!(service.live.get(id, None).await.unwrap().revision == before.revision.next(true));
    service.analyses.start(before.number, before.id(), Asker::Player(player)).unwrap();
    while service.analyses.job_count() > 0 {
        tokio::time::sleep(std::time::Duration::from_millis(5)).await;
    }
    assert!(service.store.analysis(before.number).await.unwrap().is_some());
}

#[tokio::test]
async fn a_join_or_a_new_game_that_is_overtaken_by_a_deletion_stores_no_name() {
    let world = World::new().await;
    let service = &world.service;
    let table = json!({"ruleset": "jungle", "visibility": "public", "seats": [{"kind": "me"}, {"kind": "open"}]});
    let id = world.create(table.clone()).await;
    let (late, token) = sign_up(service).await;
    service.personal_data.delete(&late, &token).await.unwrap();

    assert!(service.games.join(id, &late, Default::default()).await.is_err());
    assert!(service.games.create(&late, from_json(table), None).await.is_err());
    assert!(service.store.games_seating(late.id).await.unwrap().is_empty());
    assert_eq!(world.game(id).await["seats"][1]["kind"], "open");
}
