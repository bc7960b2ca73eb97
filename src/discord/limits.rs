//! How much one member may ask, so that nobody can crowd the others out.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

use super::rate_limiter::{Rate, RateLimiter};
use crate::app::{Action, Admin, BoardPress, Request, SystemRefusal};
use crate::game::PlayerId;

/// Costly requests that one member may have in hand at once.
const COSTLY_AT_ONCE: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    Ordinary,
    /// Its work grows with the size of a server or of a player's history, or it is a short animation.
    Search,
    /// It makes a file many times the size of a board.
    LargeFile,
}

impl Cost {
    pub fn of(request: &Request) -> Cost {
        if matches!(
            request,
            Request::Export
                | Request::Press(Action::Replay(_) | Action::Board(_, BoardPress::Replay))
        ) {
            Cost::LargeFile
        } else if matches!(
            request,
            Request::Leaderboard(_)
                | Request::History(_)
                | Request::Admin(Admin::Activity)
                | Request::Press(
                    Action::Leaderboard(_)
                        | Action::MoreLeaders(_)
                        | Action::Leaders(..)
                        | Action::History(..)
                        | Action::Board(_, BoardPress::LastTurn)
                )
        ) {
            Cost::Search
        } else {
            Cost::Ordinary
        }
    }

    fn in_presses(self) -> u32 {
        match self {
            Cost::Ordinary => 1,
            Cost::Search => 4,
            Cost::LargeFile => 12,
        }
    }
}

pub struct MemberLimits {
    rate: Option<Rate>,
    members: Mutex<HashMap<PlayerId, Member>>,
}

struct Member {
    limiter: RateLimiter,
    /// Each costly request in hand holds a clone, so the reference count is their number plus one.
    costly: Arc<()>,
}

/// Keep it for as long as the request is in hand.
#[derive(Debug)]
pub struct Admitted {
    _costly: Option<Arc<()>>,
}

impl MemberLimits {
    /// With 0 a minute, only the costly requests in hand are limited.
    pub fn new(per_minute: u32) -> MemberLimits {
        let every = Duration::from_secs(60).checked_div(per_minute);
        MemberLimits {
            rate: every.map(|every| Rate {
                every,
                burst: per_minute,
            }),
            members: Mutex::default(),
        }
    }

    pub fn admit(
        &self,
        player: PlayerId,
        cost: Cost,
        now: Instant,
    ) -> Result<Admitted, SystemRefusal> {
        let mut members = self.members.lock();
        // Forgetting the rested just before the map would grow keeps it the size of the last minute's crowd.
        if members.len() == members.capacity() {
            members.retain(|_, member| !member.limiter.is_full(now) || member.costly_in_hand() > 0);
        }
        let member = members.entry(player).or_insert_with(|| Member {
            limiter: RateLimiter::new(now),
            costly: Arc::default(),
        });
        let is_costly = cost != Cost::Ordinary;
        if is_costly && member.costly_in_hand() >= COSTLY_AT_ONCE {
            return Err(SystemRefusal::OneAtATime);
        }
        if let Some(rate) = self.rate {
            let wait = member.limiter.wait(rate, now);
            if !wait.is_zero() {
                return Err(SystemRefusal::Flooding {
                    seconds: wait.as_secs() + 1,
                });
            }
            member.limiter.spend(cost.in_presses(), rate, now);
        }
        Ok(Admitted {
            _costly: is_costly.then(|| member.costly.clone()),
        })
    }
}

impl Member {
    fn costly_in_hand(&self) -> usize {
        Arc::strong_count(&self.costly) - 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ANN: PlayerId = PlayerId(1);

    fn admitted_of_200(limits: &MemberLimits, cost: Cost, now: Instant) -> usize {
        (0..200)
            .filter(|_| limits.admit(ANN, cost, now).is_ok())
            .count()
    }

    #[test]
    fn a_flood_is_stopped_for_that_member_alone() {
        let limits = MemberLimits::new(120);
        let now = Instant::now();
        assert_eq!(admitted_of_200(&limits, Cost::Ordinary, now), 120);
        assert_eq!(
            limits.admit(ANN, Cost::Ordinary, now).unwrap_err(),
            SystemRefusal::Flooding { seconds: 1 }
        );
        assert!(limits.admit(PlayerId(2), Cost::Ordinary, now).is_ok());
    }

    #[test]
    fn costly_requests_use_the_allowance_up_sooner() {
        let now = Instant::now();
        assert_eq!(
            admitted_of_200(&MemberLimits::new(120), Cost::Search, now),
            30
        );
        assert_eq!(
            admitted_of_200(&MemberLimits::new(120), Cost::LargeFile, now),
            10
        );
    }

    #[test]
    fn a_third_costly_request_waits_for_the_first_but_a_move_does_not() {
        let limits = MemberLimits::new(0);
        let admit = |cost| limits.admit(ANN, cost, Instant::now());
        let first = admit(Cost::Search).unwrap();
        let _second = admit(Cost::LargeFile).unwrap();
        assert_eq!(admit(Cost::Search).unwrap_err(), SystemRefusal::OneAtATime);
        assert!(admit(Cost::Ordinary).is_ok());
        drop(first);
        assert!(admit(Cost::Search).is_ok());
    }

    #[test]
    fn rested_members_are_forgotten() {
        let limits = MemberLimits::new(120);
        let start = Instant::now();
        for second in 1..10_000 {
            limits
                .admit(
                    PlayerId(second),
                    Cost::Ordinary,
                    start + Duration::from_secs(second),
                )
                .unwrap();
        }
        assert!(limits.members.lock().len() < 20);
    }
}
