//! Holding tournaments.

use mancala_bot::rules::Side;
use mancala_bot::unstable::app::{
    Admin, Caller, Page, Request, TournamentNotice, TournamentPart, TournamentPlan,
};
use mancala_bot::unstable::game::Pace;
use mancala_bot::unstable::game::tournament::{Format, Phase};

use mancala_bot::unstable::store::EntrantNews;

use super::{Chat, Message, Table, admin, member};
use crate::page;

/// Returns a plan that starts in two hours, so that those who join now must check in.
pub fn distant_plan(format: Format) -> TournamentPlan {
    TournamentPlan {
        starts: Some(120),
        ..plan(format)
    }
}

/// Returns a plan that starts in ten minutes. An arena lasts an hour.
pub fn plan(format: Format) -> TournamentPlan {
    TournamentPlan {
        format,
        starts: None,
        length: None,
        pace: Pace::Blitz,
        name: None,
        at: None,
        weekly: false,
        note: None,
    }
}

pub fn entrants<const N: usize>() -> [Caller; N] {
    let names = [
        "Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu",
    ];
    std::array::from_fn(|number| member(names[number]))
}

impl Chat {
    /// Announces a tournament and enters these members. Returns its card.
    pub fn announce(&self, plan: TournamentPlan, entrants: &[Caller]) -> Message {
        self.administer(Admin::Tournament(plan));
        self.settle();
        let card = self.cards().pop().unwrap();
        for entrant in entrants {
            self.press(entrant, &card, "Join");
        }
        card
    }

    /// Announces and starts a tournament. Returns its card.
    pub fn hold(&self, format: Format, entrants: &[Caller]) -> Message {
        let card = self.announce(plan(format), entrants);
        self.wait(600);
        card
    }

    /// Returns the public cards.
    pub fn cards(&self) -> Vec<Message> {
        let mut cards = self.messages_where(
            |page| matches!(page, Page::Tournament(page) if matches!(page.part, TournamentPart::Announcement | TournamentPart::Card)),
        );
        cards.retain(|card| !card.private);
        cards
    }

    pub fn podiums(&self) -> Vec<Message> {
        self.messages_where(
            |page| matches!(page, Page::Tournament(page) if page.part == TournamentPart::Podium),
        )
    }

    pub fn phase(&self) -> Phase {
        page!(Tournament, self.send(&admin(), Request::OpenTournaments))
            .tournament
            .phase
    }

    pub fn open_boards(&self) -> Vec<Message> {
        self.messages_where(
            |page| matches!(page, Page::Board(board) if !board.named.game.is_over()),
        )
    }

    #[track_caller]
    pub fn board_of(&self, who: &Caller) -> Message {
        self.open_boards()
            .into_iter()
            .rfind(|board| board.game().side_of(who.player).is_some())
            .expect("an open board")
    }

    /// Presses something harmless on this member's board, which shows that they are there.
    #[track_caller]
    pub fn turn_up(&self, who: &Caller) {
        let board = self.board_of(who);
        let has_menu = board.button("Menu").is_some();
        self.press(who, &board, if has_menu { "Menu" } else { "Last turn" });
    }

    /// Plays enough of this member's game that it is not a short one.
    pub fn play_a_while(&self, who: &Caller) {
        let board = self.board_of(who);
        let [purple, navy] = Side::BOTH.map(|side| Chat::seated(&board, side));
        let mut table = Table::seated(board, &purple, &navy);
        while table.board.game().is_short() {
            table.sow_several(self, 1);
        }
    }

    /// Presses a button of the card that asks first, and answers yes.
    #[track_caller]
    pub fn confirm(&self, who: &Caller, card: &Message, label: &str) -> TournamentNotice {
        let question = self.press(who, card, label);
        self.notice_of(who, &question, &format!("Yes, {}", label.to_lowercase()))
    }

    /// Returns the posts that have told entrants this.
    pub fn news(&self, news: EntrantNews) -> Vec<Message> {
        let mut posts = self.messages_where(|page| matches!(page, Page::Tournament(_)));
        posts.retain(|post| matches!(page!(Tournament, post).part, TournamentPart::News(told, _) if told == news));
        posts
    }

    /// Resigns this member's tournament game, to a rival who has turned up. Returns the finished board.
    #[track_caller]
    pub fn lose(&self, who: &Caller) -> Message {
        let board = self.board_of(who);
        self.turn_up(&Chat::seated(
            &board,
            !board.game().side_of(who.player).unwrap(),
        ));
        let end = self.resign(who, &self.board_of(who));
        self.settle();
        end
    }

    /// Returns the member on one side of a board.
    pub fn seated(board: &Message, side: Side) -> Caller {
        member(board.board().named.names[side].as_ref().unwrap())
    }

    #[track_caller]
    pub fn notice_of(&self, who: &Caller, message: &Message, label: &str) -> TournamentNotice {
        let notice = page!(TournamentNotice, self.press(who, message, label)).notice;
        self.settle();
        notice
    }
}
