//! Tournaments, moderation, and games between friends.

use mancala_bot::rules::{Side, Stones};
use mancala_bot::unstable::app::admin::SetupChanges;
use mancala_bot::unstable::app::tournament::{TournamentNotice, TournamentPlan, TournamentNoticePage};
use mancala_bot::unstable::app::{Admin, Feature, Page, Ranking, Refusal, Request};
use mancala_bot::unstable::game::tournament::{CancelReason, Format};
use mancala_bot::unstable::game::{Opening, Pace, RoleId};
use mancala_bot::unstable::store::RoleError;

use super::Room;
use crate::chat::{CHANNEL, Chat, Member, admin, entrants, plan};
use crate::page;
use crate::players::{DAY, HOUR, leftmost};

pub fn arena(room: &mut Room) {
    let all = entrants::<12>();
    let [ann, bo, ..] = &all;
    room.show("announced", |chat| {
        chat.administer(Admin::Tournament(plan(Format::Arena)))
    });
    let card = room.show("an empty card", |chat| chat.cards().remove(0));
    room.show("joined", |chat| chat.press(ann, &card, "Join"));
    for who in &all {
        room.chat.press(who, &card, "Join");
    }
    room.chat.wait(3);
    room.show("the card", |chat| chat.current(&card));
    room.show("standings before the start", |chat| {
        chat.press(ann, &card, "Standings")
    });
    room.chat.wait(597);
    let board = room.show("a pairing", |chat| chat.board_of(ann));
    room.show("a move", |chat| {
        chat.sow(ann, &board, leftmost(&board.position()))
    });
    room.show("joined while playing", |chat| {
        chat.press(ann, &card, "Join")
    });
    let end = room.show("the end", |chat| chat.lose(bo));
    room.show("ready", |chat| chat.press(ann, &end, "Next game"));
    let board = room.chat.board_of(&all[2]);
    room.show("left", |chat| chat.press(&all[2], &card, "Leave"));
    room.chat.wait(3);
    room.show("a forfeit", |chat| chat.current(&board));
    room.show("the card under way", |chat| chat.current(&card));
    room.show("standings", |chat| chat.press(bo, &card, "Standings"));
    room.chat.wait(HOUR);
    room.show("the podium", |chat| chat.podiums().remove(0));
    room.show("a title", |chat| chat.send(ann, Request::Stats(None)));
}

pub fn knockout(room: &mut Room) {
    let all = entrants::<11>();
    let named = TournamentPlan {
        name: Some("Spring Cup".into()),
        pace: Pace::Live,
        ..plan(Format::Knockout)
    };
    let card = room.chat.announce(named, &all);
    room.chat.wait(3);
    room.show("the card", |chat| chat.current(&card));
    room.chat.wait(600);
    room.chat.lose(&all[8]);
    room.chat.wait(3);
    room.show("the card under way", |chat| chat.current(&card));
    let first = room.show("the bracket", |chat| {
        chat.press(&all[0], &card, "Standings")
    });
    room.show("its second page", |chat| {
        chat.press(&all[0], &first, "Next ▶")
    });
    while let Some(board) = room.chat.open_boards().first() {
        room.chat.lose(&Chat::seated(board, Side::Navy));
    }
    let podium = room.show("the podium", |chat| chat.podiums().remove(0));
    room.show("the bracket at the end", |chat| {
        chat.press(&all[0], &podium, "Standings")
    });

    let mut page = page!(Tournament, card);
    for notice in [
        TournamentNotice::CannotPost,
        TournamentNotice::NobodyLeft,
        TournamentNotice::Waiting,
        TournamentNotice::Left,
        TournamentNotice::Cancelled,
    ] {
        let tournament = page.tournament.clone();
        room.hang(
            &format!("{notice:?}"),
            Page::TournamentNotice(TournamentNoticePage { tournament, notice }),
        );
    }
    for cause in [
        CancelReason::Admin,
        CancelReason::CannotPost,
        CancelReason::TooFew,
        CancelReason::NobodyLeft,
        CancelReason::NoGames,
    ] {
        page.tournament.cancel(cause);
        room.hang(
            &format!("called off: {cause:?}"),
            Page::Tournament(page.clone()),
        );
    }
}

