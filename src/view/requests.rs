//! The questions and commands that a lesson's page code sends it. Each is declared once, where it
//! is handled, and that also gives the page its type: every use of these macros adds members to the
//! TypeScript interface `Questions` or `Commands`.

/// A question or command by name. Arguments cross as text, so no JSON is parsed.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub name: &'a str,
    pub arguments: &'a [String],
}

pub trait Argument: Sized {
    fn read(text: &str) -> Option<Self>;
}

macro_rules! parsed_arguments {
    ($($type:ty),*) => {$(
        impl Argument for $type {
            fn read(text: &str) -> Option<Self> {
                text.parse().ok()
            }
        }
    )*};
}
parsed_arguments!(bool, u32, i32, f64, String);

/// The page's `null` crosses as the empty text.
impl<T: Argument> Argument for Option<T> {
    fn read(text: &str) -> Option<Self> {
        if text.is_empty() { Some(None) } else { T::read(text).map(Some) }
    }
}

/// Answers a [`Request`] as JSON, or gives None if it is not one of these. `?` in a body does too.
///
/// ```text
/// answer!(question, {
///     deepest(side: u32) -> u32 { self.sides.get(side as usize)?.deepest() }
/// })
/// ```
macro_rules! answer {
    ($request:expr, { $($name:ident($($argument:ident: $type:ty),*) -> $answer:ty $body:block)* }) => {
        $crate::view::requests::dispatch!($request, Questions, $(
            $name($($argument: $type),*) -> Box<$answer> {
                $crate::view::report::json(std::borrow::Borrow::<$answer>::borrow(&$body))
            }
        )*)
    };
}

/// Carries out a [`Request`]. Each body says whether it has begun a new timeline.
macro_rules! obey {
    ($request:expr, { $($name:ident($($argument:ident: $type:ty),*) $body:block)* }) => {
        $crate::view::requests::dispatch!($request, Commands, $(
            $name($($argument: $type),*) -> () $body
        )*) == Some(true)
    };
}

macro_rules! dispatch {
    ($request:expr, $interface:ident, $($name:ident($($argument:ident: $type:ty),*) -> $result:ty $body:block)*) => {{
        #[cfg(target_arch = "wasm32")]
        #[derive(tsify::Tsify)]
        #[allow(dead_code, clippy::type_complexity, clippy::box_collection, clippy::unused_unit)]
        struct $interface {
            $($name: fn($($type),*) -> $result),*
        }
        let request: $crate::view::Request = $request;
        #[allow(unused_mut, unused_variables)]
        let mut arguments = request.arguments.iter();
        $crate::view::requests::attempt(|| match request.name {
            $(stringify!($name) => {
                $(let $argument: $type = $crate::view::requests::Argument::read(arguments.next()?)?;)*
                Some($body)
            })*
            _ => None,
        })
    }};
}

/// A scope for `?`.
pub fn attempt<T>(body: impl FnOnce() -> Option<T>) -> Option<T> {
    body()
}

pub(crate) use {answer, dispatch, obey};
