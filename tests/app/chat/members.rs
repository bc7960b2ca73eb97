use mancala_bot::unstable::app::{Caller, Person};
use mancala_bot::unstable::game::{PlayerId, ServerId};
use mancala_bot::unstable::store::{ChannelId, Names};

/// The usual server, which is on shard 0 of 2.
const SERVER: ServerId = ServerId(200);
pub const CHANNEL: ChannelId = ChannelId(300);

/// Returns a member. The same name always gives the same id.
pub fn member(name: &str) -> Caller {
    let digest = name.bytes().fold(0, |digest, byte| {
        (digest * 257 + u64::from(byte)) % 1_000_000_007
    });
    Caller {
        player: PlayerId(400_000_000_000_000_000 + digest),
        names: Names {
            account: name.into(),
            nickname: None,
        },
        server: Some(SERVER),
        channel: CHANNEL,
        installed: true,
        ..Caller::default()
    }
}

pub fn admin() -> Caller {
    Caller {
        manages_server: true,
        ..member("Admin")
    }
}

/// The same person, in other places and guises.
pub trait Member {
    /// Moves to another server, which is on shard 1 of 2.
    fn in_other_server(&self) -> Caller;
    fn in_dm(&self) -> Caller;
    fn in_dm_with_a_friend(&self) -> Caller;
    fn as_user_app(&self) -> Caller;
    fn on_a_page(&self) -> Caller;
    fn in_other_channel(&self) -> Caller;
    fn nicknamed(&self, nickname: &str) -> Caller;
    fn speaking(&self, locale: &str) -> Caller;
    fn person(&self) -> Person;
    /// Names another member in a command.
    fn naming(&self, other: &Caller) -> Caller;
}

impl Member for Caller {
    fn in_other_server(&self) -> Caller {
        Caller {
            server: Some(ServerId(1 << 22)),
            channel: ChannelId(400),
            ..self.clone()
        }
    }

    fn in_dm(&self) -> Caller {
        Caller {
            server: None,
            channel: ChannelId(500),
            ..self.clone()
        }
    }

    fn in_dm_with_a_friend(&self) -> Caller {
        Caller {
            server: None,
            channel: ChannelId(600),
            installed: false,
            in_shared_dm: true,
            ..self.clone()
        }
    }

    fn as_user_app(&self) -> Caller {
        Caller {
            installed: false,
            ..self.clone()
        }
    }

    fn on_a_page(&self) -> Caller {
        Caller {
            on_web: true,
            ..self.clone()
        }
    }

    fn in_other_channel(&self) -> Caller {
        Caller {
            channel: ChannelId(CHANNEL.0 + 1),
            ..self.clone()
        }
    }

    fn nicknamed(&self, nickname: &str) -> Caller {
        Caller {
            names: Names {
                nickname: Some(nickname.into()),
                ..self.names.clone()
            },
            ..self.clone()
        }
    }

    fn speaking(&self, locale: &str) -> Caller {
        Caller {
            locale: locale.into(),
            ..self.clone()
        }
    }

    fn naming(&self, other: &Caller) -> Caller {
        Caller {
            named: Some(other.person()),
            ..self.clone()
        }
    }

    fn person(&self) -> Person {
        Person {
            id: self.player,
            names: self.names.clone(),
            is_bot: false,
        }
    }
}
