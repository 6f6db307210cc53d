//! Errors and notices: a stable code, an English sentence, and the values that fill it, so that
//! the page can say the same thing in another language.

use serde::ser::{Serialize, SerializeMap, Serializer};
use std::fmt::{self, Display};

/// Bad input, with its cause.
pub type Error = Message;
pub type Result<T> = std::result::Result<T, Error>;

/// Users' values are quoted in messages up to this many characters.
const LONGEST_VALUE: usize = 80;

/// A kind of message. `{name}` in its text stands for the value given under that name.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Template {
    code: &'static str,
    text: &'static str,
}

impl Template {
    pub const fn new(code: &'static str, text: &'static str) -> Self {
        Self { code, text }
    }

    pub fn message(&'static self) -> Message {
        Message(Box::new(Parts { template: self, values: Vec::new() }))
    }

    pub fn with(&'static self, name: &'static str, value: impl Display) -> Message {
        self.message().with(name, value)
    }
}

/// A template with its values. The value named `field` is the setting or argument at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message(Box<Parts>);

/// Boxed, so that a `Result` is small and cheap to pass on.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Parts {
    template: &'static Template,
    values: Vec<(&'static str, String)>,
}

impl Message {
    #[must_use]
    pub(crate) fn with(mut self, name: &'static str, value: impl Display) -> Self {
        let mut text = value.to_string();
        if let Some((end, _)) = text.char_indices().nth(LONGEST_VALUE) {
            text.truncate(end);
            text.push('…');
        }
        self.0.values.retain(|(known, _)| *known != name);
        self.0.values.push((name, text));
        self
    }

    pub fn code(&self) -> &'static str {
        self.0.template.code
    }

    pub fn values(&self) -> &[(&'static str, String)] {
        &self.0.values
    }

    pub fn value(&self, name: &str) -> Option<&str> {
        self.0.values.iter().find(|(known, _)| *known == name).map(|(_, value)| value.as_str())
    }
}

impl Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut rest = self.0.template.text;
        while let Some((before, after)) = rest.split_once('{')
            && let Some((name, after)) = after.split_once('}')
        {
            write!(out, "{before}{}", self.value(name).unwrap_or(name))?;
            rest = after;
        }
        out.write_str(rest)
    }
}

impl std::error::Error for Message {}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(3))?;
        map.serialize_entry("code", self.code())?;
        map.serialize_entry("message", &self.to_string())?;
        map.serialize_entry("values", &self.0.values)?;
        map.end()
    }
}
