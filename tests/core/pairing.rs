//! Whole tournaments of every size from 2 to 128, with seeded results.

use chrono::TimeDelta;
use std::collections::{HashMap, HashSet};

use mancala_bot::rules::{BySide, Outcome, Side};
use mancala_bot::unstable::game::tournament::{
    CancelReason, CheckIn, Entrant, Format, NewPairing, Pairing, PairingResult, Phase, Roster,
    Status, Tournament, TournamentKind, arena,
};
use mancala_bot::unstable::game::{GameId, Pace, PlayerId, ServerId, Timestamp, TournamentId};
use mancala_engine::rng::SeededRng;

const NOW: Timestamp = Timestamp(0);

struct Event {
    tournament: Tournament,
    roster: Roster,
    rng: SeededRng,
}

impl Event {
    fn new(format: Format, size: usize) -> Event {
        let tournament = Tournament {
            id: TournamentId(1),
            server: ServerId(1),

            name: None,
            kind: match format {
                Format::Arena => TournamentKind::Arena {
                    length: TimeDelta::hours(1),
                    ends_at: Timestamp(3600),
                },
                Format::Knockout => TournamentKind::Knockout,
            },
            pace: Pace::Blitz,
            made_at: NOW,
            starts_at: NOW,

            phase: Phase::Registration,
            stalled_since: None,
            due_at: Some(NOW),
            note: None,
            weekly: None,
            pings_role: false,
            check_in: CheckIn::None,
            ended_at: None,
            cancelled_by: None,
        };
        let entrants = (0..size)
            .map(|number| Entrant {
                present: true,
                ..Entrant::new(PlayerId(number as u64), NOW)
            })
            .collect();
        Event {
            tournament,
            roster: Roster {
                entrants,
                pairings: Vec::new(),
            },
            rng: SeededRng::new(b"pairing     ", size as u64),
        }
    }

    /// Advances the tournament, and checks that nobody has two games at once.
    fn advance(&mut self) -> Vec<NewPairing> {
        let meetings = self.tournament.advance(&mut self.roster, &[], NOW).pairings;
        for &NewPairing { entrants, node, .. } in &meetings {
            let game = GameId(self.roster.pairings.len() as u64);
            self.roster.pairings.push(Pairing {
                game,
                entrants,
                node,
                decision: None,
            });
        }
        let mut playing = HashSet::new();
        for pairing in self.roster.open_pairings() {
            assert!(
                playing.insert(pairing.entrants.purple) && playing.insert(pairing.entrants.navy)
            );
        }
        meetings
    }

    /// Ends one open game, in any way. Returns its players.
    fn end_a_game(&mut self) -> Option<BySide<usize>> {
        let open: Vec<GameId> = self
            .roster
            .open_pairings()
            .map(|pairing| pairing.game)
            .collect();
        let order = (self.roster.pairings.len() - open.len() + 1) as u32;
        let pairing = &mut self.roster.pairings[self.rng.pick(&open)?.0 as usize];
        let outcome = self.rng.pick(&[
            Outcome::Won(Side::Purple),
            Outcome::Won(Side::Navy),
            Outcome::Tied,
        ]);
        pairing.decision = Some(PairingResult {
            order,
            outcome,
            is_short: false,
            both_lost: false,
        });
        Some(pairing.entrants)
    }
}

#[test]
fn a_knockout_ends_with_one_champion_who_never_lost() {
    for size in 2..=128 {
        let mut event = Event::new(Format::Knockout, size);
        event.advance();
        while event.end_a_game().is_some() {
            event.advance();
        }
        assert_eq!(event.tournament.phase, Phase::Finished);
        let (places, placed): (Vec<u8>, Vec<usize>) = event.roster.podium().into_iter().unzip();
        assert_eq!(places, [1, 2, 3, 3][..size.min(4)]);
        let mut champions_games = event
            .roster
            .pairings
            .iter()
            .filter(|pairing| pairing.has(placed[0]));
        assert!(champions_games.all(|game| game.winner().is_none_or(|winner| winner == placed[0])));
        let matches: HashSet<_> = event
            .roster
            .pairings
            .iter()
            .map(|pairing| pairing.node)
            .collect();
        assert_eq!(matches.len(), size - 1);
    }
}

#[test]
fn a_knockouts_byes_go_to_the_top_seeds() {
    for size in 2..=128_usize {
        let places = size.next_power_of_two();
        let mut meetings = Event::new(Format::Knockout, size).advance();
        meetings.retain(|meeting| meeting.node >= Some(places / 2));
        let playing: HashSet<usize> = meetings
            .iter()
            .flat_map(|meeting| [meeting.entrants.purple, meeting.entrants.navy])
            .collect();
        assert_eq!(playing, (places - size..size).collect());
    }
}

