use crate::{read, snapshot};
use vida::formats::{self, Format};

const ON_BOARD: &str =
    "#N Pair\n#C Two cells\n#CXRLE Pos=0,-1 Gen=7\nx = 2, y = 2, rule = B36/S23:T3,3\no$bo!";

fn written(input: &str, format: Format) -> String {
    formats::write(&snapshot(read(input).pattern), format).unwrap()
}

#[test]
fn each_format_looks_as_its_tools_expect() {
    let facts = r#""generation":7,"population":2,"rule":"B36/S23","order":"simultaneous","edges":"wrap","rows":3,"cols":3,"seed":0,"alpha":0.5,"name":"Pair""#;
    for (format, wanted) in [
        (
            Format::Rle,
            "#CXRLE Pos=0,-1 Gen=7\n#N Pair\n#C Two cells\nx = 2, y = 2, rule = B36/S23:T3,3\no$bo!\n",
        ),
        (Format::Cells, "!Name: Pair\n! Two cells\n.O.\n..O\n...\n"),
        (
            Format::Life105,
            "#Life 1.05\n#D Name: Pair\n#D Two cells\n#R 23/36\n#P 1 0\n*\n.*\n",
        ),
        (Format::Life106, "#Life 1.06\n1 0\n2 1\n"),
        (
            Format::Mc,
            "[M2] (vida)\n#R B36/S23:T3,3\n#G 7\n#N Pair\n#C Two cells\n$$$$$$*$.*$\n4 0 1 0 0\n",
        ),
        (Format::Matrix, "0 1 0\n0 0 1\n0 0 0\n"),
        (Format::Csv, "0,1,0\n0,0,1\n0,0,0\n"),
        (
            Format::Matlab,
            "% Name: Pair\n% Two cells\nA = [\n0 1 0\n0 0 1\n0 0 0\n];\n",
        ),
        (Format::Grid, "3 3\n.B.\n..B\n...\n"),
        (Format::Judge, "3 0\n0 1\n1 2\n"),
        (
            Format::Json,
            &format!("{{{facts},\"comments\":[\"Two cells\"],\"cells\":[[0,1],[1,2]]}}\n"),
        ),
        (
            Format::Summary,
            &(facts.replace('"', "").replace(':', ": ").replace(',', "\n") + "\n"),
        ),
    ] {
        assert_eq!(written(ON_BOARD, format), wanted);
    }
}

#[test]
fn on_the_plane_a_matrix_is_the_bounding_box() {
    assert_eq!(written("3$5bo$6bo!", Format::Matrix), "1 0\n0 1\n");
    assert_eq!(written("x = 0, y = 0\n!", Format::Matrix), "0\n");
    assert!(written("o!", Format::Summary).contains("rows: null\ncols: null\n"));
}

#[test]
fn rle_lines_are_short() {
    let text = written(&"12o3b".repeat(99), Format::Rle);
    assert_eq!(text.lines().map(str::len).max(), Some(70));
}

#[test]
fn a_remark_cannot_start_a_line_of_its_own() {
    let mut world = snapshot(read("0 1").pattern);
    world.about.name = Some("a\nsystem('ls')\r1".into());
    let text = formats::write(&world, Format::Matlab).unwrap();
    assert_eq!(text, "% Name: a system('ls') 1\nA = [\n0 1\n];\n");
}

#[test]
fn a_remark_cannot_pass_for_a_set_up() {
    let mut world = snapshot(read("0 1").pattern);
    world.about.name = Some("vida: order=rows".into());
    world.about.comments = vec!["\u{9a} vida: order=zigzag".into()];
    for format in [Format::Rle, Format::Mc] {
        assert_eq!(
            snapshot(read(formats::write(&world, format).unwrap()).pattern).setup,
            world.setup
        );
    }
}

#[test]
fn the_warning_names_what_is_lost() {
    let lost = |input: &str, format| {
        formats::losses(&snapshot(read(input).pattern), format).map(|words| words.to_string())
    };
    assert!(
        lost(ON_BOARD, Format::Csv)
            .unwrap()
            .contains("the rule B36/S23 or the wrapping edges")
    );
    assert!(lost("0 1", Format::Cells).unwrap().contains("size"));
    assert!(
        lost("0 1", Format::Judge)
            .unwrap()
            .contains("the simultaneous order")
    );
    assert!(
        lost("o!", Format::Grid)
            .unwrap()
            .contains("the endless plane")
    );
    for (input, format) in [
        (ON_BOARD, Format::Mc),
        ("0 1", Format::Csv),
        ("2 0", Format::Judge),
        ("#r /2\no!", Format::Life105),
    ] {
        assert_eq!(lost(input, format), None);
    }
}

#[test]
fn an_extension_leads_back_to_its_format() {
    for &format in Format::ALL {
        let wanted = (format.extension() != "txt").then_some(format);
        assert_eq!(Format::from_extension(format.extension()), wanted);
    }
}
