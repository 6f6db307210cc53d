//! Links keep their settings, and a damaged link never gives other settings.

use crate::formats::link::{read, write};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

type Settings = Vec<(String, String)>;

fn pairs(list: &[(&str, &str)]) -> Settings {
    list.iter().map(|&(key, value)| (key.into(), value.into())).collect()
}

fn settings() -> impl Strategy<Value = Settings> {
    let key = prop::sample::select(&["rows", "seed", "source", "moves", "v", "c"][..]);
    prop::collection::vec((key.prop_map(String::from), "[a-c0-9 #&=%+*_.<\"\n迷-]{0,6}"), 0..4)
}

fn addresses(settings: &Settings) -> [String; 3] {
    ["", "#", "https://example.org/a.html?b=c#"].map(|base| format!("{base}{}", write(settings)))
}

#[test]
fn the_spelling_of_a_link_is_fixed() {
    // The checksum is zlib's crc32(b"rows\xff8\xffstart\xff3 4\xff").
    assert_eq!(
        write(&pairs(&[("rows", "8"), ("start", "3 4")])),
        "v=1&c=31c41181&rows=8&start=3+4"
    );
}

#[test]
fn hand_written_fragments_need_no_checksum() {
    for base in ["", "#", "file:///C:/lab/embed.html#", " index.html?x=1#"] {
        let settings = read(&format!("{base}rows=8&strict&source=S.#"));
        assert_eq!(settings, Ok(pairs(&[("rows", "8"), ("strict", ""), ("source", "S.#")])));
    }
}

#[test]
fn another_encoding_of_the_same_link_passes() {
    let settings = pairs(&[("start", "3 4"), ("source", "迷,宫")]);
    let link = write(&settings).replace('+', "%20").replace("%2C", ",").replace("%E8%BF%B7", "迷");
    assert_eq!(read(&link.replace('&', "&amp;")), Ok(settings));
}

#[test]
fn each_cause_has_its_own_error() {
    let code = |address| read(address).unwrap_err().code();
    assert_eq!(code("#v=2&anything"), "link-newer");
    assert_eq!(code("#v=1&c=00000000&rows=8"), "link-damaged");
    assert_eq!(code("https://example.org/?rows=8"), "link-empty");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_link_reads_back_and_is_safe_to_paste(settings in settings()) {
        for address in addresses(&settings) {
            prop_assert_eq!(&read(&address)?, &settings);
        }
        let link = write(&settings);
        prop_assert!(link.chars().all(|c| c.is_ascii_alphanumeric() || "&=%+.-".contains(c)));
        prop_assert!(!link.ends_with(['.', '-', '+']));
    }

    #[test]
    fn a_cut_or_garbled_link_never_gives_other_settings(settings in settings()) {
        for address in addresses(&settings) {
            for place in 0..address.len() {
                let (before, after) = (&address[..place], &address[place + 1..]);
                let changed = "#&=%+?/ vc012Aa迷".chars().map(|c| format!("{before}{c}{after}"));
                for damaged in changed.chain([before.into(), format!("{before}{after}")]) {
                    prop_assert!(read(&damaged).ok().is_none_or(|s| s == settings), "{}", damaged);
                }
            }
        }
    }

    #[test]
    fn any_text_gives_settings_or_a_link_error(text in "([vc=&#%1]|\\PC){0,20}") {
        prop_assert!(read(&text).err().is_none_or(|error| error.code().starts_with("link-")));
    }
}
