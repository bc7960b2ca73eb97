//! Tournaments, moderation, and games between friends.

use mancala_bot::rules::{Side, Stones};
use mancala_bot::unstable::app::{
    Admin, AdminPage, AdminRefusal, Feature, Page, PingReason, PlayRefusal, Ranking, Refusal,
    Request, SetupChanges, Start, StayReason, TournamentNotice, TournamentNoticePage,
    TournamentPlan, TournamentRefusal,
};
use mancala_bot::unstable::game::time::typed_time::TimeError;
use mancala_bot::unstable::game::tournament::{CancelReason, Format};
use mancala_bot::unstable::game::{BadSetup, Pace, ServerId, Setup, Zone};
use mancala_bot::unstable::store::{EntrantNews, RoleError, RoleId};

use super::Gallery;
use crate::chat::{CHANNEL, Chat, Member, admin, entrants, plan};
use crate::page;
use crate::players::{DAY, HOUR, leftmost};

pub fn arena(gallery: &mut Gallery) {
    let all = entrants::<12>();
    let [ann, bo, ..] = &all;
    gallery.show("announced", |chat| {
        chat.administer(Admin::Tournament(plan(Format::Arena)))
    });
    let card = gallery.show("an empty card", |chat| chat.cards().remove(0));
    gallery.show("joined", |chat| chat.press(ann, &card, "Join"));
    for who in &all {
        gallery.chat.press(who, &card, "Join");
    }
    gallery.chat.wait(3);
    gallery.show("the card", |chat| chat.current(&card));
    gallery.show("standings before the start", |chat| {
        chat.press(ann, &card, "Standings")
    });
    gallery.chat.wait(597);
    let board = gallery.show("a pairing", |chat| chat.board_of(ann));
    gallery.show("a move", |chat| {
        chat.sow(ann, &board, leftmost(&board.position()))
    });
    gallery.show("joined while playing", |chat| {
        chat.press(ann, &card, "Join")
    });
    let end = gallery.show("the end", |chat| chat.lose(bo));
    gallery.show("ready", |chat| chat.press(ann, &end, "Next game"));
    let board = gallery.chat.board_of(&all[2]);
    let question = gallery.show("asked before leaving", |chat| {
        chat.press(&all[2], &card, "Leave")
    });
    gallery.show("left", |chat| chat.press(&all[2], &question, "Yes, leave"));
    gallery.chat.wait(3);
    gallery.show("a forfeit", |chat| chat.current(&board));
    gallery.show("the card under way", |chat| chat.current(&card));
    gallery.show("standings", |chat| chat.press(bo, &card, "Standings"));
    gallery.chat.wait(300);
    gallery.chat.wait(300);
    gallery.show("readiness has lapsed", |chat| {
        chat.news(EntrantNews::ReadinessExpired).remove(0)
    });
    gallery.chat.wait(HOUR);
    gallery.show("the podium", |chat| chat.podiums().remove(0));
    gallery.show("a title", |chat| chat.send(ann, Request::Stats(None)));
}

pub fn knockout(gallery: &mut Gallery) {
    let all = entrants::<11>();
    let named = TournamentPlan {
        name: Some("Spring Cup".into()),
        pace: Pace::Live,
        ..plan(Format::Knockout)
    };
    let card = gallery.chat.announce(named, &all);
    gallery.chat.wait(3);
    gallery.show("the card", |chat| chat.current(&card));
    gallery.chat.wait(600);
    gallery.chat.lose(&all[8]);
    gallery.chat.wait(3);
    gallery.show("the card under way", |chat| chat.current(&card));
    let first = gallery.show("the bracket", |chat| {
        chat.press(&all[0], &card, "Standings")
    });
    gallery.show("its second page", |chat| {
        chat.press(&all[0], &first, "Next ▶")
    });
    while let Some(board) = gallery.chat.open_boards().first() {
        gallery.chat.lose(&Chat::seated(board, Side::Navy));
    }
    let podium = gallery.show("the podium", |chat| chat.podiums().remove(0));
    gallery.show("the bracket at the end", |chat| {
        chat.press(&all[0], &podium, "Standings")
    });

    let mut page = page!(Tournament, card);
    gallery.add("CannotPost", Page::Admin(AdminPage::CardRefused(CHANNEL)));
    let board = gallery
        .chat
        .location_of(&gallery.chat.versus_after_moves(0).board);
    for reason in [
        StayReason::Tournament,
        StayReason::NotYourTurn,
        StayReason::MovePlayed,
    ] {
        gallery.add(
            &format!("the board stays: {reason:?}"),
            Page::BoardStays(board, reason),
        );
    }
    for notice in [
        TournamentNotice::CardDelayed,
        TournamentNotice::NobodyLeft,
        TournamentNotice::Waiting,
        TournamentNotice::Left,
        TournamentNotice::KnockedOut,
        TournamentNotice::Withdrew,
        TournamentNotice::AskToLeave,
        TournamentNotice::Kept,
        TournamentNotice::Cancelled,
    ] {
        let tournament = page.tournament.clone();
        gallery.add(
            &format!("{notice:?}"),
            Page::TournamentNotice(TournamentNoticePage { tournament, notice }),
        );
    }
    for cause in [
        CancelReason::Admin,
        CancelReason::CannotPost,
        CancelReason::TooFew,
        CancelReason::NobodyLeft,
        CancelReason::NobodyScored,
        CancelReason::WinnerAbsent,
    ] {
        page.tournament.cancel(cause, gallery.chat.app.now());
        gallery.add(
            &format!("called off: {cause:?}"),
            Page::Tournament(page.clone()),
        );
    }
}

