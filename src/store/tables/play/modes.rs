//! What each kind of game keeps in a table of its own.

use rusqlite::{OptionalExtension, Row, named_params, params};

use crate::engine::advice::{Hint, Warning};
use crate::game::{
    Clock, Coaching, GameId, HintState, MatchScore, Mode, Rematch, TournamentGame, Versus,
};
use crate::rules::{BySide, Pit};
use crate::store::db::columns::{Stored, damaged, stored, stored_option};
use crate::store::tables::learning::comparison;
use crate::store::{Reader, StoreResult, Writer};

const VERSUS: &str = "
    SELECT purple_wins, navy_wins, ties, pace, waiting_since, position_shown, undo_request, pinged, casual,
           rematch_pinged, position_refused, claim_button,
           rematch_asker, coalesce(rematch_asked_at, ended_at) AS rematch_asked_at, rematch,
           purple_points, navy_points, purple_rating, navy_rating,
           coalesce(turn_began_at, waiting_since) AS turn_began_at, kept_waiting,
           tournament, delivered, purple_pressed, navy_pressed, awaits_claim
    FROM versus_games JOIN games ON id = game LEFT JOIN tournament_games USING (game) WHERE game = ?";

/// Returns the word that a mode is stored as. These words are part of the format.
pub fn kind(mode: &Mode) -> &'static str {
    match mode {
        Mode::Ladder(_) => "ladder",
        Mode::Duel { .. } => "duel",
        Mode::Practice(_) => "practice",
        Mode::Local(_) => "local",
        Mode::Versus(_) => "versus",
        Mode::Coach(_) => "coach",
        Mode::Tournament(_) => "tournament",
    }
}

pub fn read(db: Reader, game: GameId, kind: &str) -> rusqlite::Result<Mode> {
    let details = |sql: &str, read: fn(&Row) -> rusqlite::Result<Mode>| {
        let found =
            db.0.prepare_cached(sql)?
                .query_row([game], read)
                .optional()?;
        found.ok_or_else(|| damaged(format!("the details of a {kind} game are missing")))
    };
    match kind {
        "ladder" => details("SELECT level FROM ladder_games WHERE game = ?", |row| {
            Ok(Mode::Ladder(stored(row, "level")?))
        }),
        "duel" => details(
            "SELECT date, deadline FROM duel_games WHERE game = ?",
            |row| {
                Ok(Mode::Duel {
                    date: row.get("date")?,
                    deadline: row.get("deadline")?,
                })
            },
        ),
        "practice" => details("SELECT date FROM duel_games WHERE game = ?", |row| {
            Ok(Mode::Practice(row.get("date")?))
        }),
        "local" => details(
            "SELECT purple_wins, navy_wins, ties FROM local_games WHERE game = ?",
            |row| read_score(row).map(Mode::Local),
        ),
        "versus" => details(VERSUS, |row| read_versus(row).map(Mode::Versus)),
        "tournament" => details(VERSUS, |row| {
            read_tournament_game(row).map(Mode::Tournament)
        }),
        "coach" => details(
            "SELECT strength, follows, turned, hinted, hint, hint_proved, hint_comparison, unjudged,
                    warned_place, warning_line, warning_before, warning_after, warning_comparison,
                    praised_place, praises
             FROM coach_games WHERE game = ?",
            |row| read_coaching(row).map(Mode::Coach),
        ),
        unknown => Err(damaged(format!("{unknown:?} is not a kind of game"))),
    }
}

fn read_score(row: &Row) -> rusqlite::Result<MatchScore> {
    let wins = BySide {
        purple: row.get("purple_wins")?,
        navy: row.get("navy_wins")?,
    };
    Ok(MatchScore {
        wins,
        ties: row.get("ties")?,
    })
}

