//! How much the service takes on, in all and from each member, so that nobody can crowd others out.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, timeout};

use super::rate_limiter::{Rate, RateLimiter};
use super::{Service, ServiceError};
use crate::app::{Caller, Cost, Request, SystemRefusal};
use crate::game::PlayerId;
use crate::timing;

/// The most requests in flight. Past this the service says that it is busy.
const CAPACITY: usize = 600;
/// The most exports and replays in memory at once.
const MAX_LARGE_FILES: usize = 2;
/// The most that may wait for those. More could not be sent in time, so they are refused at once.
const LARGE_FILE_QUEUE: usize = 40;
/// The most costly requests that one member may have in flight.
const COSTLY_AT_ONCE: usize = 2;

pub struct Limits {
    members: MemberLimits,
    capacity: Arc<Semaphore>,
    large_files: Arc<Semaphore>,
    large_file_queue: Arc<Semaphore>,
}

/// A request's share of the limits. Keep it until the request has been answered.
pub struct Admission {
    cost: Cost,
    _member: MemberPermit,
    _capacity: OwnedSemaphorePermit,
    _large_file_queue: Option<OwnedSemaphorePermit>,
    large_file: Option<OwnedSemaphorePermit>,
}

impl Limits {
    pub fn new(presses_per_minute: u32) -> Limits {
        Limits {
            members: MemberLimits::new(presses_per_minute),
            capacity: Arc::new(Semaphore::new(CAPACITY)),
            large_files: Arc::new(Semaphore::new(MAX_LARGE_FILES)),
            large_file_queue: Arc::new(Semaphore::new(LARGE_FILE_QUEUE)),
        }
    }

    pub fn in_flight(&self) -> usize {
        CAPACITY - self.capacity.available_permits()
    }
}

impl Service {
    /// Takes a request on, if its member's limits allow.
    ///
    /// That is all that a page needs. It has one request in flight at most, so it takes none of the
    /// capacity that Discord's presses use.
    pub fn admit_member(
        &self,
        caller: &Caller,
        request: &Request,
    ) -> Result<MemberPermit, SystemRefusal> {
        if self.stopping.is_cancelled() {
            return Err(SystemRefusal::Restarting);
        }
        let members = &self.limits.members;
        members.admit(caller.player, request.cost(), Instant::now())
    }

    /// Takes a request on, if its member's limits and the service's capacity allow.
    pub fn admit(&self, caller: &Caller, request: &Request) -> Result<Admission, SystemRefusal> {
        let member = self.admit_member(caller, request)?;
        let cost = request.cost();
        let queue = (cost == Cost::LargeFile)
            .then(|| self.limits.large_file_queue.clone().try_acquire_owned());
        let queue = queue.transpose().map_err(|_| SystemRefusal::Busy)?;
        let Ok(capacity) = self.limits.capacity.clone().try_acquire_owned() else {
            self.app.health().record_overload();
            return Err(SystemRefusal::Busy);
        };
        Ok(Admission {
            cost,
            _member: member,
            _capacity: capacity,
            _large_file_queue: queue,
            large_file: None,
        })
    }

    /// Waits until there is memory for the request's large file, if it makes one.
    pub(super) async fn wait_for_large_file(
        &self,
        admission: &mut Admission,
    ) -> Result<(), ServiceError> {
        if admission.cost == Cost::LargeFile {
            let permit = timeout(
                timing::MAX_LARGE_FILE_WAIT.get(),
                self.limits.large_files.clone().acquire_owned(),
            );
            admission.large_file = permit.await.map_err(|_| ServiceError::Busy)?.ok();
        }
        Ok(())
    }
}

pub struct MemberLimits {
    rate: Option<Rate>,
    members: Mutex<HashMap<PlayerId, MemberState>>,
}

struct MemberState {
    limiter: Option<RateLimiter>,
    /// Has a permit for each costly request that the member may have in flight.
    costly: Arc<Semaphore>,
}

/// A request's share of its member's limits. Keep it until the request has been answered.
#[derive(Debug)]
pub struct MemberPermit {
    _costly: Option<OwnedSemaphorePermit>,
}

impl MemberLimits {
    /// Makes the limits. With 0 a minute, only the costly requests in flight are limited.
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
    ) -> Result<MemberPermit, SystemRefusal> {
        let mut members = self.members.lock();
        // Evict idle members before the map reallocates.
        if members.len() == members.capacity() {
            members.retain(|_, member| {
                member.limiter.is_some_and(|limiter| !limiter.is_full(now))
                    || member.costly.available_permits() < COSTLY_AT_ONCE
            });
        }
        let member = members.entry(player).or_insert_with(|| MemberState {
            limiter: self.rate.map(|rate| RateLimiter::new(rate, now)),
            costly: Arc::new(Semaphore::new(COSTLY_AT_ONCE)),
        });
        let mut costly = None;
        if cost != Cost::Ordinary {
            let permit = member.costly.clone().try_acquire_owned();
            costly = Some(permit.map_err(|_| SystemRefusal::OneAtATime)?);
        }
        if let Some(limiter) = &mut member.limiter {
            let wait = limiter.wait(now);
            if !wait.is_zero() {
                return Err(SystemRefusal::Flooding {
                    seconds: wait.as_secs() + 1,
                });
            }
            limiter.spend(cost as u32, now);
        }
        Ok(MemberPermit { _costly: costly })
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
    fn costly_requests_reach_the_flood_limit_sooner() {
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
    fn idle_members_are_evicted() {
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
