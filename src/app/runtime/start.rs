//! Which feature starts each kind of game.

use crate::app::api::{Caller, Start};
use crate::app::context::{FlowResult, Transaction};
use crate::app::duel;
use crate::app::games::StartRequest;
use crate::app::learning::coach;
use crate::app::play::{challenge, ladder, local, versus};
use crate::game::GameId;

pub fn start(
    tx: &Transaction,
    caller: &Caller,
    start: Start,
    resigning: Option<GameId>,
) -> FlowResult {
    let request = StartRequest {
        caller,
        start,
        resigning,
    };
    match start {
        Start::Ladder {
            level,
            setup,
            visibility,
        } => ladder::start(tx, request, level, setup, visibility),
        Start::Local { setup, after } => local::start(tx, request, setup, after),
        Start::Duel => duel::open(tx, request),
        Start::Challenge {
            opponent,
            pace,
            setup,
        } => challenge::make(tx, request, opponent, pace, setup),
        Start::Coach {
            strength,
            first,
            setup,
        } => coach::start(tx, request, strength, first, setup),
        Start::TryAgain(id, step) => coach::try_again(tx, request, id, step),
        Start::PlayOn(position) => coach::play_on(tx, request, position),
        Start::Accept(id) => challenge::accept(tx, request, id),
        Start::Rematch(id) => versus::rematch(tx, request, id),
    }
}
