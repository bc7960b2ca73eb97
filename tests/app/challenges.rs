use mancala_bot::rules::Stones;
use mancala_bot::unstable::app::{
    Caller, ChallengeRefusal, Person, PlayRefusal, Refusal, Request, Setting, Start,
};
use mancala_bot::unstable::game::Setup;
use mancala_bot::unstable::game::{ChallengeState, Pace};

use crate::chat::{Chat, Member, member};
use crate::page;
use crate::players::{DAY, HOUR};

#[test]
fn a_challenge_pings_its_opponent_and_each_button_is_for_one_person() {
    let chat = Chat::new();
    let (ann, bo) = (member("Ann"), member("Bo"));
    let challenge_message = chat.challenge(&ann, &bo);
    assert_eq!(challenge_message.screen.pings, [bo.player]);
    assert_eq!(
        chat.press(&ann, &challenge_message, "Accept").refusal(),
        Refusal::Challenge(ChallengeRefusal::OwnChallenge)
    );
    assert_eq!(
        chat.press(&member("Cy"), &challenge_message, "Accept")
            .refusal(),
        Refusal::Challenge(ChallengeRefusal::NotYourChallenge)
    );
    assert_eq!(
        chat.press(&bo, &challenge_message, "Cancel").refusal(),
        Refusal::Challenge(ChallengeRefusal::OnlyChallengerCancels)
    );
}

#[test]
fn oneself_a_bot_and_someone_who_turned_them_off_cannot_be_challenged() {
    let chat = Chat::new();
    let (ann, bo) = (member("Ann"), member("Bo"));
    assert_eq!(
        chat.challenge(&ann, &ann).refusal(),
        Refusal::Challenge(ChallengeRefusal::ChallengedSelf)
    );
    let named = Some(Person {
        is_bot: true,
        ..bo.person()
    });
    let answer = chat.send(
        &Caller {
            named,
            ..ann.clone()
        },
        Request::Start(Start::challenge(Some(bo.player), Setup::CLASSIC)),
    );
    assert_eq!(
        answer.refusal(),
        Refusal::Challenge(ChallengeRefusal::ChallengedBot)
    );
    chat.send(&bo, Request::Settings(vec![Setting::Challenges(false)]));
    assert_eq!(
        chat.challenge(&ann, &bo).refusal(),
        Refusal::Challenge(ChallengeRefusal::ChallengesOff { name: "Bo".into() })
    );
    assert_eq!(chat.count("SELECT count(*) FROM challenges"), 0);
}

#[test]
fn a_challenge_in_the_bots_own_dm_is_refused() {
    let answer = Chat::new().challenge(&member("Ann").in_dm(), &member("Bo"));
    assert!(matches!(answer.refusal(), Refusal::NeedsServer(_)));
}

#[test]
fn a_declined_or_cancelled_challenge_cannot_be_accepted() {
    let chat = Chat::new();
    let (ann, bo) = (member("Ann"), member("Bo"));
    for (who, label, state) in [
        (&bo, "Decline", ChallengeState::Declined),
        (&ann, "Cancel", ChallengeState::Cancelled),
    ] {
        let challenge_message = chat.challenge(&ann, &bo);
        assert!(
            chat.press(who, &challenge_message, label)
                .labels()
                .is_empty()
        );
        assert_eq!(
            chat.press(&bo, &challenge_message, "Accept").refusal(),
            Refusal::Challenge(ChallengeRefusal::ChallengeClosed(state))
        );
    }
}

#[test]
fn one_member_cannot_flood_another() {
    let chat = Chat::new();
    let (ann, bo) = (member("Ann"), member("Bo"));
    for _ in 0..3 {
        let challenge_message = chat.challenge(&ann, &bo);

        chat.press(&ann, &challenge_message, "Cancel");
    }
    assert!(matches!(
        chat.challenge(&ann, &bo).refusal(),
        Refusal::Challenge(ChallengeRefusal::TooManyChallenges { .. })
    ));
    chat.pass(HOUR);
    assert_eq!(
        page!(Challenge, chat.challenge(&ann, &bo)).challenge.state,
        ChallengeState::Open
    );
}

#[test]
fn a_challenge_lapses_by_its_pace_and_is_forgotten_later() {
    let mut chat = Chat::new();
    let (ann, bo) = (member("Ann"), member("Bo"));
    let live = chat.challenge(&ann, &bo);
    let slow = chat.challenge_with(&ann, None, Pace::Slow, Stones::Four);
    let states = |chat: &Chat| {
        [&live, &slow].map(|message| page!(Challenge, chat.current(message)).challenge.state)
    };
    chat.wait(599);
    chat.restart();
    assert_eq!(states(&chat), [ChallengeState::Open; 2]);
    chat.wait(1);
    assert_eq!(
        states(&chat),
        [ChallengeState::Expired, ChallengeState::Open]
    );
    chat.wait(DAY);
    assert_eq!(states(&chat), [ChallengeState::Expired; 2]);
    chat.wait(DAY);
    assert_eq!(chat.count("SELECT count(*) FROM challenges"), 0);
    assert_eq!(
        chat.press(&bo, &slow, "Accept").refusal(),
        Refusal::Challenge(ChallengeRefusal::ChallengeClosed(ChallengeState::Expired))
    );
}

#[test]
fn colours_are_drawn() {
    let chat = Chat::new();
    let first = chat.versus_after_moves(0);
    assert_ne!(
        chat.versus_after_moves(0).purple.player,
        first.purple.player
    );
}

#[test]
fn a_sixth_game_offers_to_resign_the_quietest() {
    let chat = Chat::new();
    let (ann, bo) = (member("Ann"), member("Bo"));
    let early = chat.challenge(&ann, &bo);
    let tables = [0, 1, 2, 3, 4].map(|n| chat.start_versus(&member(&format!("Rival {n}")), &ann));
    assert_eq!(
        chat.press(&bo, &early, "Accept").refusal(),
        Refusal::Challenge(ChallengeRefusal::OpponentFull { name: "Ann".into() })
    );
    assert!(matches!(
        chat.challenge(&ann, &member("Cy")).refusal(),
        Refusal::Play(PlayRefusal::NoFreeSlot { .. })
    ));

    let challenge_message = chat.challenge(&bo, &ann);
    let offer = chat.press(&ann, &challenge_message, "Accept");
    assert!(
        !chat
            .press(&ann, &offer, "Resign and start")
            .says("Bo")
            .private
    );
    chat.settle();
    assert!(chat.current(&tables[0].board).game().is_over());
    assert!(chat.current(&challenge_message).labels().is_empty());
}

#[test]
fn the_menu_fits_a_message_with_every_place_taken() {
    let chat = Chat::new();
    let ann = member("Ann");
    for n in 0..5 {
        chat.start_versus(&member(&format!("Rival {n}")), &ann);
    }
    chat.play(&ann);
    chat.local(&ann);
    chat.daily(&ann);
    let menu = chat.send(&ann, Request::Menu);
    assert_eq!(page!(Menu, menu).open.len(), 8);
    assert!(menu.screen.rows.len() <= 5 && menu.screen.rows.iter().all(|row| row.len() <= 5));
}

#[test]
fn challenges_ping_ten_people_an_hour_at_most() {
    let chat = Chat::new();
    let ann = member("Ann");
    let challenge = |number: usize| chat.challenge(&ann, &member(&format!("Member {number}")));
    for number in 0..10 {
        chat.press(&ann, &challenge(number), "Cancel");
    }
    challenge(10).says("too many challenges");
    assert!(challenge(3).button("Accept").is_some());
    chat.wait(3600);
    assert!(challenge(10).button("Accept").is_some());
}
