//! Seeded tournaments, whose entrants are absent or late, leave, erase their data or are banned, while
//! the bot restarts. `TOURNAMENTS=500` makes the slow run longer.

use std::collections::HashSet;

use mancala_bot::rules::Pit;
use mancala_bot::unstable::app::{Admin, Caller, Page, TournamentPart, TournamentPlan};
use mancala_bot::unstable::game::PlayerId;
use mancala_bot::unstable::game::tournament::{Format, Phase};
use mancala_bot::unstable::store::EntrantNews;
use mancala_engine::rng::SeededRng;

use crate::chat::{Chat, Member, Message, entrants, plan};
use crate::page;

const STEP_SECONDS: i64 = 25;
/// Four hours of steps, which is longer than any of these tournaments can last.
const MAX_STEPS: usize = 576;

struct Run {
    chat: Chat,
    rng: SeededRng,
    card: Message,
    /// Each entrant, with their chances in ten of looking at the channel in a step.
    entrants: Vec<(Caller, usize)>,
    /// Who has pressed something on a board.
    pressed: HashSet<PlayerId>,
}

impl Run {
    fn new(seed: u64) -> Run {
        let (chat, mut rng) = (Chat::new(), SeededRng::new(b"tournaments ", seed));
        let plan = if seed.is_multiple_of(2) {
            plan(Format::Knockout)
        } else {
            TournamentPlan {
                length: Some(15),
                ..plan(Format::Arena)
            }
        };
        let all = &entrants::<12>()[..3 + rng.below(8)];
        let card = chat.announce(
            TournamentPlan {
                starts: rng.pick(&[1, 31]),
                ..plan
            },
            all,
        );
        let entrants = all
            .iter()
            .map(|who| (who.clone(), rng.pick(&[0, 1, 5, 9]).unwrap()))
            .collect();
        Run {
            chat,
            rng,
            card,
            entrants,
            pressed: HashSet::new(),
        }
    }

    fn step(&mut self) {
        for (who, chances) in self.entrants.clone() {
            if self.rng.below(10) < chances {
                self.act(&who);
            }
        }
        let (who, _) = &self.entrants[self.rng.below(self.entrants.len())];
        match self.rng.below(150) {
            0 => drop(self.chat.erase(who)),
            1 => drop(self.chat.ban(who, true)),
            2 => drop(self.chat.administer(Admin::Remove(who.person()))),
            3..6 => {
                let answer = self.chat.press(who, &self.card, "Leave");
                if answer.button("Yes, leave").is_some() {
                    self.chat.press(who, &answer, "Yes, leave");
                }
            }
            // The jobs that this tick queues are still owed after the restart.
            6..10 => {
                self.chat.app.tick().unwrap();
                self.chat.pass(self.rng.below(400) as i64);
                self.chat.restart();
            }
            _ => {}
        }
        self.chat.wait(STEP_SECONDS);
    }

    fn act(&mut self, who: &Caller) {
        let mut boards = self.chat.open_boards().into_iter();
        let Some(board) = boards.rfind(|board| board.game().side_of(who.player).is_some()) else {
            self.chat.press(who, &self.card, "Join");
            return;
        };
        let legal: Vec<String> = Pit::ALL
            .iter()
            .map(Pit::to_string)
            .filter(|pit| board.button(pit).is_some())
            .collect();
        self.pressed.insert(who.player);
        let label = if legal.is_empty() {
            "Claim win"
        } else {
            &legal[self.rng.below(legal.len())]
        };
        self.chat.press(who, &board, label);
    }

    fn check_that_nothing_is_doubled(&self) {
        let mut seen = HashSet::new();
        let mut once = |what: String| assert!(seen.insert(what.clone()), "posted twice: {what}");
        for page in self.chat.attempted_posts.borrow().iter() {
            match page {
                Page::Board(board) => once(format!("the board of {}", board.named.game.id)),
                Page::Ping(ping) => once(format!(
                    "a ping in {} at {}",
                    ping.named.game.id, ping.named.game.revision
                )),
                Page::Final(_) => once("the final".into()),
                Page::Tournament(page) => match &page.part {
                    TournamentPart::News(
                        news @ (EntrantNews::CheckIn | EntrantNews::Cancelled),
                        players,
                    ) => {
                        players
                            .iter()
                            .for_each(|player| once(format!("{news:?} for {player}")));
                    }
                    // These two may follow each time that a player becomes ready.
                    TournamentPart::News(..) => {}
                    part => once(format!("{part:?}")),
                },
                other => panic!("an unexpected post: {other:?}"),
            }
        }
    }
}

#[test]
fn each_ends_with_no_absent_champion_and_nothing_doubled() {
    run_and_check(4);
}

#[test]
#[ignore = "slow: many more seeds of the same"]
fn each_of_many_ends_with_no_absent_champion_and_nothing_doubled() {
    run_and_check(std::env::var("TOURNAMENTS").map_or(24, |count| count.parse().unwrap()));
}

fn run_and_check(runs: u64) {
    let mut champions = 0;
    for seed in 0..runs {
        let mut run = Run::new(seed);
        let mut steps = 0;
        while matches!(run.chat.phase(), Phase::Registration | Phase::Running) {
            steps += 1;
            assert!(steps < MAX_STEPS, "tournament {seed} does not end");
            run.step();
        }
        run.chat.wait(60);
        run.check_that_nothing_is_doubled();
        let result = page!(Tournament, run.chat.current(&run.card));
        assert!(
            result.tournament.is_over(),
            "the card of tournament {seed} is out of date"
        );
        if let Some(champion) = result.roster.champion() {
            assert!(
                run.pressed.contains(&champion),
                "tournament {seed} has an absent champion"
            );
            champions += 1;
        }
    }
    println!("{champions} of {runs} had a champion");
    assert!(champions >= runs / 2);
}
