//! `tripuz cache`, and what a killed run leaves in the cache.

#![cfg(target_os = "linux")]

use crate::binary::shell;

/// Caches the tables for 4×3.
const SOLVE: &str = "tripuz gen sliding --seed 1 --size 4x3 --kind solvable | tripuz solve sliding";
const TABLES: &str = "sliding-4x3-aef59a8e29eef1b1.v1";

/// Unfinished files, as this release and the two before it name them.
const LEFTOVERS: &str = "
    for name in fifteen-large.part .tmpAb12Cd .fifteen-large.v1.Ab12Cd; do
        echo 'tripuz tables 1' > c/$name
    done";

/// A user's own files, which look much like the cache's.
const STRANGERS: &str = "
    echo 'tripuz tables 1' | tee c/copy.v1 c/.backup > c/sliding-4x4-mine.v1
    echo mine | tee c/.tmpXy34Zw > c/film.part
    mkdir c/fifteen-large.v1";
const KEPT: &str = ".backup .tmpXy34Zw copy.v1 fifteen-large.v1 film.part sliding-4x4-mine.v1";

/// The output of a script whose cache is the folder `c`.
fn run(script: &str) -> String {
    let script = format!("export TRIPUZ_CACHE_DIR=c LC_ALL=C\n{script}");
    let ran = shell(tempfile::tempdir().unwrap().path(), &script);
    assert_eq!((ran.code, &ran.stderr[..]), (0, ""));
    ran.stdout
}

#[test]
fn it_lists_and_clears_the_tables_and_nothing_else() {
    assert_eq!(run("tripuz cache; ls"), "c\n0 files, 0 bytes\n");
    let list = format!(
        "c
  unfinished         16 bytes  .fifteen-large.v1.Ab12Cd
  unfinished         16 bytes  .tmpAb12Cd
  unfinished         16 bytes  fifteen-large.part
  4x3            433952 bytes  {TABLES}
"
    );
    let total = "4 files, 434000 bytes\n";
    assert_eq!(
        run(&format!(
            "{SOLVE} > out {LEFTOVERS} {STRANGERS}; tripuz cache; tripuz cache --clear; echo $(ls -A c)"
        )),
        format!("{list}{total}{list}deleted {total}{KEPT}\n")
    );
}

#[test]
fn the_next_use_of_the_cache_removes_what_killed_runs_left() {
    // The last file may still have a writer.
    let script = format!(
        "{SOLVE} > out {LEFTOVERS} {STRANGERS}
        find c -exec touch -d '2 minutes ago' {{}} +; touch c/fifteen-standard.part
        {SOLVE} > out; rm c/{TABLES} c/fifteen-standard.part; echo $(ls -A c)"
    );
    assert_eq!(run(&script), format!("{KEPT}\n"));
}
