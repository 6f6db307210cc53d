//! `parseMaze` and `parseGraph`.

use super::indices;
use super::input::Input;
use super::maze::write_route;
use crate::formats::{self, Notice, ParsedGraph, ParsedMaze, Reading, check_size, decode};
use crate::limits::choose;
use crate::message::{Result, Template};
use crate::web::object;
use js_sys::{Array, ArrayBuffer, Float64Array, Uint8Array};
use wasm_bindgen::prelude::*;

static NOT_SOURCE: Template = Template::new(
    "not-source",
    "{field} must be a string, or bytes in a Uint8Array or an ArrayBuffer, not {value}.",
);

#[wasm_bindgen(js_name = parseMaze)]
pub fn parse_maze(source: JsValue, options: JsValue) -> Result<JsValue> {
    let options = Input::object("options", options)?;
    let wall = options.optional_string("wall")?;
    let wall = wall.map(|wall| choose("wall", &wall, &[("0", '0'), ("1", '1')])).transpose()?;
    let (text, doubt) = read_source(source, &options)?;
    let ParsedMaze { maze, format, notices } =
        formats::parse_maze(&text, &Reading { wall, ..Reading::default() })?;
    let position = |&cell: &u32| {
        let (row, col) = maze.grid.position(cell);
        JsValue::from(Array::of2(&row.into(), &col.into()))
    };
    let solid: Vec<_> = (0..maze.grid.cells()).map(|cell| u8::from(maze.is_solid(cell))).collect();
    Ok(object(&[
        ("rows", maze.grid.rows().into()),
        ("cols", maze.grid.cols().into()),
        ("route", write_route(&maze)),
        ("solid", Uint8Array::from(solid.as_slice()).into()),
        ("start", position(&maze.ends.start)),
        ("goals", Array::from_iter(maze.ends.goals.iter().map(position)).into()),
        ("format", format.into()),
        ("notices", write_notices(doubt, &notices)),
    ]))
}

#[wasm_bindgen(js_name = parseGraph)]
pub fn parse_graph(source: JsValue, options: JsValue) -> Result<JsValue> {
    let options = Input::object("options", options)?;
    let directed = options.optional_flag("directed")?;
    let (text, doubt) = read_source(source, &options)?;
    let ParsedGraph { graph, notices } =
        formats::parse_graph(&text, &Reading { directed, ..Reading::default() })?;
    Ok(object(&[
        ("names", Array::from_iter(graph.names().iter().map(JsValue::from)).into()),
        ("offsets", indices(graph.offsets())),
        ("targets", indices(graph.targets())),
        ("weights", graph.weights().map_or(JsValue::NULL, |all| Float64Array::from(all).into())),
        ("directed", graph.directed.into()),
        ("notices", write_notices(doubt, &notices)),
    ]))
}

fn write_notices(doubt: Option<Notice>, notices: &[Notice]) -> JsValue {
    let write = |notice @ Notice { message, .. }: &Notice| {
        object(&[
            ("code", message.code().into()),
            ("message", message.to_string().into()),
            ("doubt", notice.is_doubt().into()),
        ])
    };
    Array::from_iter(doubt.iter().chain(notices).map(write)).into()
}

fn read_source(value: JsValue, options: &Input) -> Result<(String, Option<Notice>)> {
    let encoding = options.optional_string("encoding")?;
    let source = Input { field: "source", value };
    if source.value.is_string() {
        return Ok((source.string()?, None));
    }
    let is_view = ArrayBuffer::is_view(&source.value);
    let is_bytes = is_view || source.value.is_instance_of::<ArrayBuffer>();
    let size = is_bytes.then(|| source.get("byteLength").integer()).flatten();
    let size = size.ok_or_else(|| source.refuse(&NOT_SOURCE))?;
    check_size(usize::try_from(size).unwrap_or(usize::MAX))
        .map_err(|error| error.with("field", "source"))?;
    // A detached buffer has no bytes, and cannot be viewed.
    if size == 0 {
        return Ok(Default::default());
    }
    let offset = source.get("byteOffset").integer().unwrap_or(0);
    let buffer = if is_view { source.get("buffer") } else { source };
    decode(
        &Uint8Array::new_with_byte_offset_and_length(&buffer.value, offset as u32, size as u32)
            .to_vec(),
        encoding.as_deref(),
    )
}
