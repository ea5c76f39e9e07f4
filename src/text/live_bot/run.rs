//! Starts a bot, and takes it to where its link leads.

use std::io;

use super::options::{Options, Target};
use super::party::play_in_party;
use super::seat::Seat;
use super::visit::{ONLY_ULTIMATE, play_in_room};
use crate::room::{Client, Intent};
use crate::text::players::{Player, on_interrupt};

pub fn run(options: &Options) -> io::Result<()> {
    if options.link.to == Target::NewRoom && !options.player.can_play(options.game.variant) {
        return Err(io::Error::other(format!("{ONLY_ULTIMATE}; give --variant ultimate")));
    }
    on_interrupt(|| {})?;
    let player = Player::start(&options.player, options.game.seed, options.timeout)?;
    let seat = &mut Seat::new(options, player);
    let client = match options.link.to.clone() {
        Target::Party(key) => return play_in_party(options, seat, key),
        Target::NewRoom => Client::creating(options.game.variant, None, None),
        Target::Room(code, secret) => {
            // A link to one seat must not lead to the other.
            let intent = if secret.is_some() { Intent::Watch } else { Intent::Guest };
            Client::joining(code, secret, intent, None)
        }
    };
    play_in_room(options, seat, client)
}
