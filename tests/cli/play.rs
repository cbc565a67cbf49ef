use crate::{BLINKER, Folder, matrix, vida};

#[test]
fn spanish_has_the_words_of_the_statement() {
    let start = matrix("00100 00100 01010 00100 00100");
    let wanted = [
        "Introduce el numero de pasos: \n==== Configuracion inicial ====\n",
        &start,
        "==== Paso 1 ====\n",
        &matrix("00000 01110 01010 01110 00000"),
        "==== Paso 2 ====\n",
        &matrix("00100 01010 10001 01010 00100"),
        "==== Paso 3 ====\n",
        &matrix("00100 01110 11011 01110 00100"),
    ];
    let folder = Folder::new().with("data", &start);
    assert_eq!(
        folder.vida("play --lang es --pause 0", "3\n").quiet(),
        wanted.concat()
    );
}

#[test]
fn the_language_follows_the_locale() {
    let folder = Folder::new().with("data.mat", BLINKER);
    for (locale, flags, heading) in [
        ("ca_ES.UTF-8", "", "==== Pas 1 ===="),
        ("es_MX", "", "==== Paso 1 ===="),
        ("fr_FR.UTF-8", "", "==== Step 1 ===="),
        ("es_ES.UTF-8", "--lang en", "==== Step 1 ===="),
    ] {
        let out = folder
            .vida_in_locale(locale, &format!("play {flags}"), "1")
            .quiet();
        assert!(out.contains(heading), "{out}");
    }
}

#[test]
fn the_set_up_flags_apply() {
    let folder = Folder::new().with("start", &matrix("00100 00100 01010 00100 00100"));
    let out = folder.vida("play start --order zigzag", "1\n").quiet();
    assert!(
        out.ends_with(&matrix("01100 01000 01000 01000 00000")),
        "{out}"
    );
}

#[test]
fn a_slip_in_a_row_loses_nothing() {
    let answers = "two\n0 3\n2 3\nmaybe\nrows\n0 1 0\n1 1\n1 2 1\n\n111\n-1\n0\n";
    let out = vida("play", answers).quiet();
    assert_eq!(out.matches("Row 1 of 2").count(), 1);
    assert_eq!(out.matches("Row 2 of 2").count(), 4);
    assert!(out.contains("The board has 3 columns, but that row has 2."));
    assert!(out.ends_with(&matrix("010 111")), "{out}");
}

#[test]
fn a_slip_in_a_pair_loses_nothing() {
    let out = vida("play --lang ca", "2\n3\np\n0 1\n2 0\n1\n1,0 1,2\n\n0\n").quiet();
    assert!(out.contains("La posició 2 0 és fora del tauler"), "{out}");
    assert!(out.ends_with(&matrix("010 101")), "{out}");
}

#[test]
fn input_that_ends_too_soon_is_an_error() {
    let ran = vida("play --size 2x2", "r\n0 1\n");
    assert_eq!(ran.status, 2);
    assert!(ran.err.contains("the input ended"), "{}", ran.err);
}
