//! Members who press what their messages show: often at once, sometimes twice, and sometimes not at
//! all.

use mancala_bot::unstable::app::{
    Admin, BoardPage, BoardPress, Caller, ChallengeAnswer, Page, Pressed, Request, Start,
    TournamentPart, TournamentPlan, TournamentPress,
};
use mancala_bot::unstable::game::tournament::Format;
use mancala_bot::unstable::game::{ChallengeState, Pace, PlayerId, ServerId, Setup};
use mancala_bot::unstable::store::{ChannelId, MessageId, Names};

use super::Simulation;

const MEMBERS: usize = 40;

/// A channel that has no board.
const ELSEWHERE: ChannelId = ChannelId(99);

/// Returns a member. Even ones are in a server of shard 0, and odd ones in a server of shard 1.
fn member(id: u64, channel: ChannelId) -> Caller {
    Caller {
        player: PlayerId(id),
        names: Names {
            account: id.to_string(),
            nickname: None,
        },
        server: Some(ServerId((id % 2 + 2) << 22)),
        channel,
        installed: true,
        manages_server: true,
        ..Caller::default()
    }
}

impl Simulation {
    pub(super) fn let_members_act(&mut self) {
        let id = 100 + self.rng.below(MEMBERS) as u64;
        let caller = member(id, ChannelId(id % 2 + 2 * self.rng.below(2) as u64));
        if let Some(request) = self.command(id) {
            self.ask(&caller, request);
        }
        for message in self.messages.keys().copied().collect::<Vec<_>>() {
            if self.rng.below(4) == 0 {
                self.act_away_from_board(message);
            } else if let Some((player, action)) = self.choose_press(message) {
                self.press(player, message, action.clone());
                if self.rng.below(20) == 0 {
                    self.press(player, message, action);
                }
            }
        }
    }

    fn command(&mut self, id: u64) -> Option<Request> {
        Some(match self.rng.below(100) {
            0..30 => {
                let rival = 100 + id % 2 + 2 * self.rng.below(MEMBERS / 2) as u64;
                Request::Start(Start::Challenge {
                    opponent: Some(PlayerId(rival)),
                    pace: self
                        .rng
                        .pick(&[Pace::Blitz, Pace::Blitz, Pace::Blitz, Pace::Live])?,
                    setup: Setup::CLASSIC,
                })
            }
            30..33 => Request::Repost { game: None },
            33 => Request::Admin(Admin::Tournament(TournamentPlan {
                format: self.rng.pick(&[Format::Arena, Format::Knockout])?,
                starts: Some(1),
                length: None,
                pace: Pace::Blitz,
                name: None,
                at: None,
                weekly: false,
                note: None,
            })),
            _ => return None,
        })
    }

    fn choose_press(&mut self, message: MessageId) -> Option<(PlayerId, Request)> {
        let message = self.messages.get(&message)?;
        match &message.page {
            Page::Challenge(page) if page.challenge.state == ChallengeState::Open => Some((
                page.challenge.opponent?,
                Request::Challenge(page.challenge.id, ChallengeAnswer::Accept),
            ))
            .filter(|_| self.rng.below(5) == 0),
            Page::Tournament(page)
                if matches!(
                    page.part,
                    TournamentPart::Announcement | TournamentPart::Card
                ) && !page.tournament.is_over() =>
            {
                let id = 100 + message.channel.0 % 2 + 2 * self.rng.below(8) as u64;
                Some((
                    PlayerId(id),
                    Request::Tournament(page.tournament.id, TournamentPress::Join),
                ))
                .filter(|_| self.rng.below(4) == 0)
            }
            Page::Board(page) => {
                let page = page.clone();
                self.choose_on_board(&page)
            }
            _ => None,
        }
    }

    fn choose_on_board(&mut self, page: &BoardPage) -> Option<(PlayerId, Request)> {
        let game = &page.named.game;
        let turn = game.turn()?;
        // In one position of fifteen, the player to move walks away.
        let has_left = (game.id.0 / 1000 + game.id.0 + u64::from(game.revision)).is_multiple_of(15);
        let (side, press) = match self.rng.below(12) {
            0..3 if !has_left => (
                turn,
                BoardPress::Sow(
                    self.rng
                        .pick(&Vec::from_iter(game.position().legal_pits()))?,
                ),
            ),
            3 => (!turn, BoardPress::Claim),
            _ => return None,
        };
        Some((
            game.seats[side].member()?,
            Request::Board(page.version, press),
        ))
    }

    /// Plays on a page, which shows the stored game, or types a move in another channel.
    fn act_away_from_board(&mut self, message: MessageId) -> Option<()> {
        let Page::Board(shown) = &self.messages.get(&message)?.page else {
            return None;
        };
        let (id, viewer) = (shown.named.game.id, shown.named.game.members().pop()?);
        let on_page = |player: PlayerId| Caller {
            on_web: true,
            ..member(player.0, ELSEWHERE)
        };
        let Page::Board(page) = self.ask(&on_page(viewer), Request::Watch(id))? else {
            return None;
        };
        let (player, request) = self.choose_on_board(&page)?;
        self.referee.totals.presses += 1;
        match request {
            Request::Board(_, BoardPress::Sow(pit)) if self.rng.below(2) == 0 => {
                let typed = Request::Move {
                    pit,
                    game: Some(id.to_string()),
                };
                let reply = self.ask(&member(player.0, ELSEWHERE), typed)?;
                self.referee.record_typed_move(id, pit, &reply);
            }
            _ => {
                let reply = self.ask(&on_page(player), request.clone())?;
                self.referee.totals.presses_on_pages += 1;
                self.referee.record_press(request, &reply);
            }
        }
        Some(())
    }

    /// Presses each board once, since one whose edit was refused waits for that.
    pub(super) fn press_every_board(&mut self) {
        for message in self.messages.keys().copied().collect::<Vec<_>>() {
            if let Page::Board(page) = &self.messages[&message].page {
                let (player, version) = (page.named.game.members()[0], page.version);
                self.press(player, message, Request::Board(version, BoardPress::Show));
            }
        }
    }

    fn press(&mut self, player: PlayerId, message: MessageId, action: Request) {
        let Some(channel) = self.messages.get(&message).map(|message| message.channel) else {
            return;
        };
        let caller = Caller {
            pressed: Some(Pressed {
                message,
                button_still_shown: true,
                is_private: false,
            }),
            ..member(player.0, channel)
        };
        self.referee.totals.presses += 1;
        if let Some(page) = self.ask(&caller, action.clone()) {
            self.referee.record_press(action, &page);
        }
    }
}
