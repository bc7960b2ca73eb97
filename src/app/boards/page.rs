//! Building a board's page.

use super::duel_summary;
use crate::app::api::{
    AwaitedPosition, BoardAccess, BoardDetails, BoardPage, BoardVersion, Caller, Page, Prompt,
};
use crate::app::context::Transaction;
use crate::app::games::{self, fair_play};
use crate::game::tournament::Format;
use crate::game::tournament::knockout::Bracket;
use crate::game::{ClaimButton, Game, Mode, PingRule, PlayerId, ServerId, Timestamp};
use crate::rules::{BySide, Rules, Side};
use crate::store::{Location, Reader, StoreResult};

/// Builds a board for the outbox to post or to edit.
pub fn for_job(tx: &Transaction, game: Game, prompt: Prompt) -> StoreResult<Page> {
    let location = tx.db.board_location(game.id)?;
    page(
        tx.reader(),
        tx.now,
        game,
        location,
        BoardAccess::Message,
        prompt,
    )
}

/// Builds a board as this caller sees it. On the live board they are its only reader.
pub fn for_caller(
    db: Reader,
    now: Timestamp,
    caller: &Caller,
    game: Game,
    location: Location,
    prompt: Prompt,
) -> StoreResult<Page> {
    let access = caller.access_to(&game, &location);
    let reader = game
        .side_of(caller.player)
        .filter(|_| access != BoardAccess::Message);
    let mut page = page(db, now, game, location, access, prompt)?;
    if let Page::Board(board) = &mut page {
        board.named.set_reader(reader);
        if let Some(server) = location.server.filter(|_| access != BoardAccess::Message) {
            board.ratings = ratings(db, server, &board.named.game)?;
        }
    }
    Ok(page)
}

fn ratings(db: Reader, server: ServerId, game: &Game) -> StoreResult<BySide<Option<i32>>> {
    let mut ratings = BySide::default();
    for side in Side::BOTH {
        if let Some(player) = game.seats[side]
            .member()
            .filter(|_| game.is_between_members())
        {
            let membership = db.membership(server, player)?;
            ratings[side] =
                (membership.rated_games > 0).then(|| membership.rating.rating.round() as i32);
        }
    }
    Ok(ratings)
}

/// Builds a board, with the names and the time zone of `location`.
pub fn page(
    db: Reader,
    now: Timestamp,
    mut game: Game,
    location: Location,
    access: BoardAccess,
    prompt: Prompt,
) -> StoreResult<Page> {
    let awaited = AwaitedPosition::of(&game);
    // Showing the message starts a waiting clock, so this has the deadline that will then hold.
    if access == BoardAccess::Message || !game.position_was_refused() {
        game.start_clock(now);
    }
    if !location.can_be_edited() {
        game.set_claim_button(ClaimButton::Always);
    }
    let (mut text_board, mut sound, mut teaches, mut animate) = (false, true, false, false);
    for id in game.members() {
        let player = db.player(id)?;
        text_board |= player.preferences.text_board;
        sound &= player.preferences.sound;
        teaches |= !player.lessons.is_complete() && !db.has_finished_a_game(id)?;
        // A relay is hard to follow in a still picture. The terminal would print a board for each.
        let by_default = game.setup.rules() == Rules::Avalanche && id != PlayerId::LOCAL;
        animate |= player.preferences.animate.unwrap_or(by_default) && !game.is_between_members();
    }
    // A one-player game is Purple's, and a private one has no other reader.
    let reader = (location.private && !game.is_between_members()).then_some(Side::Purple);
    let mut board = BoardPage {
        version: BoardVersion {
            game: game.id,
            copy: location.copy,
            revision: game.revision,
        },
        prompt,
        text_board,
        sound,
        teaches,
        animate,
        details: details(db, now, &game, location)?,
        ping_refused: game.policy().pings != PingRule::Never && db.ping_was_refused(game.id)?,
        paused: fair_play::is_paused(db, &game)?,
        access,
        ratings: BySide::default(),
        awaited,
        named: games::with_names(db, game, location.server)?,
    };
    board.named.set_reader(reader);
    Ok(Page::Board(Box::new(board)))
}

fn details(
    db: Reader,
    now: Timestamp,
    game: &Game,
    location: Location,
) -> StoreResult<BoardDetails> {
    let player = game.seats.purple.member();
    Ok(match (&game.mode, player) {
        (Mode::Ladder(level), Some(player)) => {
            BoardDetails::Ladder(db.level_record(player, game.setup, *level)?)
        }
        (Mode::Duel { date, .. } | Mode::Practice(date), _) if game.is_over() => {
            BoardDetails::FinishedDuel(duel_summary::summary(db, now, game, *date, location)?)
        }
        (Mode::Duel { date, .. } | Mode::Practice(date), _) if game.record.sowings().is_empty() => {
            BoardDetails::NewDuel {
                best_possible: duel_summary::best_possible(db, *date)?,
            }
        }
        (Mode::Coach(_), Some(player)) => BoardDetails::Coach {
            usual_strength: games::usual_coach_strength(db, player)?,
        },
        (Mode::Tournament(paired), _) => match db.tournament(paired.tournament)? {
            Some(tournament) if game.is_over() && tournament.format() == Format::Knockout => {
                let result = Bracket::of(&db.roster(tournament.id)?).result_of(game.id);
                BoardDetails::Tournament(tournament, result)
            }
            Some(tournament) => BoardDetails::Tournament(tournament, None),
            None => BoardDetails::None,
        },
        (Mode::Ladder(_) | Mode::Coach(_), None)
        | (Mode::Duel { .. } | Mode::Practice(_) | Mode::Local(_) | Mode::Versus(_), _) => {
            BoardDetails::None
        }
    })
}
