/// Defines id types that cannot be mixed up with one another.
macro_rules! id_types {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        pub struct $name(pub u64);

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

pub(crate) use id_types;

id_types!(PlayerId, ServerId, GameId, ChallengeId, TournamentId);

impl GameId {
    /// Returns a short number that tells two of a player's games apart. Ids follow the clock and
    /// end in zeros, so this is the remainder by a prime.
    pub fn tag(self) -> u64 {
        self.0 % 99_991
    }
}

impl PlayerId {
    /// The player in the terminal and in `mancala web`. The id is far below any of Discord's, so all
    /// three can share a database.
    pub const LOCAL: PlayerId = PlayerId(1);
}
