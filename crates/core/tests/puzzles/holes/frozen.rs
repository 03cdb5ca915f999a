//! People share dates and seeds, and save their scores against them, so a released hole never changes.

use fairway_core::puzzle::Puzzle;
use fairway_core::{Day, Level, bingo, doorknob, hidden, slime};

/// A hole's puzzle and par, as JSON.
fn hole_json<P: Puzzle>(seed: u32, level: u32) -> String {
    let hole = P::hole(seed, Level::new(level).unwrap());
    serde_json::to_string(&(hole.puzzle, hole.par)).unwrap()
}

/// For each level, the CRC-32 of a JSON list of 200 holes. Seed 0 must be among them: it stands in for any
/// seed that finds no hole.
fn checksums<P: Puzzle>() -> [u32; 7] {
    [1, 2, 3, 4, 5, 6, 7].map(|level| {
        let holes: Vec<_> = (0..199).chain([u32::MAX]).map(|seed| hole_json::<P>(seed, level)).collect();
        crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(format!("[{}]", holes.join(",")).as_bytes())
    })
}

#[test]
fn doorknob_holes_never_change() {
    assert_eq!(
        hole_json::<doorknob::Puzzle>(1, 1),
        r#"[{"keys":"dice","house":["            DD      ","         D    D     ","                    ","                    "]},2]"#
    );
    assert_eq!(
        hole_json::<doorknob::Puzzle>(1, 7),
        r#"[{"keys":"canvas","house":["    D  D DD         ","     D     D        ","   D                ","   D                "]},4]"#
    );
    assert_eq!(
        checksums::<doorknob::Puzzle>(),
        [0x8fd6_a981, 0xf815_d5ff, 0xc8bc_16d0, 0x8367_d940, 0x7395_3b91, 0xf8b9_94c2, 0x062a_17be]
    );
}

#[test]
fn bingo_holes_never_change() {
    assert_eq!(hole_json::<bingo::Puzzle>(1, 1), r#"[{"calls":[19,18,20,51,1,66,49,44,2,29,46,15,45]},4]"#);
    assert_eq!(
        hole_json::<bingo::Puzzle>(1, 5),
        r#"[{"calls":[72,38,28,2,40,9,70,43,57,63,37,62,1,8,58,25,61,26,19,13],"pattern":"stamp"},4]"#
    );
    assert_eq!(
        checksums::<bingo::Puzzle>(),
        [0x545b_3a76, 0xf477_84d0, 0x858a_7fc0, 0x7a2d_6b0d, 0x2f17_966c, 0x8255_8b0f, 0x8a47_4361]
    );
}

#[test]
fn slime_holes_never_change() {
    assert_eq!(hole_json::<slime::Puzzle>(1, 1), r#"[{"food":[[6,2],[4,1],[2,5],[1,0]],"n":4},9]"#);
    assert_eq!(
        hole_json::<slime::Puzzle>(1, 7),
        r#"[{"food":[[2,6],[6,3],[8,0],[1,9],[10,6],[10,9],[5,0],[5,7],[1,2]],"n":8},20]"#
    );
    assert_eq!(
        checksums::<slime::Puzzle>(),
        [0xce4c_c5d4, 0xd23c_fe7f, 0xc889_7500, 0xf8a0_2729, 0x32d9_2d2b, 0x4ea9_ee1c, 0xb2b2_1c6b]
    );
}

#[test]
fn days_never_change() {
    for (date, seed, level) in [
        ("0001-01-01", 0, 1),
        ("2026-12-25", 3_489_174_164, 5),
        ("2027-03-01", 280_979_826, 1),
        ("2027-03-07", 2_616_206_074, 7),
        ("2028-02-29", 366_978_459, 2),
        ("9999-12-31", 3_078_151_738, 5),
    ] {
        assert_eq!(date.parse(), Ok(Day { seed, level: Level::new(level).unwrap() }), "{date}");
    }
}

#[test]
fn holes_of_hidden_knobs_never_change() {
    assert_eq!(
        hole_json::<hidden::Puzzle>(1, 1),
        r#"[{"clues":{"5":1,"r":1,"a":3,"f":2,"z":1,"c":2},"knobs":3,"columns":[2,8]},3]"#
    );
    assert_eq!(
        hole_json::<hidden::Puzzle>(1, 7),
        r#"[{"clues":{"4":2,"5":1,"6":1,"r":1,"u":3,"i":1,"g":1,"h":1,"n":1,"m":1},"knobs":5,"columns":[6,15]},5]"#
    );
    assert_eq!(
        checksums::<hidden::Puzzle>(),
        [0xb6bb_018f, 0xaf8c_3ed1, 0x093c_2fa7, 0xcec7_20ed, 0xf5eb_32ed, 0x7f7b_edd4, 0xb647_c6d1]
    );
}
