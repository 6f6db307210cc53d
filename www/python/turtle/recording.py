"""What the turtles did, as records that `src/lessons/code/turtle/` reads and draws."""

import struct
from collections.abc import Iterable
from typing import Final

from tracer import clock

Point = tuple[float, float]

# A turtle is at (x, y), facing `angle`. STROKE drew its way there, with a pen `size` wide.
MOVE: Final = 0
STROKE: Final = 1
DOT: Final = 2
# The data is the corners. It lies under all that was drawn from record `link` on.
POLYGON: Final = 3
# The data is one line of text, centred on (x, y).
TEXT: Final = 4
# The data is the numbers of the records to erase.
ERASE: Final = 5
BACKGROUND: Final = 6
# A turtle is shown if `link` is 1. The data is its outline facing east, or empty for our own.
LOOK: Final = 7

# Whatever comes after so many bytes, about 300,000 strokes, is not drawn.
MOST_BYTES: Final = 12_000_000
FARTHEST: Final = 1e9
_HEAD: Final = struct.Struct("<5I4fI")

count = 0
_size = 0
_unsent = bytearray()


def add(
    kind: int,
    turtle: int = 0,
    color: int = 0,
    at: Point = (0, 0),
    size: float = 0,
    angle: float = 0,
    link: int = 0,
    data: bytes = b"",
) -> int:
    """Returns the record's number."""
    global count, _size
    if _size < MOST_BYTES:
        x, y, size = _near(at[0]), _near(at[1]), _near(size)
        head = _HEAD.pack(kind, clock.step(), turtle, color, link, x, y, size, angle, len(data))
        _unsent.extend(head + data)
        _size += len(head) + len(data)
    count += 1
    return count - 1


def _near(value: float) -> float:
    return value if -FARTHEST < value < FARTHEST else max(-FARTHEST, min(value, FARTHEST))


def corners(points: Iterable[Point]) -> bytes:
    return b"".join(struct.pack("<2f", _near(x), _near(y)) for x, y in points)


def erase(records: list[int]) -> None:
    if records:
        add(ERASE, data=struct.pack(f"<{len(records)}I", *records))


def take() -> bytes:
    """The records added since the last time."""
    data = bytes(_unsent)
    _unsent.clear()
    return data
