use crate::{BLINKER, Folder, GLIDER, vida};
use std::fs::File;
use std::io::BufReader;

/// Rows parted by spaces, with `+` for a shade between dead and alive.
fn picture(shades: &[u8], width: usize) -> String {
    let symbol = |shade: &u8| match shade {
        0 => '.',
        15 => 'O',
        _ => '+',
    };
    let rows = shades
        .chunks(width)
        .map(|row| row.iter().map(symbol).collect());
    rows.collect::<Vec<String>>().join(" ")
}

fn png(arguments: &str, input: &str) -> String {
    let folder = Folder::new();
    folder
        .vida(&format!("run -o a.PNG {arguments}"), input)
        .quiet();
    let file = BufReader::new(File::open(folder.path("a.PNG")).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut shades = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut shades).unwrap().width;
    picture(&shades, width as usize)
}

fn gif(arguments: &str, input: &str) -> Vec<String> {
    let folder = Folder::new();
    folder
        .vida(&format!("run --to gif -o a {arguments}"), input)
        .quiet();
    let frames = gif::Decoder::new(File::open(folder.path("a")).unwrap()).unwrap();
    let frames = frames.into_iter().map(Result::unwrap);
    frames
        .map(|frame| picture(&frame.buffer, frame.width.into()))
        .collect()
}

#[test]
fn a_png_shows_the_last_board() {
    assert_eq!(
        png("--steps 1 --cell-size 2", BLINKER),
        "...... ...... OOOOOO OOOOOO ...... ......"
    );
}

#[test]
fn a_gif_holds_the_start_and_every_step() {
    assert_eq!(
        gif("--steps 2 --cell-size 1", BLINKER),
        [".O. .O. .O.", "... OOO ...", ".O. .O. .O."]
    );
}

#[test]
fn on_the_plane_one_frame_holds_the_whole_run() {
    assert_eq!(
        gif("--steps 5 --every 4 --cell-size 1", GLIDER),
        [
            "........ ........ ...O.... ....O... ..OOO... ........ ........ ........",
            "........ ........ ........ ....O... .....O.. ...OOO.. ........ ........"
        ]
    );
}

#[test]
fn a_far_journey_is_zoomed_out_and_still_seen() {
    let frames = gif("--steps 2^40 --every 2^40", GLIDER);
    assert!(frames[0].starts_with('+') && frames[1].ends_with('+'));
    assert!(frames[0].split(' ').count() <= 1024);
}

#[test]
fn an_empty_plane_is_a_blank_picture() {
    let blank = png("--cell-size 1", "x = 0, y = 0\n!");
    assert_eq!(blank, "..... ..... ..... ..... .....");
}

#[test]
fn pictures_past_a_limit_are_refused() {
    vida("run --to gif --steps 10000", BLINKER).refused("at most 10000 frames");
    vida("run --to png --cell-size 3000", BLINKER).refused("8192 pixels a side");
    vida("run --to gif --steps 999 --cell-size 2000", BLINKER).refused("2^32 pixels");
    vida("run --to png --steps 4 --every 2", BLINKER).refused("one board");
    vida("run --cell-size 4", BLINKER).refused("for pictures");
}
