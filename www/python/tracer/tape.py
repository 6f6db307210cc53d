"""The format of a recorded run: 32-bit words that are only ever appended, so a run that is killed
leaves a shorter tape. `src/lessons/code/tape.rs` reads it.

A word that is not negative is a step: that line is about to run. Any other starts an entry.
A *value* is a whole number that stands for itself, or `~n` for the nth thing defined.
A *text* is a length in bytes, then UTF-8 padded to a whole word.
"""

import struct
from collections.abc import Callable
from typing import Final

DEFINE: Final = -1  # kind, text: the next thing. The text is an atom's own, or a type's name
WRITE: Final = -2  # thing, slot, value
FILL: Final = -3  # thing, first slot, count, values
CALL: Final = -4  # function, line: defines the next thing, a frame whose slots are its variables
RETURN: Final = -5  # how, value: a step
PRINT: Final = -6  # stream, text
NOTE: Final = -7  # note, value
END: Final = -8  # ending, line, text (the error's name), text (its message): the last step

# Kinds of thing. The slots of a dictionary or an instance hold keys and values in turn.
# Those of a function hold the names of its variables, parameters first.
ATOM, STRING, LIST, TUPLE, SET, DICT, DEQUE, INSTANCE, FUNCTION = range(9)

# The slots in use are FIRST up to LIMIT; for a function, those are its parameters.
FIRST: Final = -(2**31)
LIMIT: Final = FIRST + 1

# The value of a variable that has none, or that is not worth showing.
UNBOUND: Final = ~0

RETURNED, YIELDED, RAISED = range(3)
STDOUT, STDERR, TYPED = range(3)
FINISHED, FAILED, WANTS_INPUT, OUT_OF_TIME, TOO_MUCH_OUTPUT = range(5)

# Notes. The value of a READ is a tuple that `reads.py` describes.
READ, UNRECORDED, INPUT_RAN_OUT = range(3)


class Tape:
    """Words on their way to `send`."""

    def __init__(self, send: Callable[[bytes], object]) -> None:
        self.words: list[int] = []
        self.sent = 0
        self._send = send
        self._things = 1

    def text(self, data: bytes) -> None:
        self.words.append(len(data))
        self.words += memoryview(data + bytes(-len(data) % 4)).cast("i")

    def define(self, kind: int, text: str = "") -> int:
        self.words.extend((DEFINE, kind))
        self.text(text.encode(errors="backslashreplace"))
        return self._next_thing()

    def call(self, function: int, line: int) -> int:
        """The line is for a generator in `yield from`, which resumes and yields without one."""
        self.words.extend((CALL, function, line))
        return self._next_thing()

    def _next_thing(self) -> int:
        self._things += 1
        return -self._things

    def write(self, thing: int, slot: int, value: int) -> None:
        self.words.extend((WRITE, thing, slot, value))

    def fill(self, thing: int, slot: int, values: list[int]) -> None:
        """Writes the last slots of a container."""
        self.words.extend((FILL, thing, slot, len(values), *values))

    def print(self, stream: int, data: bytes) -> None:
        self.words.extend((PRINT, stream))
        self.text(data)

    def note(self, note: int, value: int = 0) -> None:
        self.words.extend((NOTE, note, value))

    def end(self, ending: int, line: int, name: str, message: str) -> None:
        self.words.extend((END, ending, line))
        for text in (name, message):
            self.text(text.encode(errors="backslashreplace"))

    def flush(self) -> None:
        if self.words:
            self.sent += len(self.words)
            self._send(struct.Struct(f"<{len(self.words)}i").pack(*self.words))
            del self.words[:]
