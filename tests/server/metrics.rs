//! What `--metrics` serves.

use serde_json::json;

use crate::support::{Pair, Store, eventually};

on_both_stores!(the_numbers_follow_the_play_and_name_nobody);

fn the_numbers_follow_the_play_and_name_nobody(store: &Store) {
    let server = store.serve(&["--metrics", "0"]);
    eventually(|| server.log().contains("removed="));
    let mut pair = Pair::on(&server, "classic");
    let other = server.create("ultimate");
    pair.play("5 1 9");
    pair.x.order(json!({"do": "move", "at": "2"}));
    pair.x.is_refused("not-your-turn");
    server.knock("0123456789abcdef").is_thrown_out("no-such-room");

    eventually(|| server.metric("connections") == 3.0);
    for (series, value) in [
        ("open_rooms", 2.0),
        ("stored_rooms", 2.0),
        ("moves_total", 3.0),
        (r#"refusals_total{cause="not-your-turn"}"#, 1.0),
        (r#"refusals_total{cause="no-such-room"}"#, 1.0),
        ("store_write_seconds_count", 6.0),
    ] {
        assert_eq!(server.metric(series), value, "{series}");
    }
    assert!(server.metric("store_write_seconds_sum") > 0.0);
    let text = server.metrics();
    assert!(text.contains("tic_tac_toe_store_failures_total 0\n") && text.ends_with("# EOF\n"));
    assert!(!text.contains("127.0.0.1") && !text.contains(&pair.x.code[..8]), "{text}");
    assert_eq!(server.get("/metrics", &[]).status, 404, "they are not for the players' address");

    drop((pair, other));
    eventually(|| server.metric("connections") == 0.0 && server.metric("open_rooms") == 0.0);
}
