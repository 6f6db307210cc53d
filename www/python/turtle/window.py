"""The window. It has a size, for programs that ask, but the stage shows all that is drawn."""

import builtins
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Final

from . import recording
from .basics import TurtleGraphicsError, Vec2D, refuse, refusing
from .color_names import NAMED
from .recording import Point

MONITOR: Final = (1600, 900)
# Outlines point up the y axis, as those given to `register_shape` do.
_TURTLE_SIDE: Final = [(2, 14), (2, 9), (5, 7), (9, 9), (6, 4), (7, -2), (8, -7), (4, -6), (0, -8)]
SHAPES: Final[dict[str, list[Point]]] = {
    "arrow": [(-10, 0), (10, 0), (0, 10)],
    "blank": [],
    "circle": [Vec2D(10, 0).rotate(angle) for angle in range(0, 360, 18)],
    "classic": [(0, 0), (-5, -9), (0, -7), (5, -9)],
    "square": [(10, -10), (10, 10), (-10, 10), (-10, -10)],
    "triangle": [(10, -5.77), (0, 11.55), (-10, -5.77)],
    "turtle": [(0, 16), *_TURTLE_SIDE, *((-x, y) for x, y in reversed(_TURTLE_SIDE))],
}


def rgb(color: str) -> int:
    digits = NAMED.get(color.lower().replace(" ", "").replace("grey", "gray"))
    if not digits and re.fullmatch(r"#([0-9a-fA-F]{3}){1,4}", color):
        width = len(color) // 3
        digits = "".join((color[at : at + width] * 2)[:2] for at in range(1, len(color), width))
    if not digits:
        raise TurtleGraphicsError(f"bad color string: {color}")
    return int(digits, 16)


@refusing("bgpic getcanvas ontimer save")
class TurtleScreen:
    _RUNNING = True

    def __init__(self, *canvas: object) -> None:
        if canvas:
            refuse("TurtleScreen(canvas)")
        self._turtles: list[Any] = []
        self._shapes = dict(SHAPES)
        self._mode, self._background = "standard", "white"
        self._colormode: float = 1.0
        self._tracer, self._delay = 1, 10
        self._window, self._canvas = (MONITOR[0] // 2, MONITOR[1] * 3 // 4), (400, 300)
        self._scale: Point = (1.0, 1.0)

    def _pixels(self, at: Point) -> Point:
        return at[0] * self._scale[0], at[1] * self._scale[1]

    def _color_text(self, given: tuple[Any, ...]) -> str:
        """From a name, `r, g, b` or `(r, g, b)`. Empty is no colour."""
        color = given[0] if len(given) == 1 else given
        if isinstance(color, str):
            if color:
                rgb(color)
            return color
        try:
            red, green, blue = color
        except (TypeError, ValueError):
            raise TurtleGraphicsError(f"bad color arguments: {color}") from None
        parts = [round(255.0 * it) if self._colormode == 1 else it for it in (red, green, blue)]
        if not all(0 <= it <= 255 for it in parts):
            raise TurtleGraphicsError(f"bad color sequence: {color}")
        return "#%02x%02x%02x" % tuple(parts)  # noqa: UP031

    def _color_value(self, text: str) -> str | tuple[float, ...]:
        if not text.startswith("#"):
            return text
        return tuple(part * self._colormode / 255 for part in rgb(text).to_bytes(3))

    def bgcolor(self, *color: Any) -> Any:
        if not color:
            return self._color_value(self._background)
        self._background = self._color_text(color)
        recording.add(recording.BACKGROUND, color=rgb(self._background or "white"))
        return None

    def colormode(self, cmode: float | None = None) -> float | None:
        if cmode in (1, 255):
            self._colormode = 255 if cmode == 255 else 1.0
        return self._colormode if cmode is None else None

    def mode(self, mode: str | None = None) -> str | None:
        if mode is None:
            return self._mode
        if mode.lower() not in ("standard", "logo", "world"):
            raise TurtleGraphicsError(f"No turtle-graphics-mode {mode}")
        self._mode, self._scale = mode.lower(), (1.0, 1.0)
        self.reset()
        return None

    def setworldcoordinates(self, llx: float, lly: float, urx: float, ury: float) -> None:
        if self._mode != "world":
            self.mode("world")
        width, height = self._canvas = (self._window[0] - 20, self._window[1] - 20)
        self._scale = (width / (urx - llx), height / (ury - lly))

    def setup(
        self, width: float = 0.5, height: float = 0.75, startx: object = None, starty: object = None
    ) -> None:
        across, down = (
            int(size * whole if isinstance(size, float) and 0 <= size <= 1 else size)
            for size, whole in zip((width, height), MONITOR, strict=True)
        )
        self._window = (across, down)

    def screensize(
        self, canvwidth: int | None = None, canvheight: int | None = None, bg: str | None = None
    ) -> tuple[int, int] | None:
        if canvwidth is None and canvheight is None and bg is None:
            return self._canvas
        self._canvas = (canvwidth or self._canvas[0], canvheight or self._canvas[1])
        if bg:
            self.bgcolor(bg)
        return None

    def window_width(self) -> int:
        return self._window[0]

    def window_height(self) -> int:
        return self._window[1]

    def tracer(self, n: int | None = None, delay: int | None = None) -> int | None:
        if n is None:
            return self._tracer
        self._tracer = int(n)
        self.delay(delay)
        return None

    def delay(self, delay: int | None = None) -> int | None:
        if delay is None:
            return self._delay
        self._delay = int(delay)
        return None

    @contextmanager
    def no_animation(self) -> Iterator[None]:
        yield

    def register_shape(self, name: str, shape: Any = None) -> None:
        if not isinstance(shape, tuple | list):
            refuse("register_shape with an image")
        self._shapes[name] = [(x, y) for x, y in shape]

    def getshapes(self) -> list[str]:
        return sorted(self._shapes)

    def turtles(self) -> list[Any]:
        return self._turtles

    def reset(self) -> None:
        for turtle in self._turtles:
            turtle.reset()

    def clear(self) -> None:
        for turtle in self._turtles:
            turtle.clear()
            turtle.hideturtle()
        self._turtles, self._colormode = [], 1.0
        self.bgcolor("white")

    def textinput(self, title: str, prompt: str) -> str:
        return builtins.input(f"{prompt} ")

    def numinput(
        self,
        title: str,
        prompt: str,
        default: float | None = None,
        minval: float | None = None,
        maxval: float | None = None,
    ) -> float | None:
        """Asks again until the answer will do, as the real dialog does."""
        while text := self.textinput(title, prompt).strip():
            try:
                value = float(text)
            except ValueError:
                continue
            if (minval is None or value >= minval) and (maxval is None or value <= maxval):
                return value
        return default if default is None else float(default)

    def title(self, titlestring: str) -> None:
        pass

    def listen(self, xdummy: object = None, ydummy: object = None) -> None:
        pass

    def onkey(self, fun: object, key: str | None = None) -> None:
        """A recording gets no keys or clicks, so `fun` is never called."""

    def onclick(self, fun: object, btn: int = 1, add: bool | None = None) -> None:
        pass

    def update(self) -> None:
        """The timeline shows each stroke as it is made, and there is no window to wait for."""

    onkeypress = onkeyrelease = onkey
    onscreenclick = onclick
    mainloop = exitonclick = bye = update
    addshape, resetscreen, clearscreen = register_shape, reset, clear


_screen = TurtleScreen()


def Screen() -> TurtleScreen:
    return _screen
