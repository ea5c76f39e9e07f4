//! What a client sends and reports, and what counts as news.

use super::{CODE, order, seated};
use crate::room::*;
use crate::rules::{Mark, Move, PerMark, Variant};

fn receive(client: &mut Client, message: impl Into<ToClient>) -> Reaction {
    client.receive(&serde_json::to_string(&message.into()).unwrap())
}

fn claim(number: u8) -> Claim {
    let mut random = [number % 32; Code::LENGTH];
    random[0] = number / 32;
    Claim { code: Code::new(random), secret: Secret::new([number; 32]) }
}

fn followed(room: &Room) -> ToClient {
    let (room, here) = (Box::new(room.clone()), PerMark::default());
    ToClient::Followed { code: claim(0).code, seat: Mark::X, room, here, now: None }
}

#[test]
fn news_is_what_the_friend_did_and_not_what_the_player_did() {
    let mut room = Room::new(Variant::Classic);
    let mut seen = room.clone();
    let mut hear = |room: &Room| {
        let before = std::mem::replace(&mut seen, room.clone());
        (room.news_since(&before, Mark::X), room.awaits_move_of(Mark::X))
    };
    assert_eq!(hear(&room), (None, false));
    room.seat_visitor();
    assert_eq!(hear(&room), (Some(News::Joined), true));
    assert_eq!(hear(&room), (None, true));
    let [five, one] = ["5", "1"].map(|it| Command::Move { at: Move::from_digits(it).unwrap() });
    let rematch = Command::NextRound { variant: Variant::Classic };
    for (by, command, news, is_my_turn) in [
        (Mark::X, five, None, false),
        (Mark::X, Command::TakeBack, None, false),
        (Mark::O, Command::Decline, Some(News::Declined(Request::TakeBack)), false),
        (Mark::O, one, Some(News::Moved), true),
        (Mark::O, Command::TakeBack, Some(News::Asked(Request::TakeBack)), true),
        (Mark::X, Command::Decline, None, true),
        (Mark::O, Command::Resign, Some(News::Ended), false),
        (Mark::X, rematch, None, false),
        (Mark::O, rematch, Some(News::Agreed), false),
    ] {
        room.apply(by, order(&room, command)).unwrap();
        assert_eq!(hear(&room), (news, is_my_turn), "{by} {command:?}");
    }
}

#[test]
fn a_followers_messages_fit_a_servers_limits() {
    let mut client = Client::following((0..60).map(claim).collect());
    for limit in [1024, 256] {
        let hello: Vec<_> = client.hello().iter().map(ToServer::to_string).collect();
        assert!(hello.len() <= 25 && hello.iter().all(|it| it.len() <= limit), "{hello:?}");
        assert_eq!(hello.concat().matches("secret").count(), MAX_FOLLOWED);
        assert_eq!(receive(&mut client, Refusal::TooLarge), Reaction::Nothing);
    }
    let mut client = Client::following(vec![claim(0), claim(1)]);
    let add = ToServer::Follow { version: VERSION, rooms: vec![claim(2)] };
    let changes = client.follow(vec![claim(1), claim(2)]);
    assert_eq!(changes, [ToServer::Unfollow { code: claim(0).code }, add]);
    assert_eq!(receive(&mut client, followed(&seated())), Reaction::Nothing);
}

#[test]
fn following_ends_on_a_server_of_the_first_release() {
    let mut client = Client::following(vec![claim(0)]);
    let ended = Reaction::Report(ClientEvent::Ended(End::TooNew));
    assert_eq!(receive(&mut client, Refusal::Malformed), ended);
    assert_eq!(client.on_disconnect(), (None, None));
}

#[test]
fn a_player_who_has_lost_the_seat_is_told_and_then_only_watches() {
    let Claim { code, secret } = claim(0);
    let mut client = Client::joining(code.clone(), Some(secret), Intent::Guest, None);
    assert!(matches!(client.hello()[..], [ToServer::Join { only_if_free: true, .. }]));
    for lost_seat in [true, false] {
        let welcome =
            ToClient::Welcome { version: 1, code: code.clone(), seat: None, secret: None };
        let event = ClientEvent::Welcome { code: code.clone(), pass: None, lost_seat };
        assert_eq!(receive(&mut client, welcome), Reaction::Report(event));
        assert!(matches!(client.hello()[..], [ToServer::Join { watch: true, secret: None, .. }]));
    }
}

#[test]
fn a_link_to_a_seat_or_for_watching_survives_a_chat_app() {
    let [server, page] = ["rooms.example", "pages.example/game"].map(|it| it.parse().unwrap());
    let (invitation, secret) =
        (Invitation { server, code: CODE.parse().unwrap() }, claim(7).secret);
    let seat_link = invitation.seat_link(Some(&page), &secret);
    assert!(seat_link.ends_with(&format!("#seat/{CODE}/{}", "7".repeat(32))), "{seat_link}");
    for (link, kind) in [
        (invitation.watch_link(None), LinkKind::Watch),
        (seat_link.clone(), LinkKind::Seat(Some(secret))),
        (seat_link[..seat_link.len() - 1].into(), LinkKind::Seat(None)),
    ] {
        let read = RoomLink { server: Some(invitation.server.clone()), code: CODE.into(), kind };
        assert_eq!(RoomLink::read(&format!("Mine ({link}).\r\n")), Some(read));
    }
}
