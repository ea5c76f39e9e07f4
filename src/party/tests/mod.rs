mod arena;
mod client;
mod codes;
mod leading;
mod rules;

use super::*;
use crate::room::Code;
use crate::rules::Variant;

const HOST: Role = Role { is_host: true, guest: None };

fn lobby(guests: usize) -> Party {
    let mut party = Party::new(Settings::new(Variant::Classic), ShortCode::new([0; 6]));
    for random in 0..guests {
        party.admit((random * 37) as u8, 0).unwrap();
    }
    party
}

fn started(guests: usize) -> Party {
    let mut party = lobby(guests);
    party.apply(HOST, Order::Start { number: 1 }, 0, 0).unwrap();
    party
}

fn new_room(rng: &mut fastrand::Rng) -> Code {
    Code::new(std::array::from_fn(|_| rng.u8(..)))
}