fn read_versus(row: &Row) -> rusqlite::Result<Versus> {
    let rematch = match (row.get("rematch")?, stored_option(row, "rematch_asker")?) {
        (Some(game), _) => Rematch::Began(game),
        (None, Some(side)) => Rematch::Offered {
            side,
            at: row.get("rematch_asked_at")?,
        },
        (None, None) => Rematch::Unasked,
    };
    let both = |purple, navy| -> rusqlite::Result<_> {
        Ok(Option::zip(row.get(purple)?, row.get(navy)?)
            .map(|(purple, navy)| BySide { purple, navy }))
    };
    let since = row.get("waiting_since")?;
    let clock = match (row.get("delivered")?, row.get("position_shown")?) {
        (Some(false), _) => Clock::Unposted,
        (_, false) if row.get("position_refused")? => Clock::Refused { since },
        (_, false) => Clock::Waiting { since },
        (_, true) => Clock::Running { since },
    };
    Ok(Versus {
        pace: row.get("pace")?,
        score: read_score(row)?,
        clock,
        turn_began_at: row.get("turn_began_at")?,
        kept_waiting: row.get("kept_waiting")?,
        undo: row.get("undo_request")?,
        turn_pinged: row.get("pinged")?,
        claim_button: row.get("claim_button")?,
        rematch,
        rematch_pinged: row.get("rematch_pinged")?,
        rating_change: both("purple_points", "navy_points")?,
        new_ratings: both("purple_rating", "navy_rating")?,
        casual: row.get("casual")?,
    })
}

fn read_tournament_game(row: &Row) -> rusqlite::Result<TournamentGame> {
    Ok(TournamentGame {
        tournament: row.get("tournament")?,

        pressed: BySide {
            purple: row.get("purple_pressed")?,
            navy: row.get("navy_pressed")?,
        },
        awaits_claim: row.get("awaits_claim")?,
        versus: read_versus(row)?,
    })
}

fn read_coaching(row: &Row) -> rusqlite::Result<Coaching> {
    let hint = match row.get::<_, Option<String>>("hint")?.as_deref() {
        None => HintState::Unasked,
        Some("") => HintState::Wanted,
        Some(letters) => HintState::Given(Hint {
            line: Pit::from_letters(letters),
            proved: row.get("hint_proved")?,
            comparison: comparison::from_json(row.get("hint_comparison")?),
        }),
    };
    let mut warning = None;
    if let Some(index) = row.get::<_, Option<u16>>("warned_place")? {
        let line = Pit::from_letters(row.get_ref("warning_line")?.as_str()?);
        warning = Some((
            index.into(),
            Warning {
                best: *line
                    .first()
                    .ok_or_else(|| damaged("a warning names no pit"))?,
                comparison: comparison::from_json(row.get("warning_comparison")?),
                before: row.get("warning_before")?,
                after: row.get("warning_after")?,
            },
        ));
    }
    Ok(Coaching {
        strength: stored(row, "strength")?,
        follows: row.get("follows")?,
        turned: row.get("turned")?,
        hinted: row.get("hinted")?,
        hint,
        unjudged: serde_json::from_str(row.get_ref("unjudged")?.as_str()?)
            .map_err(|error| damaged(error.to_string()))?,
        warning,
        praised: row.get::<_, Option<u16>>("praised_place")?.map(usize::from),
        praises: row.get("praises")?,
    })
}
pub fn save(db: Writer, game: GameId, mode: &Mode) -> StoreResult {
    let duel =
        "INSERT INTO duel_games (game, date, deadline) VALUES (?, ?, ?) ON CONFLICT DO NOTHING";
    match mode {
        Mode::Ladder(level) => {
            db.run("INSERT INTO ladder_games (game, level) VALUES (?, ?) ON CONFLICT DO NOTHING", params![game, Stored(*level)])
        }
        Mode::Duel { date, deadline } => db.run(duel, params![game, date, deadline]),
        Mode::Practice(date) => db.run(duel, params![game, date, None::<i64>]),
        Mode::Local(score) => db.run(
            "INSERT INTO local_games (game, purple_wins, navy_wins, ties) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
            params![game, score.wins.purple, score.wins.navy, score.ties],
        ),
        Mode::Versus(versus) => save_versus(db, game, versus),
        Mode::Coach(coaching) => save_coaching(db, game, coaching),
        Mode::Tournament(tournament_game) => save_tournament_game(db, game, tournament_game),
    }
}

fn save_tournament_game(db: Writer, game: GameId, paired: &TournamentGame) -> StoreResult {
    let sql = "INSERT OR REPLACE INTO tournament_games
                   (game, tournament, delivered, purple_pressed, navy_pressed, awaits_claim)
               VALUES (?, ?, ?, ?, ?, ?)";
    let BySide { purple, navy } = paired.pressed;
    db.run(
        sql,
        params![
            game,
            paired.tournament,
            paired.versus.clock != Clock::Unposted,
            purple,
            navy,
            paired.awaits_claim
        ],
    )?;
    save_versus(db, game, &paired.versus)
}