pub fn weekly_cup(gallery: &mut Gallery) {
    let all @ [ann, bo, cy, di, _] = &entrants();
    let changes = SetupChanges {
        daily_channel: Some(CHANNEL),
        post_hour: Some(9),
        ping_role: Some(RoleId(7)),
        cannot_ping: true,
        ..SetupChanges::default()
    };
    gallery.show("a ping role", |chat| chat.change_setup(changes));
    let cup = TournamentPlan {
        name: Some("Saturday Cup".into()),
        at: Some("20:00".into()),
        weekly: true,
        note: Some("The winner picks next week's film.".into()),
        ..plan(Format::Knockout)
    };
    let card = gallery.show("the announcement", |chat| chat.announce(cup, all));
    gallery.show("joined early", |chat| chat.press(ann, &card, "Join"));
    gallery.show("subscribed", |chat| chat.press(ann, &card, "Notify me"));
    gallery.chat.wait(8 * HOUR - 600);
    let ping = gallery.show("check-in", |chat| chat.news(EntrantNews::CheckIn).remove(0));
    for who in [ann, bo, cy, di] {
        gallery.chat.press(who, &ping, "Ready");
    }
    gallery.chat.wait(60);
    gallery.show("the card at check-in", |chat| chat.current(&card));
    gallery.chat.wait(540);
    gallery.show("who goes on", |chat| chat.lose(di));
    gallery.chat.wait(300);
    let board = gallery.show("a win to claim", |chat| chat.board_of(cy));
    gallery.show("its ping", |chat| {
        chat.messages_where(|page| matches!(page, Page::Ping(_)))
            .remove(0)
    });
    gallery.show("claimed", |chat| chat.press(cy, &board, "Claim win"));
    gallery.chat.settle();
    gallery.show("the final", |chat| {
        chat.messages_where(|page| matches!(page, Page::Final(_)))
            .remove(0)
    });
    gallery.show("the final is won", |chat| chat.lose(cy));
    gallery
        .chat
        .announce(plan(Format::Arena), std::slice::from_ref(bo));
    let list = gallery.show("two at once", |chat| {
        chat.send(ann, Request::OpenTournaments)
    });
    let next = gallery.show("next week's", |chat| chat.press(ann, &list, "2"));
    gallery.show("earlier", |chat| chat.press(ann, &next, "Earlier"));
    gallery.show("champions", |chat| {
        chat.send(ann, Request::Leaderboard(Ranking::Champions, None))
    });
    gallery.chat.press(ann, &next, "Join");
    let question = gallery.show("asked before calling off", |chat| {
        chat.press(&admin(), &next, "Call off")
    });
    gallery.chat.notice_of(&admin(), &question, "Yes, call off");
    gallery.show("its entrants are told", |chat| {
        chat.news(EntrantNews::Cancelled).remove(0)
    });
    gallery.chat.open_and_win_duel(ann);
    gallery.chat.wait(DAY);
    gallery.show("the daily card", |chat| chat.latest_daily_card());
}

pub fn fair_play(gallery: &mut Gallery) {
    let [ann, bo, cy] = &entrants();
    gallery.show("a new server's activity", |chat| {
        chat.administer(Admin::Activity)
    });
    let changes = SetupChanges {
        quiet: Some(true),
        champion_role: Some(RoleId(9)),
        ..SetupChanges::default()
    };
    gallery.show("quiet, with a role", |chat| chat.change_setup(changes));
    gallery.chat.beat(ann, bo);
    gallery.chat.start_versus(ann, cy);
    gallery.chat.start_versus(ann, &admin());
    gallery.chat.hold(Format::Arena, &[ann.clone(), bo.clone()]);
    gallery.show("a ban", |chat| chat.ban(ann, true));
    gallery.show("the same again", |chat| chat.ban(ann, true));
    gallery.chat.administer(Admin::Hide {
        member: bo.person(),
        reason: None,
    });
    let activity = gallery.show("activity", |chat| chat.administer(Admin::Activity));
    gallery.show("bans and hides", |chat| {
        chat.press(&admin(), &activity, "Bans and hides")
    });
    gallery.show("a removal", |chat| {
        chat.administer(Admin::Remove(bo.person()))
    });
    gallery.show("an unban", |chat| {
        chat.administer(Admin::Unban(ann.person()))
    });
    gallery.add(
        "a role that did not move",
        Page::RoleFailed(ServerId(1), RoleError::MemberGone),
    );
}

