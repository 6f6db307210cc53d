//! The element's attributes, as text, and how each kind of value is read.

pub mod attribute;
pub mod student;

use crate::formats::parse_position;
use crate::limits::{bad_choice, choose};
use crate::message::{Error, Result, Template};

static BAD_POSITION: Template = Template::new(
    "bad-position-text",
    "{field} must be a row and a column, such as \"3 4\", not \"{value}\".",
);
static GARBLED: Template = Template::new(
    "garbled-setting",
    "{field} holds \"{value}\", which does not fit this lesson. Remove it, or use a fresh link.",
);

#[derive(Clone, Debug, Default)]
pub struct Settings(Vec<(String, String)>);

impl<Name: Into<String>, Value: Into<String>> FromIterator<(Name, Value)> for Settings {
    fn from_iter<I: IntoIterator<Item = (Name, Value)>>(pairs: I) -> Self {
        Self(pairs.into_iter().map(|(name, value)| (name.into(), value.into())).collect())
    }
}

impl Settings {
    /// A value exactly as it was given. The last of a name wins.
    pub fn raw(&self, name: &str) -> Option<&str> {
        self.0.iter().rfind(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    /// A value without the spaces around it. An empty one counts as left out.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.raw(name).map(str::trim).filter(|value| !value.is_empty())
    }

    /// One of `allowed`, by default the first.
    pub fn choice(&self, name: &str, allowed: &[&'static str]) -> Result<&'static str> {
        let value = self.text(name).unwrap_or(allowed[0]);
        let chosen = allowed.iter().find(|known| **known == value);
        chosen.copied().ok_or_else(|| bad_choice(name, format_args!("\"{value}\""), allowed))
    }

    /// `true`, `false`, or the bare attribute.
    pub fn flag(&self, name: &str) -> Result<Option<bool>> {
        let Some(value) = self.text(name).filter(|value| *value != name) else {
            return Ok(self.raw(name).map(|_| true));
        };
        choose(name, value, &[("true", true), ("false", false)]).map(Some)
    }

    pub fn position(&self, name: &str) -> Result<Option<(i64, i64)>> {
        let bad = |value| BAD_POSITION.with("field", name).with("value", value);
        self.text(name).map(|value| parse_position(value).ok_or_else(|| bad(value))).transpose()
    }

    /// Positions with semicolons between them.
    pub(crate) fn positions(&self, name: &str) -> Result<Vec<(i64, i64)>> {
        let bad = |value| BAD_POSITION.with("field", name).with("value", value);
        let items = self.text(name).into_iter().flat_map(|text| text.split(';'));
        items.map(|item| parse_position(item).ok_or_else(|| bad(item.trim()))).collect()
    }

    /// A list that the page wrote, with spaces between its items.
    pub fn list<T>(&self, name: &str, read: impl Fn(&str) -> Option<T>) -> Result<Vec<T>> {
        let items = self.text(name).unwrap_or("").split_ascii_whitespace();
        items.map(|item| read(item).ok_or_else(|| garbled(name, item))).collect()
    }
}

pub fn garbled(name: &str, value: &str) -> Error {
    GARBLED.with("field", name).with("value", value)
}