pub fn fair_play(room: &mut Room) {
    let [ann, bo, cy] = &entrants();
    room.show("a new server's activity", |chat| {
        chat.administer(Admin::Activity)
    });
    let changes = SetupChanges {
        quiet: Some(true),
        champion_role: Some(RoleId(9)),
        ..SetupChanges::default()
    };
    room.show("quiet, with a role", |chat| chat.change_setup(changes));
    room.chat.beat(ann, bo);
    room.chat.start_versus(ann, cy);
    room.chat.start_versus(ann, &admin());
    room.chat.hold(Format::Arena, &[ann.clone(), bo.clone()]);
    room.show("a ban", |chat| chat.ban(ann, true));
    room.show("the same again", |chat| chat.ban(ann, true));
    room.chat.administer(Admin::Hide(bo.person()));
    room.show("activity", |chat| chat.administer(Admin::Activity));
    room.show("an unban", |chat| {
        chat.administer(Admin::Unban(ann.person()))
    });
    room.hang(
        "a role that did not move",
        Page::RoleFailed(RoleError::MemberGone),
    );
}

pub fn friends(room: &mut Room) {
    let all = entrants::<12>();
    let [ann, bo, ..] = &all;
    let (in_dm, friend) = (ann.in_dm_with_a_friend(), bo.in_dm_with_a_friend());
    let request = Request::Challenge {
        opponent: None,
        pace: Pace::Blitz,
        stones: Stones::Four,
        opening: Opening::Fair,
    };
    let challenge_message = room.show("a challenge in a DM", |chat| chat.send(&in_dm, request));
    let board = room.show("its board", |chat| {
        chat.press(&friend, &challenge_message, "Accept")
    });
    room.show("its end", |chat| chat.resign(&friend, &board));

    let table = room.chat.start_versus_with(ann, bo, Pace::Slow, Stones::Four);
    room.chat
        .press(bo, &room.chat.resign(bo, &table.board), "Rematch");
    room.chat.settle();
    for ping in room
        .chat
        .messages_where(|page| matches!(page, Page::EndPing(_) | Page::RematchPing(..)))
    {
        room.hang("a slow game's ping", ping.page);
    }

    room.show("an empty month", |chat| {
        chat.send(ann, Request::Leaderboard(Ranking::Month))
    });
    room.chat.wait(24 * DAY);
    room.chat.set_up(None, Some(CHANNEL));
    for who in &all {
        room.chat.play_out(who, room.chat.daily(who), leftmost);
    }
    let month = room.show("the month", |chat| {
        chat.send(ann, Request::Leaderboard(Ranking::Month))
    });
    room.show("more of it", |chat| chat.press(ann, &month, "More"));
    room.chat.wait(DAY);
    room.show("a month's first post", |chat| {
        chat.messages_where(|page| matches!(page, Page::DailyPost(_)))
            .remove(0)
    });
}

pub fn refusals(room: &mut Room) {
    let card = page!(Tournament, room.chat.announce(plan(Format::Arena), &[]));
    room.hang_refusals([
        Refusal::NeedsServer(Feature::Challenges),
        Refusal::NeedsServer(Feature::Tournaments),
        Refusal::Banned,
        Refusal::RivalBanned { name: "Bo".into() },
        Refusal::FairNeedsFour,
        Refusal::BanSelf,
        Refusal::NoTournament,
        Refusal::TournamentUnderWay(card.tournament.card_post()),
        Refusal::StartOutOfRange,
        Refusal::LengthOutOfRange,
        Refusal::KnockoutHasNoLength,
        Refusal::NameHasMarkup,
        Refusal::NameTooLong,
        Refusal::TournamentOver,
        Refusal::TooLateToJoin(Format::Arena),
        Refusal::TooLateToJoin(Format::Knockout),
        Refusal::TournamentFull(Format::Knockout),
        Refusal::NotEntered,
        Refusal::Withdrawn,
        Refusal::BoardOnItsWay,
    ]);
    let faults = [
        RoleError::Gone,
        RoleError::Automatic,
        RoleError::Powerful,
        RoleError::BeyondAdmin,
        RoleError::BeyondBot,
        RoleError::Refused,
    ];
    room.hang_refusals(faults.map(Refusal::Role));
}
