//! What the application tells delivery, and which messages each event calls for.

use super::{DeliveryTx, boards, challenges, news, pings, roles, tournaments};
use crate::game::tournament::Tournament;
use crate::game::{ChallengeId, Game, GameId, PlayerId, ServerId};
use crate::store::{ChannelId, EntrantNews, StoreResult};

/// Something that happened in the application's transaction.
#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    /// A move, an undo or the game's end made its turn ping obsolete.
    PositionChanged(&'a Game),
    GameEnded(&'a Game),
    /// A game changed, and no reply will update its board.
    BoardOutdated(GameId),
    /// An outage has moved a game's deadline.
    DeadlineMoved(GameId),
    /// The solver changed a game. A reply that is waiting for it should update the board.
    SolverFinished(GameId),
    /// The player to move has taken long enough to be reminded.
    TurnOverdue(&'a Game),
    RematchOffered(&'a Game),
    /// A challenge closed, and no reply will update its message.
    ChallengeOutdated(ChallengeId),
    GamePaired(GameId),
    TournamentChanged(&'a Tournament),
    /// A weekly tournament was made, with no organiser waiting for its card.
    TournamentRepeated(&'a Tournament),
    /// These entrants are to be told something.
    EntrantNews(&'a Tournament, EntrantNews, &'a [PlayerId]),
    TournamentEnded(&'a Tournament),
    /// A ban, or the end of one, changed what a finished tournament's messages say.
    ResultChanged(&'a Tournament),
    /// The server's latest champion, or the role for them, is another now. A failure is reported in the channel.
    ChampionChanged(ServerId, ChannelId),
    /// An admin asked to try a failed change of the champion's role again.
    RoleRetried(ServerId, ChannelId),
    /// An admin banned a member, with a command in `channel`.
    MemberBanned {
        server: ServerId,
        player: PlayerId,
        channel: ChannelId,
    },
}

impl DeliveryTx<'_> {
    /// Queues the jobs that an event calls for.
    pub fn handle(self, event: Event) -> StoreResult {
        match event {
            Event::PositionChanged(game) => pings::delete_turn_ping(self, game),
            Event::GameEnded(game) => pings::queue_end_ping(self, game),
            Event::BoardOutdated(id) => boards::queue_redraw(self, id),
            Event::DeadlineMoved(id) => boards::queue_deadline_update(self, id),
            Event::SolverFinished(id) => boards::queue_fallback_redraw(self, id).map(drop),
            Event::TurnOverdue(game) => pings::queue_turn_ping(self, game),
            Event::RematchOffered(game) => pings::queue_rematch_ping(self, game),
            Event::ChallengeOutdated(id) => challenges::queue_redraw(self, id),
            Event::GamePaired(id) => tournaments::queue_pairing(self, id),
            Event::TournamentChanged(tournament) => {
                tournaments::queue_card_redraw(self, tournament)
            }
            Event::TournamentRepeated(tournament) => {
                tournaments::queue_announcement(self, tournament.id)
            }
            Event::EntrantNews(tournament, news, players) => {
                news::queue(self, tournament.id, news, players)
            }
            Event::TournamentEnded(tournament) => tournaments::queue_results(self, tournament),
            Event::ResultChanged(tournament) => tournaments::queue_result_redraws(self, tournament),
            Event::ChampionChanged(server, channel) => {
                roles::give_to_latest_champion(self, server, channel)
            }
            Event::RoleRetried(server, channel) => roles::queue_changes(self, server, channel),
            Event::MemberBanned {
                server,
                player,
                channel,
            } => roles::take_from(self, server, player, channel),
        }
    }
}
