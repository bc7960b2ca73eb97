//! The types that front ends exchange with the application: requests, pages and refusals. They are
//! data only, and use nothing else in `app`.

#[macro_use]
mod id;

mod admin;
mod caller;
mod page;
mod press;
mod refusal;
mod reply;
mod request;
mod secret;
mod send;

pub use self::admin::*;
pub use self::caller::*;
pub use self::page::*;
pub use self::press::*;
pub use self::refusal::*;
pub use self::reply::*;
pub use self::request::*;
pub use self::secret::*;
pub use self::send::*;
