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
    /// A short number by which a player can tell two of their games apart. Ids follow the clock and end in
    /// zeros, so it is the remainder by a prime and not the last digits.
    pub fn tag(self) -> u64 {
        self.0 % 99_991
    }
}
