//! What editors, systems and people do to a file leaves its board as it was.

use crate::{assert_refused, gzip, read};

const SAMPLES: [&str; 8] = [
    "0 1 0\n0 0 1\n1 1 1\n0 0 0\n",
    "010\n001\n",
    "0,1,0\n0,0,1\n",
    ",A,B\n1,,1\n2,1,\n",
    "A = [0 1\n1 1];\n",
    "#C vida: order=zigzag seed=1 alpha=0.5\nx = 3, y = 3, rule = B36/S23:T8,6\nbo$2bo$\n3o!\n",
    "5 2\n0 1\n4 4\n",
    "#Life 1.06\n0 -1\n3 4\n",
];

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    "\u{feff}"
        .encode_utf16()
        .chain(text.encode_utf16())
        .flat_map(bytes)
        .collect()
}

#[track_caller]
fn assert_same(clean: &str, saved: impl AsRef<[u8]>) {
    let (wanted, found) = (read(clean).pattern, read(&saved).pattern);
    let saved = crate::show(saved.as_ref());
    assert_eq!(
        (found.cells, found.settings),
        (wanted.cells, wanted.settings),
        "{saved:?}"
    );
}

#[test]
fn encodings_line_ends_case_and_blanks_change_nothing() {
    for clean in SAMPLES {
        for line_end in [
            "\r\n", "\r", "\r\r\n", " \n", "\t\n", "\n\n", "\n  ", "\n \n",
        ] {
            assert_same(clean, clean.replace('\n', line_end));
        }
        assert_same(clean, format!("\u{feff}{clean}"));
        assert_same(clean, format!("\n\n{clean}\n\n"));
        assert_same(clean, format!("{clean}\x1a"));
        assert_same(clean, clean.trim_end());
        assert_same(clean, clean.to_uppercase());
        assert_same(clean, clean.to_lowercase());
        assert_same(clean, clean.replace(' ', "\t"));
        assert_same(clean, clean.replace(' ', "   "));
        assert_same(clean, utf16(clean, u16::to_le_bytes));
        assert_same(clean, utf16(clean, u16::to_be_bytes));
        assert_same(clean, gzip(clean.as_bytes()));
    }
}

#[test]
fn a_title_is_skipped_and_mentioned() {
    let titles = [
        "My board",
        "Tablero 1",
        "Generación 0:",
        "Board 1 of 10",
        "5x5",
        "5 x 5",
        "1 glider",
        "10 by 10 board",
        "2024-01-31",
        "31/01/2024 10:00",
        "棋盘",
        "Wow!",
        "Bob",
        "BOX",
        "A",
        "Run [1]",
        "[draft] 2",
        "Rule = B3/S23 as usual",
        "Costs $5, or $6",
        "==== Paso 1 ====",
        "*** Start ***",
        "--- 1 ---",
        "Report\n======\n\nSee http://example.org/life#view",
    ];
    for clean in SAMPLES {
        for title in titles {
            let titled = format!("{title}\n\n{clean}");
            assert_same(clean, &titled);
            assert!(
                read(&titled).notes[0]
                    .to_string()
                    .starts_with("skipped the title"),
                "{titled:?}"
            );
        }
        assert_same(clean, [b"Configuraci\xf3n\n", clean.as_bytes()].concat());
    }
}

#[test]
fn line_numbers_count_the_title_whatever_the_line_ends() {
    for line_end in ["\n", "\r\n", "\r"] {
        assert_refused(["Title", "", "0 1", "0 2"].join(line_end), "line 4");
    }
}
