//! Links and short codes, as people give them.

use super::*;
use crate::room::{Invitation, RoomLink};

#[test]
fn a_short_code_is_read_as_it_was_meant() {
    let code: ShortCode = "k0m1vx".parse().unwrap();
    assert_eq!(code.to_string(), "K0M-1VX");
    let typed = [
        "K0M-1VX",
        " k0m 1vx\r\n",
        "kOm–Iux",
        "Kom_lUX",
        "ｋ０Ｍー１ｖＸ",
        "K0M　－　1VX",
        "КОМ-1VХ",
        "k٠m١vx",
        "k०m\u{200f}۱vx",
    ];
    for text in typed {
        assert_eq!(text.parse().as_ref(), Ok(&code), "{text}");
    }
    for text in ["", "k0m1v", "k0m1vxx", "k0m1v!", "k0m1é", "ああ", &"-".repeat(10_000)] {
        assert!(text.parse::<ShortCode>().is_err(), "{text}");
    }
    for byte in 0..32 {
        let code = ShortCode::new([byte; 6]);
        assert_eq!(code.to_string().parse(), Ok(code));
    }
}

#[test]
fn a_link_is_read_as_it_was_written_or_pasted() {
    let code: Code = "7k2m9x4qhw0c5t8b".parse().unwrap();
    let party = Invitation { server: "rooms.example".parse().unwrap(), code: code.clone() };
    let link = link_to(&party, None);
    assert_eq!(link, "https://rooms.example/#party/7k2m9x4qhw0c5t8b");
    let elsewhere = link_to(&party, Some(&"page.example".parse().unwrap()));
    let read = |key| Some(PartyLink { server: Some(party.server.clone()), key: Ok(key) });
    for text in [&link, &elsewhere, &format!("Come ({link})."), &link.to_uppercase()] {
        assert_eq!(PartyLink::read(text), read(Key::Code(code.clone())), "{text}");
        assert_eq!(RoomLink::read(text), None);
    }
    for text in [
        "rooms.example/#party/K7M-2QX",
        "rooms.example#party/k7m%202qx.",
        "rooms.example/#party/K7M-2QX。",
        "Open rooms.example/#party/K7M-2QX, everybody",
    ] {
        assert_eq!(PartyLink::read(text), read(Key::Short("k7m2qx".parse().unwrap())), "{text}");
    }
    assert!(PartyLink::read(&link[..link.len() - 1]).unwrap().key.is_err());
    assert_eq!(PartyLink::read(&party.link(None)), None);
}
