//! A program and what it is given: its input, its arguments and its data files.

use crate::message::{Result, Template};
use crate::settings::Settings;
use crate::settings::attribute::{Attribute, Role, Value};

const MAX_CHARACTERS: usize = 100_000;
/// For input, arguments and files together.
const MAX_INPUT_BYTES: usize = 1 << 20;
const MAX_NAME_BYTES: usize = 255;

static LONG_PROGRAM: Template =
    Template::new("long-program", "A program may have {max} characters, and this one has {value}.");
static LONG_INPUT: Template = Template::new(
    "long-input",
    "A program's input, arguments and files may have {max} bytes in all, and these have {value}.",
);
static BAD_FILES: Template = Template::new(
    "bad-files",
    "The files must be a JSON object from each file's name to its text.",
);
static BAD_FILE_NAME: Template = Template::new(
    "bad-file-name",
    "\"{value}\" cannot name a file. Use a name such as maze.txt or data/maze.txt.",
);

const CODE: Attribute = Attribute::new("code", Value::AnyText, Role::Work);
const STDIN: Attribute = Attribute::new("stdin", Value::Text, Role::Work);
const ARGS: Attribute = Attribute::new("args", Value::Text, Role::Work);
const FILES: Attribute = Attribute::new("files", Value::Text, Role::Work);
/// What was answered to `input()` after `stdin` ran out. It is of one run, and no other gets it.
const REPLIES: Attribute = Attribute::new("replies", Value::Text, Role::Work)
    .owned_by(&["code", "stdin", "args", "files"]);

pub const ATTRIBUTES: &[Attribute] = &[CODE, STDIN, ARGS, FILES, REPLIES];

pub fn check(settings: &Settings) -> Result<()> {
    let text = |attribute: Attribute| settings.raw(attribute.name).unwrap_or_default();
    let too_long = |error: &'static Template, field: &str, most: usize, length: usize| {
        Err(error.with("field", field).with("max", most).with("value", length))
    };
    let characters = text(CODE).chars().count();
    if characters > MAX_CHARACTERS {
        return too_long(&LONG_PROGRAM, CODE.name, MAX_CHARACTERS, characters);
    }
    let [stdin, args, replies] = [STDIN, ARGS, REPLIES].map(|part| (text(part).len(), part.name));
    let sizes = [stdin, args, replies, (size_of_files(text(FILES))?, FILES.name)];
    let total = sizes.iter().map(|(size, _)| size).sum();
    if total > MAX_INPUT_BYTES {
        let (_, largest) = sizes.into_iter().max().unwrap_or(stdin);
        return too_long(&LONG_INPUT, largest, MAX_INPUT_BYTES, total);
    }
    Ok(())
}

/// The bytes of their names and texts.
fn size_of_files(json: &str) -> Result<usize> {
    if json.trim().is_empty() {
        return Ok(0);
    }
    let malformed = || BAD_FILES.with("field", FILES.name);
    let files: serde_json::Value = serde_json::from_str(json).map_err(|_| malformed())?;
    let mut size = 0;
    for (name, text) in files.as_object().ok_or_else(malformed)? {
        let leaves_folder = name.split('/').any(|part| matches!(part, "" | ".."));
        if leaves_folder
            || name.ends_with('.')
            || name.contains('\0')
            || name.len() > MAX_NAME_BYTES
        {
            let shown: String = name.chars().take(80).collect();
            return Err(BAD_FILE_NAME.with("field", FILES.name).with("value", shown));
        }
        size += name.len() + text.as_str().ok_or_else(malformed)?.len();
    }
    Ok(size)
}