fn save_versus(db: Writer, game: GameId, versus: &Versus) -> StoreResult {
    let (asker, asked_at, rematch) = match versus.rematch {
        Rematch::Unasked => (None, None, None),
        Rematch::Offered { side, at } => (Some(Stored(side)), Some(at), None),
        Rematch::Began(next) => (None, None, Some(next)),
    };
    db.run(
        "INSERT INTO versus_games (game, purple_wins, navy_wins, ties, pace, waiting_since, undo_request, pinged,
                                   ping_refused, rematch_asker, rematch_asked_at, rematch, purple_points, navy_points,
                                   purple_rating, navy_rating, casual, position_shown, turn_began_at, kept_waiting,
                                   rematch_pinged, position_refused, claim_button)
         VALUES (:game, :purple_wins, :navy_wins, :ties, :pace, :waiting_since, :undo_request, :pinged,
                 false, :asker, :asked_at, :rematch, :purple_points, :navy_points,
                 :purple_rating, :navy_rating, :casual, :position_shown, :turn_began_at, :kept_waiting,
                 :rematch_pinged, :position_refused, :claim_button)
         ON CONFLICT DO UPDATE SET waiting_since = :waiting_since, position_shown = :position_shown,
             undo_request = :undo_request, pinged = :pinged,  rematch_asker = :asker, rematch_asked_at = :asked_at,
             rematch = :rematch, purple_points = :purple_points, navy_points = :navy_points,
             purple_rating = :purple_rating, navy_rating = :navy_rating,
             turn_began_at = :turn_began_at, kept_waiting = :kept_waiting, rematch_pinged = :rematch_pinged,
             position_refused = :position_refused, claim_button = :claim_button",
        named_params! {
            ":game": game,
            ":purple_wins": versus.score.wins.purple,
            ":navy_wins": versus.score.wins.navy,
            ":ties": versus.score.ties,
            ":pace": versus.pace,
            ":waiting_since": versus.waiting_since(),
            ":position_shown": matches!(versus.clock, Clock::Running { .. }),
            ":position_refused": matches!(versus.clock, Clock::Refused { .. }),
            ":turn_began_at": versus.turn_began_at,
            ":kept_waiting": versus.kept_waiting,
            ":undo_request": versus.undo,
            ":pinged": versus.turn_pinged,
            ":claim_button": versus.claim_button,
            ":rematch_pinged": versus.rematch_pinged,
            ":asker": asker,
            ":asked_at": asked_at,
            ":rematch": rematch,
            ":casual": versus.casual,
            ":purple_rating": versus.new_ratings.map(|ratings| ratings.purple),
            ":navy_rating": versus.new_ratings.map(|ratings| ratings.navy),
            ":purple_points": versus.rating_change.map(|points| points.purple),
            ":navy_points": versus.rating_change.map(|points| points.navy),
        },
    )
}

fn save_coaching(db: Writer, game: GameId, coaching: &Coaching) -> StoreResult {
    let (letters, hint) = match &coaching.hint {
        HintState::Unasked => (None, None),
        HintState::Wanted => (Some(String::new()), None),
        HintState::Given(hint) => (Some(Pit::letters(&hint.line)), Some(hint)),
    };
    let (index, warning) = coaching
        .warning
        .as_ref()
        .map(|(index, warning)| (*index as u16, warning))
        .unzip();
    db.run(
        "INSERT OR REPLACE INTO coach_games (
             game, strength, follows, turned, hinted, hint, hint_proved, hint_comparison, unjudged,
             warned_place, warning_line, warning_before, warning_after, warning_comparison,
             praised_place, praises)
         VALUES (:game, :strength, :follows, :turned, :hinted, :hint, :hint_proved, :hint_comparison, :unjudged,
                 :place, :best, :before, :after, :warning_comparison, :praised, :praises)",
        named_params! {
            ":game": game,
            ":strength": Stored(coaching.strength),
            ":follows": coaching.follows,
            ":turned": coaching.turned,
            ":hinted": coaching.hinted,
            ":hint": letters,
            ":hint_proved": hint.map(|hint| hint.proved),
            ":hint_comparison": hint.map(|hint| comparison::to_json(hint.comparison.as_ref())),
            ":unjudged": serde_json::json!(coaching.unjudged).to_string(),
            ":place": index,
            ":best": warning.map(|warning| warning.best.to_string()),
            ":before": warning.map(|warning| warning.before),
            ":after": warning.map(|warning| warning.after),
            ":warning_comparison": warning.map(|warning| comparison::to_json(warning.comparison.as_ref())),
            ":praised": coaching.praised.map(|index| index as u16),
            ":praises": coaching.praises,
        },
    )
}