#[test]
fn a_knockout_ends_whoever_withdraws() {
    for size in 2..=128 {
        let mut event = Event::new(Format::Knockout, size);
        event.advance();
        while event.end_a_game().is_some() {
            let leaver = event.rng.below(size);
            event.roster.entrants[leaver].status = Status::Left;
            for meeting in event.advance() {
                assert!(
                    event.roster.is_in(meeting.entrants.purple)
                        && event.roster.is_in(meeting.entrants.navy)
                );
            }
        }
        match event.roster.podium().first() {
            Some(&(_, champion)) => assert!(event.roster.is_in(champion)),
            None => assert_eq!(
                event.tournament.phase,
                Phase::Cancelled(CancelReason::NobodyLeft)
            ),
        }
    }
}

#[test]
fn an_arena_keeps_to_its_limits_on_repeats_and_leaves_no_two_waiting_who_could_meet() {
    check_arena_repeats(2..=32);
}

#[test]
#[ignore = "slow: pairs arenas of up to 128"]
fn a_large_arena_keeps_to_its_limits_on_repeats() {
    check_arena_repeats(33..=128);
}

fn check_arena_repeats(sizes: std::ops::RangeInclusive<usize>) {
    for size in sizes {
        let mut event = Event::new(Format::Arena, size);
        let mut met: HashMap<(usize, usize), u32> = HashMap::new();
        let mut last_rival = vec![None; size];
        for _ in 0..80 {
            let meetings = event.advance();
            let waiting: Vec<usize> = (0..size)
                .filter(|&number| event.roster.entrants[number].ready_since.is_some())
                .collect();
            let times = |one, other| met.get(&(one, other)).copied().unwrap_or(0);
            let is_repeat = |one: usize, other: usize| {
                last_rival[one] == Some(other) || last_rival[other] == Some(one)
            };
            for meeting in &meetings {
                let BySide { purple, navy } = meeting.entrants;
                assert!(times(purple, navy) < 3);
                let had_a_fresh_rival = |one| {
                    waiting
                        .iter()
                        .any(|&other| times(one, other) < 3 && !is_repeat(one, other))
                };
                assert!(
                    !(is_repeat(purple, navy)
                        && (had_a_fresh_rival(purple) || had_a_fresh_rival(navy)))
                );
            }
            for BySide { purple, navy } in meetings.iter().map(|meeting| meeting.entrants) {
                for (one, other) in [(purple, navy), (navy, purple)] {
                    *met.entry((one, other)).or_default() += 1;
                    last_rival[one] = Some(other);
                }
            }
            for (place, &one) in waiting.iter().enumerate() {
                assert!(
                    waiting[..place]
                        .iter()
                        .all(|&other| met.get(&(one, other)) == Some(&3))
                );
            }

            for _ in 0..=event.rng.below(4) {
                if let Some(BySide { purple, navy }) = event.end_a_game() {
                    event.roster.entrants[purple].ready_since = Some(NOW);
                    event.roster.entrants[navy].ready_since = Some(NOW);
                }
            }
        }
    }
}

#[test]
fn when_all_are_ready_again_winners_meet_winners_and_nobody_meets_the_same_rival() {
    for size in (4..=128).step_by(4) {
        let mut event = Event::new(Format::Arena, size);
        let first: Vec<_> = event
            .advance()
            .iter()
            .map(|meeting| meeting.entrants)
            .collect();
        for (order, pairing) in (1..).zip(&mut event.roster.pairings) {
            pairing.decision = Some(PairingResult {
                order,
                outcome: Some(Outcome::Won(Side::Purple)),
                is_short: false,
                both_lost: false,
            });
        }
        for entrant in &mut event.roster.entrants {
            entrant.ready_since = Some(NOW);
        }
        let points: HashMap<_, _> = arena::standings(&event.roster)
            .into_iter()
            .map(|(number, score)| (number, score.points()))
            .collect();
        let second = event.advance();
        assert_eq!(second.len(), size / 2);
        for NewPairing { entrants, .. } in second {
            assert_eq!(points[&entrants.purple], points[&entrants.navy]);
            let BySide { purple, navy } = entrants;
            assert!(
                !first.contains(&entrants)
                    && !first.contains(&BySide {
                        purple: navy,
                        navy: purple
                    })
            );
        }
    }
}