pub fn friends(gallery: &mut Gallery) {
    let all = entrants::<12>();
    let [ann, bo, ..] = &all;
    let (in_dm, friend) = (ann.in_dm_with_a_friend(), bo.in_dm_with_a_friend());
    let request = Request::Start(Start::Challenge {
        opponent: None,
        pace: Pace::Blitz,
        setup: Setup::FAIR,
    });
    let challenge_message = gallery.show("a challenge in a DM", |chat| chat.send(&in_dm, request));
    let board = gallery.show("its board", |chat| {
        chat.press(&friend, &challenge_message, "Accept")
    });
    gallery.show("its end", |chat| chat.resign(&friend, &board));

    let table = gallery
        .chat
        .start_versus_with(ann, bo, Pace::Slow, Stones::Four);
    gallery
        .chat
        .press(bo, &gallery.chat.resign(bo, &table.board), "Rematch");
    gallery.chat.settle();
    for ping in gallery
        .chat
        .messages_where(|page| matches!(page, Page::Ping(ping) if ping.reason != PingReason::Turn))
    {
        gallery.add("a slow game's ping", ping.page);
    }

    gallery.show("an empty month", |chat| {
        chat.send(ann, Request::Leaderboard(Ranking::Month, None))
    });
    gallery.chat.wait(24 * DAY);
    gallery.chat.set_up(None, Some(CHANNEL));
    for who in &all {
        gallery
            .chat
            .play_out(who, gallery.chat.daily(who), leftmost);
    }
    let month = gallery.show("the month", |chat| {
        chat.send(ann, Request::Leaderboard(Ranking::Month, None))
    });
    gallery.show("more of it", |chat| chat.press(ann, &month, "More"));
    gallery.chat.wait(DAY);
    gallery.show("a month's first post", |chat| chat.latest_daily_card());
}

pub fn refusals(gallery: &mut Gallery) {
    gallery.add_refusals([
        Refusal::NeedsServer(Feature::Challenges),
        Refusal::NeedsServer(Feature::Tournaments),
        Refusal::Play(PlayRefusal::Banned),
        Refusal::Play(PlayRefusal::RivalBanned { name: "Bo".into() }),
        Refusal::Setup(BadSetup::FairNeedsFour),
        Refusal::Admin(AdminRefusal::BanSelf),
        Refusal::Tournament(TournamentRefusal::NoTournament),
        Refusal::Tournament(TournamentRefusal::TooManyTournaments),
        Refusal::Tournament(TournamentRefusal::StartsAndAt),
        Refusal::Tournament(TournamentRefusal::NoteTooLong),
        Refusal::Tournament(TournamentRefusal::StartOutOfRange),
        Refusal::Tournament(TournamentRefusal::LengthOutOfRange),
        Refusal::Tournament(TournamentRefusal::KnockoutHasNoLength),
        Refusal::Tournament(TournamentRefusal::NameHasMarkup),
        Refusal::Tournament(TournamentRefusal::NameTooLong),
        Refusal::Tournament(TournamentRefusal::TournamentOver),
        Refusal::Tournament(TournamentRefusal::TooLateToJoin(Format::Arena)),
        Refusal::Tournament(TournamentRefusal::TooLateToJoin(Format::Knockout)),
        Refusal::Tournament(TournamentRefusal::TournamentFull(Format::Knockout)),
        Refusal::Tournament(TournamentRefusal::NotEntered),
        Refusal::Tournament(TournamentRefusal::Withdrawn),
        Refusal::Play(PlayRefusal::BoardOnItsWay),
    ]);
    let faults = [
        RoleError::Gone,
        RoleError::Automatic,
        RoleError::Powerful,
        RoleError::BeyondAdmin,
        RoleError::BeyondBot,
        RoleError::Refused,
    ];
    gallery.add_refusals(
        [
            AdminRefusal::LiftOwnSanction,
            AdminRefusal::SanctionedBot,
            AdminRefusal::ReasonTooLong,
            AdminRefusal::NotOrganiser,
            AdminRefusal::PostHourOutOfRange,
            AdminRefusal::SameRole,
            AdminRefusal::NoPingRole,
        ]
        .map(Refusal::Admin),
    );
    let bad_times = [
        TimeError::Unreadable,
        TimeError::NoTimeOfDay,
        TimeError::WhichZone,
        TimeError::DayOrMonth,
        TimeError::MorningOrEvening,
        TimeError::Skipped,
        TimeError::Repeated,
        TimeError::Past,
        TimeError::TooFarOff,
    ];
    gallery
        .add_refusals(bad_times.map(|error| TournamentRefusal::BadTime(error, Zone::utc()).into()));
    gallery.add_refusals(faults.map(|error| AdminRefusal::Role(error).into()));
}
