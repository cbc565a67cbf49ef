use crate::{BLINKER, Folder, matrix};
use std::fs;

#[test]
fn an_error_names_the_file_and_the_line() {
    let folder = Folder::new().with("data", "0 1 0\n0 1\n");
    folder
        .vida("run data", "")
        .refused("data, line 2: this row has 2 cells");
}

#[test]
fn the_extension_picks_the_format_unless_a_flag_does() {
    let folder = Folder::new();
    for (flags, name, start) in [
        ("", "a.csv", "0,1,0\n"),
        ("", "a.MC", "[M2]"),
        ("", "a.txt", "0 1 0\n"),
        ("--to grid", "a.rle", "3 3\n.B.\n"),
    ] {
        assert_eq!(
            folder
                .vida(&format!("run -o {name} {flags}"), BLINKER)
                .quiet(),
            ""
        );
        assert!(folder.text(name).starts_with(start), "{name}");
    }
}

#[test]
fn a_name_that_ends_in_gz_is_gzipped() {
    let folder = Folder::new();
    folder.vida("run -o a.csv.gz", BLINKER).quiet();
    assert!(
        fs::read(folder.path("a.csv.gz"))
            .unwrap()
            .starts_with(b"\x1f\x8b")
    );
    assert_eq!(
        folder.vida("run a.csv.gz", "").quiet(),
        BLINKER.replace(' ', ",")
    );
}

#[test]
fn a_file_can_be_replaced_by_its_own_successor() {
    let folder = Folder::new().with("board", BLINKER);
    folder.vida("run board --steps 1 -o board", "").quiet();
    assert_eq!(folder.text("board"), matrix("000 111 000"));
}

#[test]
fn a_failure_leaves_the_old_file_and_no_other() {
    let folder = Folder::new().with("out", "precious");
    folder.vida("run -o out", "0 1\n0\n").refused("line 2");
    folder
        .vida("run -o out --to judge", "0 1\n")
        .refused("square");
    folder
        .vida("run -o nowhere/out", BLINKER)
        .refused("nowhere/out: the output cannot be written");
    assert_eq!(folder.text("out"), "precious");
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_symbolic_link_and_permissions_survive() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::new().with("real", "old");
    fs::set_permissions(folder.path("real"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real", folder.path("alias")).unwrap();
    folder.vida("run -o alias", BLINKER).quiet();
    assert_eq!(folder.text("real"), BLINKER);
    assert_eq!(
        fs::metadata(folder.path("real"))
            .unwrap()
            .permissions()
            .mode()
            & 0o777,
        0o640
    );
}
