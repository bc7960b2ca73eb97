//! Leaderboards and stats in a server of 10,000 players, as the history of other servers grows
//! tenfold.

mod common;

use std::sync::Arc;
use std::sync::atomic::AtomicI64;
use std::time::Duration;

use common::history::{self, BIG_SERVER};
use common::{percentile, timed};
use mancala_bot::unstable::app::{App, Caller, Page, Ranking, Request, Seeds, TimeSource};
use mancala_bot::unstable::game::duel::DailyStart;
use mancala_bot::unstable::game::{PlayerId, ServerId};
use mancala_bot::unstable::store::file;
use mancala_bot::unstable::store::{Names, Store};

fn main() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let apps = [BIG_SERVER + 9_000, 100_000].map(|players| {
        let path = folder.path().join(format!("{players}.db"));
        history::write(&path, players);
        file::upgrade(&path, &file::lock_instance(&path).unwrap()).unwrap();
        println!(
            "{players} players and {} games take {} MB",
            10 * players,
            path.metadata().unwrap().len() / 1_000_000
        );
        let clock = TimeSource::Manual(Arc::new(AtomicI64::new(1_772_884_800)));
        App::new(
            Store::open(&path).unwrap(),
            clock,
            Seeds::Unpredictable,
            DailyStart::Classic,
        )
    });
    let caller = Caller {
        player: PlayerId(1000),
        names: Names {
            account: "Player 0".into(),
            nickname: None,
        },
        server: Some(ServerId(1)),
        installed: true,
        ..Caller::default()
    };
    for (request, ranked) in [
        (Request::Leaderboard(Ranking::Today, None), 2000),
        (Request::Leaderboard(Ranking::Yesterday, None), 4000),
        (Request::Leaderboard(Ranking::Month, None), 10_000),
        (Request::Leaderboard(Ranking::Streaks, None), 4000),
        (Request::Leaderboard(Ranking::Ladder, None), 10_000),
        (Request::Leaderboard(Ranking::Rating, None), 10_000),
        (Request::Stats(None), 0),
    ] {
        let mut times: [Vec<Duration>; 2] = Default::default();
        for turn in 0..200 {
            let (reply, time) = timed(|| apps[turn % 2].handle(&caller, &request).unwrap());
            match reply.page {
                Page::Leaderboard(page) => assert_eq!(page.players, ranked),
                other => assert!(matches!(other, Page::Stats(_))),
            }
            times[turn % 2].push(time);
        }
        let [small, large] = times.each_ref().map(|times| percentile(times, 50));
        let slowest = percentile(&times[1], 100);
        let ratio = large.as_secs_f64() / small.as_secs_f64();
        println!(
            "{request:?}: median {large:.2?}, at most {slowest:.2?}; {ratio:.2} times the {small:.2?} of the smaller history"
        );
    }
}
