//! Work from the live board waits apart from Discord's, and from moves on a clock.

use std::sync::Arc;

use mancala_bot::rules::Side;
use mancala_bot::unstable::app::{App, Request};
use mancala_bot::unstable::service::{Pool, Service, ServiceError};
use parking_lot::RwLock;
use tokio::runtime::Builder;
use tokio::task::yield_now;

use crate::chat::{Chat, member};

/// Runs `test` while every thread of the pools that anyone can fill is stuck, with more work queued.
fn beside_stuck_pages(chat: &Chat, test: impl AsyncFnOnce(&Service)) {
    let runtime = Builder::new_current_thread().enable_time().build().unwrap();
    let service = Arc::new(Service::new(chat.app.clone(), runtime.handle().clone(), 0));
    let lock = Arc::new(RwLock::new(()));
    let _held = lock.write();
    for pool in [Pool::Pages, Pool::SignIns].repeat(50) {
        let (service, lock) = (service.clone(), lock.clone());
        let stuck = move |_: &App| {
            let _released = lock.read();
            Ok(())
        };
        runtime.spawn(async move {
            tokio::join!(
                service.read(pool, stuck.clone()),
                service.write(pool, stuck)
            )
        });
    }
    runtime.block_on(async {
        while runtime.metrics().global_queue_depth() > 0 {
            yield_now().await;
        }
        test(&service).await;
    });
}

#[test]
fn busy_pages_hold_up_neither_discord_nor_a_move_on_a_clock() {
    let chat = Chat::new();
    let table = chat.versus_after_moves(0);
    let (mover, game) = (table.player(Side::Purple), table.board.game());
    beside_stuck_pages(&chat, async |service| {
        let discord = service.ask(Pool::Main, mover, Request::Menu);
        discord.await.unwrap();
        for request in [Request::Watch(game.id), table.board.button("C").unwrap()] {
            let pool = Pool::for_page(mover.player, Some(game), &request);
            service.ask(pool, mover, request).await.unwrap();
        }
    });
    assert_eq!(chat.count("SELECT length(moves) FROM games"), 1);
}

#[test]
fn nothing_else_from_a_page_shares_the_pool_of_timed_games() {
    let chat = Chat::new();
    let (table, cy) = (chat.versus_after_moves(0), member("Cy"));
    let solo = chat.play(&cy);

    for (who, board, request) in [
        (table.player(Side::Purple), &table.board, Request::Profile),
        (
            table.player(Side::Purple),
            &table.board,
            solo.button("C").unwrap(),
        ),
        (&cy, &table.board, Request::Watch(table.board.game().id)),
        (&cy, &solo, solo.button("C").unwrap()),
    ] {
        let pool = Pool::for_page(who.player, Some(board.game()), &request);
        assert_eq!(pool, Pool::Pages, "{request:?}");
    }
}

#[test]
#[ignore = "slow: it waits out the queue's eight seconds"]
fn turning_pages_away_stops_no_clock() {
    let chat = Chat::new();
    beside_stuck_pages(&chat, async |service| {
        let ask = |pool| service.read(pool, |_| Ok(()));
        assert!(matches!(
            tokio::join!(ask(Pool::Pages), ask(Pool::SignIns)),
            (Err(ServiceError::Busy), Err(ServiceError::Busy))
        ));
        assert!(chat.app.health().serves(None));
    });
}
