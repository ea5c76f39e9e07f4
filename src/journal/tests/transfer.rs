//! Export and Import.

use super::*;

fn import(to: &mut Tab, from: &Tab) -> usize {
    let rounds = to.act(|journal| journal.import(&from.export())).unwrap().rounds;
    let once = to.export();
    assert_eq!(to.import(&from.export()), Ok(Imported { rounds: 0, damaged: 0 }));
    assert!(to.export() == once && to.take_unsaved().is_empty(), "twice changes nothing");
    rounds
}

#[test]
fn two_devices_scores_add_up_and_settings_fill_gaps() {
    let old_save = |wins| format!(r#"{{"version":1,"scores":{{"classic":{{"friend":{wins}}}}}}}"#);
    let [mut phone, mut desktop] =
        [r#"{"wins":10}"#, r#"{"wins":20}"#].map(|it| Device::with_old_save(&old_save(it)).open());
    phone.plays(X_WINS);
    phone.set(Setting::FaceToFace(true));
    phone.set(Setting::Theme(Theme::Dark));
    desktop.plays(X_WINS);
    desktop.set(Setting::Theme(Theme::Light));
    assert_eq!(import(&mut desktop, &phone), 1);
    assert_eq!(import(&mut phone, &desktop), 1);
    assert_eq!([phone.friendly(), desktop.friendly()], [[32, 0, 0]; 2]);
    assert!(desktop.settings().face_to_face && desktop.settings().theme == Theme::Light);
}

#[test]
fn a_new_device_gets_everything() {
    let mut old = Device::with_old_save(include_str!("../../../tests/saves/version-1.json")).open();
    old.plays_round(X_WINS);
    old.reset_scores();
    old.plays_round(X_WINS);
    let device = Device::default();
    import(&mut device.open(), &old);
    let new = device.open();
    assert_eq!((new.history(), new.all_scores()), (old.history(), old.all_scores()));
    assert_eq!((new.settings(), new.round()), (old.settings(), old.round()));
}

#[test]
fn what_was_erased_reset_or_undone_elsewhere_stays_here() {
    for change in [Journal::erase_history, Journal::reset_scores, Journal::undo] {
        let save = r#"{"version":1,"scores":{"classic":{"friend":{"ties":3}}}}"#;
        let (mut here, mut there) = (Device::with_old_save(save).open(), Device::default().open());
        here.plays(X_WINS);
        import(&mut there, &here);
        let trail = there.history()[0].trail.clone();
        there.resume(&trail);
        there.act(change);
        import(&mut here, &there);
        assert!(here.rounds().contains(&X_WINS.into()));
        assert_eq!((here.board(), here.friendly()), (X_WINS.into(), [1, 3, 0]));
    }
}

#[test]
fn a_round_continued_elsewhere_stays_one_round() {
    let [mut here, mut there] = [(); 2].map(|()| Device::default().open());
    here.plays("1 4");
    import(&mut there, &here);
    let trail = there.history()[0].trail.clone();
    there.resume(&trail);
    there.plays("2 5 3");
    import(&mut here, &there);
    assert_eq!((here.rounds(), here.board()), (vec![X_WINS.into()], X_WINS.into()));
}

#[test]
fn a_backup_brings_erased_rounds_back_without_their_points_counting_twice() {
    let (device, mut backup) = (Device::default(), Device::default().open());
    let mut tab = device.open();
    tab.plays(X_WINS);
    import(&mut backup, &tab);
    for _ in 0..2 {
        tab.act(Journal::erase_history);
        assert_eq!(import(&mut tab, &backup), 1);
        assert_eq!((device.open().rounds(), tab.friendly()), (vec![X_WINS.into()], [1, 0, 0]));
    }
}

#[test]
fn a_file_is_read_as_an_editor_leaves_it_and_a_wrong_one_changes_nothing() {
    let mut source = Device::default().open();
    for moves in [X_WINS, "5 1", "9"] {
        source.plays_round(moves);
    }
    let text = String::from_utf8(source.export()).unwrap();
    let utf_16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, expected) in [
        (format!("\u{feff}\r\n{}", text.replace('\n', " \r\n\r\n")).into(), Ok((3, 0))),
        (text.replace("5 1", "5 5").into(), Ok((2, 1))),
        (text.replace("\"9\"", "9").into(), Ok((2, 1))),
        (text.replace("\"version\":2", "\"version\":3").into(), Err(ImportError::Newer)),
        (text.split_once('\n').unwrap().1.into(), Err(ImportError::NotAJournal)),
        (utf_16, Err(ImportError::NotAJournal)),
        (vec![], Err(ImportError::NotAJournal)),
        (vec![b' '; MAX_IMPORT + 1], Err(ImportError::TooLarge)),
    ] {
        let mut tab = Device::default().open();
        assert_eq!(tab.import(&bytes).map(|it| (it.rounds, it.damaged)), expected);
        assert_eq!(tab.take_unsaved().is_empty(), expected.is_err());
    }
}
