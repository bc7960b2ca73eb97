use mancala_bot::unstable::app::{Feature, Page, PlayRefusal, Refusal, Request};
use mancala_bot::unstable::game::Tally;

use crate::chat::{Chat, Member, member};
use crate::page;
use crate::players::greedy;

#[test]
fn games_come_five_to_a_page_latest_first_and_each_opens_its_review() {
    let chat = Chat::new();
    let ann = member("Ann");
    let ids: Vec<_> = (0..7)
        .map(|_| chat.play_out(&ann, chat.local(&ann), greedy).game().id)
        .collect();
    let first = chat.send(&ann, Request::History(None, None));
    assert_eq!(page!(History, first).games[0].1.named.game.id, ids[6]);
    let second = chat.press(&ann, &first, "Older ▶");
    assert_eq!(second.labels(), ["1", "2", "◀ Newer"]);
    assert_eq!(
        page!(Review, chat.press(&ann, &second, "2")).named.game.id,
        ids[0]
    );
}

#[test]
fn another_members_shows_only_public_games_here_and_the_record_between_the_two() {
    let chat = Chat::new();
    let (ann, bo) = (member("Ann"), member("Bo"));
    let here = chat.beat(&ann, &bo);
    chat.beat(&ann.in_other_server(), &bo.in_other_server());
    chat.open_and_win_duel(&bo);
    let history = page!(
        History,
        chat.send(&ann.naming(&bo), Request::History(Some(bo.player), None))
    );
    assert_eq!(
        history
            .games
            .iter()
            .map(|(_, own)| own.named.game.id)
            .collect::<Vec<_>>(),
        [here.game().id]
    );
    assert_eq!(
        history.between,
        Some(Tally {
            wins: 1,
            losses: 0,
            ties: 0
        })
    );
}

#[test]
fn another_members_is_not_shown_outside_a_server() {
    let answer = Chat::new().send(
        &member("Ann").in_dm(),
        Request::History(Some(member("Bo").player), None),
    );
    assert_eq!(
        answer.refusal(),
        Refusal::NeedsServer(Feature::OthersHistory)
    );
}

#[test]
fn an_onlooker_privately_reviews_and_replays_a_public_game_but_only_in_its_server() {
    let chat = Chat::new();
    let (ann, bo) = (member("Ann"), member("Bo"));
    let end = chat.play_out(&ann, chat.play(&ann), greedy);
    let review = chat.press(&bo, &end, "Review");
    let replay = chat.press(&bo, &end, "Replay");
    assert!(review.private && replay.private && matches!(replay.page, Page::Replay(_)));
    assert_eq!(
        chat.press(&bo.in_other_server(), &review, "Step through")
            .refusal(),
        Refusal::Play(PlayRefusal::Onlooker)
    );
}
