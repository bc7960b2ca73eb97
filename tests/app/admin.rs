use mancala_bot::unstable::app::{
    Admin, AdminPage, AdminRefusal, EndedGames, LanguageChoice, PuzzleChoice, Ranking, Refusal,
    Request, SendResult, ServerSetting, SetupChanges, SetupPage, SetupStatus,
};
use mancala_bot::unstable::game::Ending;

use mancala_bot::unstable::store::{Activity, PostError, RoleId};

use crate::chat::{CHANNEL, Chat, Member, admin, member};
use crate::page;
use crate::players::DAY;

#[test]
fn a_member_without_manage_server_changes_nothing() {
    let chat = Chat::new();
    let bo = chat.versus_after_moves(0).navy.person();
    for request in [
        Admin::Setup(SetupChanges {
            timezone: Some("Asia/Tokyo".into()),
            ..SetupChanges::default()
        }),
        Admin::Activity,
        Admin::Ban {
            member: bo.clone(),
            refund: true,
            reason: None,
        },
        Admin::Unban(bo.clone()),
        Admin::Cancel(bo.clone()),
        Admin::Hide {
            member: bo.clone(),
            reason: None,
        },
        Admin::Unhide(bo),
    ] {
        assert_eq!(
            chat.send(&member("Cy"), Request::Admin(request)).refusal(),
            Refusal::Admin(AdminRefusal::NotAdmin)
        );
    }
    let changes = "SELECT (SELECT count(*) FROM servers) + (SELECT count(*) FROM hidden_members) + count(ending) FROM games";
    assert_eq!(chat.count(changes), 0);
}

#[test]
fn a_channel_that_cannot_be_posted_in_is_not_saved_but_the_zone_is() {
    let chat = Chat::new();
    chat.posts_fail
        .set(Some(SendResult::Refused(PostError::NoAccess)));
    let AdminPage::Setup(SetupPage { server, status, .. }) =
        page!(Admin, chat.set_up(Some("Asia/Tokyo"), Some(CHANNEL)))
    else {
        panic!("expected the setup")
    };
    assert_eq!(status, SetupStatus::CannotPost(CHANNEL));
    assert_eq!(server.daily_channel, None);
    assert_eq!(server.zone.name(), "Asia/Tokyo");
}

#[test]
fn cancel_ends_a_members_games_here_but_not_those_against_the_admin() {
    let chat = Chat::new();
    let (ann, bo) = (member("Ann"), member("Bo"));
    let cancelled = chat.start_versus(&ann, &bo);
    chat.start_versus(&ann, &admin());
    chat.start_versus(&ann.in_other_server(), &bo.in_other_server());
    chat.play(&ann);

    let answer = chat.send(&admin(), Request::Admin(Admin::Cancel(ann.person())));
    assert_eq!(
        page!(Admin, answer),
        AdminPage::Cancelled {
            name: "Ann".into(),
            games: EndedGames {
                cancelled: 1,
                forfeited: 0,
                own: 1
            }
        }
    );
    chat.settle();
    assert_eq!(
        chat.current(&cancelled.board).game().ending,
        Some(Ending::Cancelled)
    );
    assert_eq!(
        chat.count("SELECT count(*) FROM games WHERE ending IS NULL"),
        3
    );
    assert_eq!(chat.membership(&ann).tally.games(), 0);
}

#[test]
fn an_admin_cannot_cancel_their_own_games() {
    let answer = Chat::new().send(&admin(), Request::Admin(Admin::Cancel(admin().person())));
    assert_eq!(
        answer.refusal(),
        Refusal::Admin(AdminRefusal::CancelOwnGames)
    );
}

#[test]
fn hide_keeps_a_member_off_this_servers_boards_only_until_unhidden() {
    let chat = Chat::new();
    let ann = member("Ann");
    chat.open_and_win_duel(&ann);
    chat.daily(&ann.in_other_server());
    chat.send(
        &admin(),
        Request::Admin(Admin::Hide {
            member: ann.person(),
            reason: None,
        }),
    );
    for ranking in [Ranking::Today, Ranking::Streaks] {
        assert!(chat.ranked(&admin(), ranking).is_empty());
        assert_eq!(chat.ranked(&admin().in_other_server(), ranking), ["Ann"]);
    }
    chat.send(&admin(), Request::Admin(Admin::Unhide(ann.person())));
    assert_eq!(chat.ranked(&admin(), Ranking::Today), ["Ann"]);
}

#[test]
fn every_setting_can_be_cleared() {
    let chat = Chat::new();
    let server_after = |changes| match page!(Admin, chat.change_setup(changes)) {
        AdminPage::Setup(SetupPage { server, .. }) => server,
        other => panic!("{other:?}"),
    };
    let first = server_after(SetupChanges::default());
    let mut server = server_after(SetupChanges {
        timezone: Some("Tokyo".into()),
        daily_channel: Some(CHANNEL),
        language: Some(LanguageChoice::Fixed("de".into())),
        quiet: Some(true),
        champion_role: Some(RoleId(9)),
        post_hour: Some(9),
        ping_role: Some(RoleId(10)),
        ..SetupChanges::default()
    });
    for setting in [
        ServerSetting::DailyChannel,
        ServerSetting::Timezone,
        ServerSetting::Language,
        ServerSetting::Quiet,
        ServerSetting::PostHour,
        ServerSetting::PingRole,
        ServerSetting::ChampionRole,
    ] {
        let cleared = server_after(SetupChanges {
            clear: Some(setting),
            ..SetupChanges::default()
        });
        assert_ne!(cleared, server, "{setting:?}");
        server = cleared;
    }
    server.posted_date = None;
    assert_eq!(server, first);
}

#[test]
fn activity_counts_this_servers_last_day_week_and_month() {
    let chat = Chat::new();
    let [ann, bo, cy] = ["Ann", "Bo", "Cy"].map(member);
    chat.play(&cy);
    chat.wait(10 * DAY);
    chat.beat(&ann, &bo);
    chat.wait(2 * DAY);
    chat.daily(&ann);
    chat.play(&bo.in_other_server());

    let AdminPage::Activity(page) = page!(Admin, chat.administer(Admin::Activity)) else {
        panic!("expected the activity")
    };
    let counts: Vec<_> = page
        .counts
        .iter()
        .map(
            |&(
                _,
                Activity {
                    players,
                    games,
                    duels,
                    ..
                },
            )| [players, games, duels],
        )
        .collect();
    assert_eq!(counts, [[1, 0, 1], [2, 1, 1], [3, 2, 1]]);
}

#[test]
fn activity_counts_who_is_shut_out_and_names_what_is_failing() {
    let chat = Chat::new();
    chat.versus_after_moves(0);
    chat.administer(Admin::Hide {
        member: member("Ann").person(),
        reason: None,
    });
    chat.ban(&member("Stranger"), false);
    chat.posts_fail
        .set(Some(SendResult::Refused(PostError::Refused)));
    chat.wait(60);
    chat.administer(Admin::Activity)
        .says("Banned: 1 · Hidden: 1")
        .says("turn pings in <#300>");
}

#[test]
fn activity_counts_puzzles_and_those_who_only_solve() {
    let chat = Chat::new();
    let ann = member("Ann");
    chat.press(
        &ann,
        &chat.send(&ann, Request::OpenPuzzle(PuzzleChoice::default())),
        "Hint",
    );
    chat.administer(Admin::Activity)
        .says("The last day · Players: 1 · Games: 0 · Duels: 0 · Puzzles: 1");
}
