//! The one way of writing each lesson, so that storage, undo and homework can compare settings.

use super::{LESSONS, subject_of};
use crate::formats::{narrow, parse_position};
use crate::settings::Settings;
use crate::settings::attribute::{Attribute, Value};

/// The settings that matter and differ from their defaults, in a fixed order and spelling.
/// A value that would be refused stays as it is.
pub(crate) fn canonical(settings: &Settings) -> Vec<(&'static str, String)> {
    let lesson = settings.text("lesson").filter(|&name| name != LESSONS[0].name);
    let mut pairs = Vec::from_iter(lesson.map(|name| ("lesson", name.to_owned())));
    for attribute in subject_of(settings).unwrap_or(LESSONS[0]).all_attributes() {
        let matters = (attribute.applies)(settings) && (attribute.matters)(settings);
        let text = spelling(attribute, settings).filter(|_| matters);
        let text = text.and_then(|text| (attribute.tidy)(text, settings));
        let text = text.filter(|text| Some(text.as_str()) != attribute.default);
        pairs.extend(text.map(|text| (attribute.name, text)));
    }
    pairs
}

fn spelling(attribute: &Attribute, settings: &Settings) -> Option<String> {
    let (raw, text) = (settings.raw(attribute.name)?, settings.text(attribute.name));
    let spelt = match attribute.value {
        Value::AnyText => Some(raw.to_owned()),
        Value::Text => (!raw.is_empty()).then(|| raw.to_owned()),
        Value::Word | Value::Choice { .. } => None,
        Value::List => text.map(|list| list.split_ascii_whitespace().collect::<Vec<_>>().join(" ")),
        Value::Whole { .. } => {
            let digits: String = text?.chars().map(narrow).collect();
            digits.parse::<u64>().ok().map(|number| number.to_string())
        }
        Value::Flag => settings.flag(attribute.name).ok().flatten().map(|on| on.to_string()),
        Value::Position => parse_position(text?).map(|(row, col)| format!("{row} {col}")),
    };
    spelt.or(text.map(str::to_owned))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(query: &str, expected: &str) {
        let pairs = query.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        let written =
            canonical(&pairs.collect()).into_iter().map(|(name, value)| format!("{name}={value}"));
        assert_eq!(written.collect::<Vec<_>>().join("&"), expected, "{query}");
    }

    #[test]
    fn defaults_are_left_out() {
        check("lesson=maze&rows=20&algorithm= dfs &loops=0&phase=carve&strict=false", "");
        check("rows=3&cols=4&start=(0, 0)&goal=2,3", "rows=3&cols=4");
        check("lesson=graph&order=listed&compare=", "lesson=graph");
        check("lesson=brick&memo&alternate=true&idle=false&gate=0", "lesson=brick");
    }

    #[test]
    fn each_value_has_one_spelling() {
        check("goal=（３，４）&seed=００７&rows= 8", "rows=8&seed=7&goal=3 4");
        for practice in ["practice", "practice=true", "practice=search"] {
            check(&format!("strict=strict&{practice}"), "practice=search&strict=true");
        }
        check("order=rdlu", "order=RDLU");
    }

    #[test]
    fn what_has_no_effect_is_left_out() {
        check("source=S.G&rows=3&seed=9&gate=4&moves=1", "source=S.G");
        check("wall=0&seed=9", "seed=9");
    }

    #[test]
    fn what_would_be_refused_is_kept() {
        check("lesson=chess&seed=abc&start=here", "lesson=chess&seed=abc&start=here");
    }
}
