//! Settings as text.

use super::super::settings::Settings;
use super::{CLASSIC, assert_refused, open, pairs};

fn written(player: &super::Player) -> String {
    let pair = |(name, text)| format!("{name}={text}");
    player.view().attributes.into_iter().map(pair).collect::<Vec<_>>().join("&")
}

#[test]
fn settings_are_written_as_they_were_read() {
    for settings in [
        "",
        "mode=compare&algorithm=memo&versus=no-clamp&border=&language=rust",
        "mode=practice&exercise=break&versus=plain-dijkstra",
        "algorithm=value-iteration&moves=four-way&cap=9007199254740991&start=12",
        "mode=check&potions=0&speed=0.1&loop=3-7",
        "slip=0.123456789&speed=100&loop=",
        "slip=0",
        "slip=1",
    ] {
        assert_eq!(written(&open(CLASSIC, settings)), settings);
    }
}

#[test]
fn defaults_are_left_out() {
    let defaults = "mode=watch&exercise=knight&moves=right-down&language=python";
    assert_eq!(written(&open(CLASSIC, defaults)), "");
}

#[test]
fn a_bad_setting_is_refused_by_name_and_changes_nothing() {
    let mut player = open(CLASSIC, "cap=8");
    for (settings, part) in [
        ("colour=red", "colour"),
        ("mode=play", "mode: “play”"),
        ("exercise=", "exercise"),
        ("algorithm=astar", "algorithm: “astar”"),
        ("versus=astar", "versus: “astar”"),
        ("moves=up", "moves"),
        ("language=cobol", "language"),
        ("cap=0", "cap"),
        ("cap=1.5", "cap"),
        ("start=-1", "start"),
        ("cap=5&start=6", "start"),
        ("potions=-1", "potions"),
        ("slip=1.01", "slip"),
        ("slip=-0.5", "slip"),
        ("slip=.", "slip"),
        ("slip=NaN", "slip"),
        ("slip=.+5", "slip"),
        ("slip=0.1234567890e5", "slip"),
        ("speed=0", "speed"),
        ("loop=7-3", "loop"),
        ("loop=3", "loop"),
        ("algorithm=dijkstra", "not defined"),
        ("mode=compare&versus=dijkstra", "versus: dijkstra is not defined"),
        ("moves=four-way&potions=1", "right-down"),
        ("moves=four-way&slip=0.1", "health limit"),
        ("potions=1&slip=0.1", "potions"),
        ("potions=1&algorithm=memo", "potions"),
        ("slip=0.1&mode=compare", "slip"),
    ] {
        assert_refused(player.configure(pairs(settings)), part);
        assert_eq!(written(&player), "cap=8", "{settings}");
    }
}

#[test]
fn a_choice_from_a_menu_drops_the_choices_that_no_longer_fit() {
    for (before, name, text, after) in [
        ("algorithm=memo", "moves", "four-way", "moves=four-way"),
        ("algorithm=memo", "cap", "9", "algorithm=memo&cap=9"),
        ("start=12", "cap", "9", "cap=9"),
        ("mode=compare&algorithm=memo", "potions", "1", "potions=1"),
        ("slip=0.2", "mode", "compare", "mode=compare"),
    ] {
        let mut player = open(CLASSIC, before);
        player.choose(name, Some(text)).unwrap();
        assert_eq!(written(&player), after);
    }
}

#[test]
fn an_earlier_setting_gives_way_only_where_it_no_longer_fits() {
    let earlier = ["algorithm".to_owned(), "speed".to_owned()];
    let read = |text| Settings::from_pairs_dropping(pairs(text), &earlier);
    for (text, expected) in [
        ("algorithm=no-clamp&speed=2&problem=triangle", "speed=2&problem=triangle"),
        ("algorithm=no-clamp&moves=four-way", "moves=four-way"),
        ("algorithm=no-clamp&potions=1", "potions=1"),
        ("algorithm=memo&cap=9", "algorithm=memo&cap=9"),
    ] {
        assert_eq!(read(text), Settings::from_pairs(pairs(expected)), "{text}");
    }
    assert_refused(read("algorithm=memo&cap=9&problem=triangle"), "cap: this is for the dungeon");
}

#[test]
fn the_forward_trap_names_the_rules_that_it_switches_off_and_undo_brings_them_back() {
    for (settings, title) in [
        ("algorithm=memo&cap=20", "Health limit"),
        ("potions=1", "Potions"),
        ("moves=four-way", "Four-way moves"),
        ("slip=0.2", "Slippery floor"),
    ] {
        let mut player = open("[[-4,1]]", settings);
        assert!(player.open_forward_trap().unwrap().unwrap().contains(title));
        assert_eq!(written(&player), "mode=compare");
        player.type_at(0, 0, "9");
        player.undo();
        player.undo();
        assert_eq!((&*player.link(), &*written(&player)), ("[[-4,1]]", settings));
    }
    assert_eq!(open(CLASSIC, "algorithm=memo").open_forward_trap(), Ok(None));
}

#[test]
fn a_slippery_floor_far_past_its_limit_is_refused_early() {
    let mut player = open("r1_500x500_1_end", "");
    player.choose("slip", Some("0.1")).unwrap();
    while player.work() {
        assert!(player.view().working < Some(0.1));
    }
    assert!(player.view().stopped.unwrap().contains("12,000,000"));
}

/// The element needs its attributes before the wasm has loaded, so it has a copy of the list.
#[test]
fn the_list_of_settings_in_typescript_is_up_to_date() {
    let properties = Settings::properties();
    let lines: Vec<_> =
        properties.iter().map(|(name, kind)| format!("  {name}: {kind},")).collect();
    let expected = format!("export const SETTINGS = {{\n{}\n}};\n", lines.join("\n"));
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/www/element/settings.ts");
    let file = std::fs::read_to_string(path).unwrap();
    assert!(file.ends_with(&expected), "{path} must end with:\n\n{expected}");
}
