"""A turtle, which records what it draws."""

import copy
import itertools
import math
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Final, Self

from . import recording
from .basics import TurtleGraphicsError, Vec2D, refuse, refusing
from .navigator import Navigator
from .pens import NEW_PEN, PenHolder
from .recording import Point
from .window import Screen, TurtleScreen, rgb

# The page's own turtle stands in for these.
POINTERS: Final = ("classic", "arrow", "turtle")
LOOKS: Final = {"shown", "fillcolor", "stretchfactor", "resizemode"}
PIXELS_IN_A_POINT: Final = 4 / 3

_numbers = itertools.count()


@refusing(
    "begin_poly end_poly get_poly get_shapepoly poly "
    "settiltangle shapetransform shearfactor tilt tiltangle"
)
class Turtle(Navigator, PenHolder):
    _fill_path: list[Point]
    # Its place, direction, pen and number of marks before each action.
    _undoable: deque[tuple[Vec2D, Vec2D, dict[str, Any], int]]

    onclick = ondrag = onrelease = TurtleScreen.onclick

    def __init__(
        self, shape: str = "classic", undobuffersize: int = 1000, visible: bool = True
    ) -> None:
        self.screen = Screen()
        self._shape_name = self._known(shape)
        self._undo_size = max(undobuffersize or 0, 0)
        self._join()
        self._start(visible)

    def _join(self) -> None:
        self.screen._turtles.append(self)
        self._number = next(_numbers)
        # The records of what it has drawn, and of those that are stamps.
        self._marks: list[int] = []
        self._stamps: dict[int, list[int]] = {}

    def _start(self, visible: bool) -> None:
        self._position = Vec2D(0.0, 0.0)
        self._orient = Vec2D(0.0, 1.0) if self.screen.mode() == "logo" else Vec2D(1.0, 0.0)
        self._pen_state = {**NEW_PEN, "shown": visible}
        Turtle.clear(self)
        self._appear()

    def _appear(self) -> None:
        self._record_place(recording.MOVE)
        self._record_look()

    def _facing(self) -> float:
        x, y = self.screen._pixels(self._orient)
        return math.atan2(y, x)

    def _record_place(self, kind: int, color: int = 0) -> int:
        at, size = self.screen._pixels(self._position), self._pen_state["pensize"]
        return recording.add(kind, self._number, color, at, float(size), self._facing())

    def _outline(self, facing: float) -> list[Vec2D]:
        pen = self._pen_state
        stretches = {"user": pen["stretchfactor"], "auto": [max(1, pen["pensize"] / 5)] * 2}
        width, length = stretches.get(pen["resizemode"], (1, 1))
        shape = self.screen._shapes[self._shape_name]
        return [Vec2D(y * length, -x * width).rotate(math.degrees(facing)) for x, y in shape]

    def _record_look(self) -> None:
        pen, name = self._pen_state, self._shape_name
        recording.add(
            recording.LOOK,
            self._number,
            rgb(pen["fillcolor"] or "black"),
            link=bool(pen["shown"]) and name != "blank",
            data=b"" if name in POINTERS else recording.corners(self._outline(0)),
        )

    def _remember(self) -> None:
        self._undoable.append((self._position, self._orient, self._pen_state, len(self._marks)))

    @contextmanager
    def _one_action(self) -> Iterator[None]:
        self._remember()
        undoable, self._undoable = self._undoable, deque(maxlen=0)
        try:
            yield
        finally:
            self._undoable = undoable

    def _goto(self, end: Vec2D) -> None:
        at = self.screen._pixels(end)
        self._remember()
        self._position, pen = end, self._pen_state
        if pen["pendown"] and pen["pencolor"]:
            self._marks.append(self._record_place(recording.STROKE, rgb(pen["pencolor"])))
        else:
            self._record_place(recording.MOVE)
        if self._fill_path:
            self._fill_path.append(at)

    def _rotate(self, angle: float) -> None:
        self._remember()
        self._orient = self._orient.rotate(self._in_degrees(angle))
        self._record_place(recording.MOVE)

    def _change_pen(self, **changes: Any) -> None:
        self._remember()
        self._pen_state = self._pen_state | changes
        if LOOKS & changes.keys():
            self._record_look()

    def _polygon(self, corners: list[Point], color: str, under: int) -> list[int]:
        if len(corners) < 3 or not color:
            return []
        data = recording.corners(corners)
        self._marks.append(recording.add(recording.POLYGON, 0, rgb(color), link=under, data=data))
        return self._marks[-1:]

    def _known(self, shape: str) -> str:
        if shape not in self.screen._shapes:
            raise TurtleGraphicsError(f"There is no shape named {shape}")
        return shape

    def circle(self, radius: float, extent: float | None = None, steps: int | None = None) -> None:
        with self._one_action():
            Navigator.circle(self, radius, extent, steps)

    def teleport(
        self, x: float | None = None, y: float | None = None, *, fill_gap: bool = False
    ) -> None:
        splits_fill = self.filling() and not fill_gap
        if splits_fill:
            self.end_fill()
        self._position = Vec2D(self.xcor() if x is None else x, self.ycor() if y is None else y)
        self._record_place(recording.MOVE)
        if splits_fill:
            self.begin_fill()

    def filling(self) -> bool:
        return bool(self._fill_path)

    def begin_fill(self) -> None:
        self._remember()
        self._fill_path = [self.screen._pixels(self._position)]
        self._fill_began = recording.count

    def end_fill(self) -> None:
        if len(self._fill_path) > 2:
            self._remember()
            self._polygon(self._fill_path, self._pen_state["fillcolor"], self._fill_began)
        self._fill_path = []

    @contextmanager
    def fill(self) -> Iterator[None]:
        self.begin_fill()
        try:
            yield
        finally:
            self.end_fill()

    def dot(self, size: Any = None, *color: Any) -> None:
        if not color and isinstance(size, str | tuple):
            size, color = None, (size,)
        pen = self._pen_state
        text = self.screen._color_text(color) if color else pen["pencolor"]
        size = size or pen["pensize"] + max(pen["pensize"], 4)
        self._remember()
        # The real one is a stroke of no length, which turns whole coordinates into floats.
        self._position += self._orient * 0
        if text:
            at = self.screen._pixels(self._position)
            self._marks.append(recording.add(recording.DOT, 0, rgb(text), at, size))

    def write(
        self, arg: object, move: bool = False, align: str = "left", font: Any = ("Arial", 8)
    ) -> None:
        parts = font.split() if isinstance(font, str) else font
        points = next((float(it) for it in parts if str(it).lstrip("-")[:1].isdigit()), 10.0)
        size = points * PIXELS_IN_A_POINT if points > 0 else -points
        lines = str(arg).split("\n")
        # The page's font is not known here, so widths are those of a usual one.
        widths = [size * sum(1 if it > "\u2e80" else 0.56 for it in line) for line in lines]
        x, y = self.screen._pixels(self._position)
        left = x - max(widths) * {"left": 0, "center": 0.5, "right": 1}[align.lower()]
        color = rgb(self._pen_state["pencolor"] or "black")
        with self._one_action():
            for row, (line, width) in enumerate(zip(lines, widths, strict=True)):
                at = (left + width / 2, y + size * 1.15 * (len(lines) - row - 0.5))
                data = line.encode(errors="replace")
                self._marks.append(recording.add(recording.TEXT, 0, color, at, size, data=data))
            if move:
                self.setx((left + max(widths)) / self.screen._scale[0])

    def shape(self, name: str | None = None) -> str | None:
        if name is None:
            return self._shape_name
        self._shape_name = self._known(name)
        self._record_look()
        return None

    def stamp(self) -> int:
        self._remember()
        pen, number = self._pen_state, recording.count + 1
        at, outline = Vec2D(*self.screen._pixels(self._position)), self._outline(self._facing())
        # A rim of another colour is a larger stamp, under the first.
        rim = [at + it * (1 + pen["outline"] / max(abs(it), 1)) for it in outline]
        has_rim = pen["pencolor"] != pen["fillcolor"] != ""
        marks = self._polygon(rim, pen["pencolor"], number) if has_rim else []
        inside = [at + it for it in outline]
        marks += self._polygon(inside, pen["fillcolor"] or pen["pencolor"], number)
        self._stamps[number] = marks
        return number

    def clearstamp(self, stampid: int) -> None:
        recording.erase(self._stamps.pop(stampid, []))

    def clearstamps(self, n: int | None = None) -> None:
        stamps = list(self._stamps)
        for stamp in stamps[n:] if n and n < 0 else stamps[:n]:
            self.clearstamp(stamp)

    def undo(self) -> None:
        if self._undoable:
            self._position, self._orient, self._pen_state, kept = self._undoable.pop()
            recording.erase(self._marks[kept:])
            del self._marks[kept:]
            self._appear()

    def setundobuffer(self, size: int | None) -> None:
        self._undo_size = max(size or 0, 0)
        self._undoable = deque(maxlen=self._undo_size)

    def undobufferentries(self) -> int:
        return len(self._undoable)

    def clear(self) -> None:
        recording.erase(self._marks)
        self._marks, self._stamps = [], {}
        self._fill_path = []
        Turtle.setundobuffer(self, self._undo_size)

    def reset(self) -> None:
        self._start(visible=True)

    def clone(self) -> Self:
        twin = copy.copy(self)
        twin._join()
        Turtle.clear(twin)
        twin._appear()
        return twin

    def getscreen(self) -> TurtleScreen:
        return self.screen

    def getturtle(self) -> Self:
        return self

    getpen = getturtle


class RawTurtle(Turtle):
    def __init__(self, canvas: object = None, *rest: Any, **options: Any) -> None:
        if not isinstance(canvas, TurtleScreen):
            refuse("RawTurtle(canvas)")
        super().__init__(*rest, **options)
