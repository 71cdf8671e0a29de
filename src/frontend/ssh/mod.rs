//! A mock interview over SSH. Guests send keys and receive frames; everything is edited and
//! drawn here, by the one session, so there is nothing to reconcile.

mod access;
mod connection;
mod guest;
mod guest_list;
mod host;
mod invitation;
mod relay;
mod server;

pub use access::Access;
pub use guest_list::{Addresses, GuestList, invite_watcher, listen};
pub use host::Host;
pub use invitation::Outside;
pub use relay::RelayTarget;
