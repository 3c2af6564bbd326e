//! Writes a dungeon as text that reads back the same, with no notes.

use super::Dungeon;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// As the problem's examples are written: `[[1,-2],[3,null]]`.
    Array,
    Csv,
    Markdown,
}

/// Several times quicker than `write!`, which counts because each edit writes the grid for its link.
fn push_number(text: &mut String, value: i32) {
    if value < 0 {
        text.push('-');
    }
    let size = value.abs();
    if size >= 10 {
        push_number(text, size / 10);
    }
    text.push(char::from(b'0' + (size % 10) as u8));
}

pub fn write(dungeon: &Dungeon, format: Format) -> String {
    let (open, between, close, wall) = match format {
        Format::Array => ("[", ",", "],", "null"),
        Format::Csv => ("", ",", "\n", "X"),
        Format::Markdown => ("| ", " | ", " |\n", "X"),
    };
    let cols = dungeon.cols();
    let mut text = match format {
        Format::Array => "[".to_owned(),
        Format::Csv => String::new(),
        // A table must have a header, and rooms would be set in bold there.
        Format::Markdown => format!("|{}\n|{}\n", "   |".repeat(cols), "--:|".repeat(cols)),
    };
    for row in dungeon.rooms().rows() {
        for (col, room) in row.iter().enumerate() {
            text.push_str(if col == 0 { open } else { between });
            match room.value() {
                None => text.push_str(wall),
                Some(value) => push_number(&mut text, value),
            }
        }
        text.push_str(close);
    }
    match format {
        Format::Array => text.replace_range(text.len() - 1.., "]"),
        // Quotes tell the reader that these are rooms, not the numbers of the columns.
        Format::Csv if text.starts_with("0,1,2") => text.replace_range(..1, "\"0\""),
        _ => {}
    }
    text
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;
    use crate::parse;

    fn assert_reads_back(rows: Vec<Vec<Option<i32>>>) {
        let dungeon = Dungeon::from_rows(rows).unwrap();
        for format in [Format::Array, Format::Csv, Format::Markdown] {
            let text = write(&dungeon, format);
            let parsed = parse(&text).unwrap_or_else(|error| panic!("{text}\n{error}"));
            assert_eq!((&parsed.dungeon, parsed.notes), (&dungeon, vec![]), "{text}");
        }
    }

    #[test]
    fn each_format_is_written_as_its_readers_expect() {
        let dungeon = Dungeon::from_rows([[Some(1), Some(-2)], [Some(3), None]]).unwrap();
        assert_eq!(write(&dungeon, Format::Array), "[[1,-2],[3,null]]");
        assert_eq!(write(&dungeon, Format::Csv), "1,-2\n3,X\n");
        let table = "|   |   |\n|--:|--:|\n| 1 | -2 |\n| 3 | X |\n";
        assert_eq!(write(&dungeon, Format::Markdown), table);
    }

    #[test]
    fn every_tiny_grid_reads_back_though_it_looks_like_sizes_or_labels() {
        let values = [Some(0), Some(1), Some(2), None];
        for (rows, cols) in
            [(1_usize, 1_usize), (2, 1), (3, 1), (4, 1), (1, 3), (2, 2), (3, 2), (2, 3)]
        {
            for code in 0..1_usize << (2 * rows * cols) {
                let row = |row: usize| {
                    (0..cols)
                        .map(|col: usize| values[(code >> (2 * (row * cols + col))) % 4])
                        .collect()
                };
                assert_reads_back((0..rows).map(row).collect());
            }
        }
    }

    #[test]
    fn the_longest_sides_read_back() {
        assert_reads_back(vec![vec![Some(100); 10_000]]);
        assert_reads_back(vec![vec![None]; 10_000]);
    }

    fn grids() -> impl Strategy<Value = Vec<Vec<Option<i32>>>> {
        let value =
            prop_oneof![0..4, -999..1000, -1_000_000_000..=1_000_000_000, Just(1_000_000_000)];
        let room = proptest::option::weighted(0.8, value);
        (1..6_usize).prop_flat_map(move |cols| vec(vec(room.clone(), cols), 1..6))
    }

    proptest! {
        #![proptest_config(Config {
            cases: 1000,
            rng_seed: RngSeed::Fixed(174),
            failure_persistence: None,
            ..Config::default()
        })]

        #[test]
        fn what_is_written_reads_back_with_no_notes(rows in grids()) {
            assert_reads_back(rows);
        }
    }
}
