//! Asking Discord whether those who are signed in to the live board are still in their servers. The
//! bot has no intent that would tell it when a member leaves.

use std::sync::Arc;

use reqwest::Method;
use serenity::http::Route;
use tokio::time::sleep;

use super::bot::Bot;
use super::rest::{RestRequest, code};
use crate::service::Pool;
use crate::timing;

pub async fn watch(bot: Arc<Bot>) {
    loop {
        let due = bot
            .service
            .read(Pool::Pages, |app| app.memberships_to_check());
        for (server, player) in due.await.unwrap_or_default() {
            let route = Route::GuildMember {
                guild_id: server.0.into(),
                user_id: player.0.into(),
            };
            let is_member = match bot.send(RestRequest::new(Method::GET, route)).await {
                Ok(_) => true,
                Err(error)
                    if [
                        code::UNKNOWN_MEMBER,
                        code::UNKNOWN_SERVER,
                        code::MISSING_ACCESS,
                    ]
                    .contains(&error.code) =>
                {
                    false
                }
                Err(_) => continue,
            };
            let saved = bot.service.write(Pool::Pages, move |app| {
                app.record_membership(server, player, is_member)
            });
            saved.await.ok();
        }
        sleep(timing::CHECK_MEMBERS_EVERY.get()).await;
    }
}
