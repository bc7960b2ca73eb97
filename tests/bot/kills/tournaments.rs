//! The tournaments that run while the bot is killed, and what must hold of them.

use std::collections::{HashMap, HashSet};

use mancala_bot::unstable::game::{Game, TournamentId};
use mancala_bot::unstable::store::Store;
use serde_json::json;

use super::{Chaos, MAX_STEP, MEMBERS, ticket_of};
use crate::support::{Discord, Member};

impl Chaos {
    /// Acts in both servers' tournaments. Nothing waits for an answer, since any may be lost.
    pub fn act_in_tournaments(&self, round: usize) {
        let discord = &self.discord;
        for (neighbours, is_arena) in self.members.chunks(MEMBERS / 2).zip([true, false]) {
            let someone = &neighbours[0];
            let admin = Member {
                guild: someone.guild,
                channel: someone.channel,
                ..Member::admin()
            };
            let open = format!(
                "FROM tournaments WHERE due_at IS NOT NULL AND server = {}",
                admin.guild.unwrap()
            );
            let card = discord.count(&format!("SELECT coalesce(max(card), 0) {open}")) as u64;
            let Some(card) = discord
                .world(|world| world.messages.get(&card).cloned())
                .filter(|card| card.button("Join").is_some())
            else {
                let mut plan = json!({ "format": "knockout", "starts": 2, "name": format!("Cup{round}x{}", admin.channel % 1000) });
                if is_arena {
                    (plan["format"], plan["length"]) = ("arena".into(), 8.into());
                }
                discord.send_slash(&admin, "admin tournament", plan);
                continue;
            };
            for member in neighbours {
                discord.send_press(member, &card, "Join");
            }
        }
    }
}

pub fn each_pairing_has_one_board(discord: &Discord, games: &[Game]) {
    let mut boards: HashMap<_, HashSet<u64>> = HashMap::new();
    for message in discord.world(|world| world.shown.clone()) {
        if message.text.contains("this is your tournament game") {
            boards
                .entry(ticket_of(&message).unwrap().game)
                .or_default()
                .insert(message.id);
        }
    }
    assert!(
        boards.len() >= 4,
        "only {} boards were posted",
        boards.len()
    );
    assert!(
        boards.values().all(|messages| messages.len() == 1),
        "{boards:?}"
    );
    for game in games
        .iter()
        .filter(|game| game.mode.tournament_game().is_some() && !game.is_unposted())
    {
        assert!(boards.contains_key(&game.id), "{game:?}");
    }
}

pub fn each_result_counts_once(discord: &Discord, games: &[Game]) {
    let store = Store::open(&discord.path("mancala.db")).unwrap();
    for game in games {
        let Some(paired) = game.mode.tournament_game() else {
            continue;
        };
        let mut pairings = store
            .read(|db| db.roster(paired.tournament))
            .unwrap()
            .pairings;
        pairings.retain(|pairing| pairing.game == game.id);
        let decisions: Vec<_> = pairings
            .iter()
            .map(|pairing| pairing.decision.unwrap().outcome)
            .collect();
        // A game that outlasts its tournament is played out, and does not count.
        let tournament = store
            .read(|db| db.tournament(paired.tournament))
            .unwrap()
            .unwrap();
        // A loss on time is dated at its deadline, which may be a step before it is seen.
        let cut_off = tournament.ended_at.unwrap().0 - MAX_STEP;
        let is_late = game.ended_at.is_none_or(|ended_at| ended_at.0 >= cut_off);
        assert!(
            decisions == [game.outcome()] || (is_late && decisions == [None]),
            "{decisions:?} for {game:?}"
        );
    }
    assert_eq!(
        discord
            .count("SELECT count(*) - count(DISTINCT tournament || ' ' || finish) FROM pairings"),
        0
    );
}

pub fn each_tournament_has_one_podium(discord: &Discord) {
    let store = Store::open(&discord.path("mancala.db")).unwrap();
    let database = discord.database();
    let mut statement = database.prepare("SELECT id FROM tournaments").unwrap();
    for id in statement.query_map([], |row| row.get::<_, i64>(0)).unwrap() {
        let tournament = store
            .read(|db| db.tournament(TournamentId(id.unwrap() as u64)))
            .unwrap()
            .unwrap();
        let location = store
            .read(|db| db.tournament_location(tournament.id))
            .unwrap();
        let mut endings = discord.saying(&format!("**{}**\n", tournament.name.unwrap()));
        endings.retain(|message| {
            !message.private
                && message.files.is_empty()
                && !message.text.contains("The final has begun")
                && message.button("Next game").is_none()
                && Some(message.id) != location.card.map(|card| card.0)
        });
        assert_eq!(endings.len(), 1, "{endings:?}");
    }
    assert!(discord.count("SELECT count(*) FROM tournaments WHERE phase = 'finished'") >= 1);
}
