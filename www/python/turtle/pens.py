"""A turtle's pen and looks. Every change goes through `pen`."""

from typing import Any, Final

from .basics import TurtleGraphicsError
from .window import TurtleScreen

NEW_PEN: Final[dict[str, Any]] = {
    "shown": True,
    "pendown": True,
    "pencolor": "black",
    "fillcolor": "black",
    "pensize": 1,
    "speed": 3,
    "resizemode": "noresize",
    "stretchfactor": (1.0, 1.0),
    "shearfactor": 0.0,
    "outline": 1,
    "tilt": 0.0,
}
SPEEDS: Final = {"fastest": 0, "fast": 10, "normal": 6, "slow": 3, "slowest": 1}


class PenHolder:
    screen: TurtleScreen
    _pen_state: dict[str, Any]

    def _change_pen(self, **changes: Any) -> None:
        raise NotImplementedError

    def _setting(self, name: str, value: Any) -> Any:
        """Reads it if `value` is None, and otherwise sets it."""
        if value is None:
            return self._pen_state[name]
        self._change_pen(**{name: value})
        return None

    def _switch(self, name: str, value: object) -> None:
        if self._pen_state[name] != value:
            self._change_pen(**{name: value})

    def _one_color(self, name: str, given: tuple[Any, ...]) -> Any:
        if not given:
            return self.screen._color_value(self._pen_state[name])
        self._switch(name, self.screen._color_text(given))
        return None

    def pen(self, pen: dict[str, Any] | None = None, **pendict: Any) -> dict[str, Any] | None:
        changes = {**(pen or {}), **pendict}
        if not changes:
            return dict(self._pen_state)
        for name in changes.keys() & {"pencolor", "fillcolor"}:
            changes[name] = self.screen._color_text((changes[name],))
        self._change_pen(**changes)
        return None

    def penup(self) -> None:
        self._switch("pendown", False)

    def pendown(self) -> None:
        self._switch("pendown", True)

    def isdown(self) -> Any:
        return self._pen_state["pendown"]

    def pensize(self, width: float | None = None) -> Any:
        return self._setting("pensize", width)

    def speed(self, speed: Any = None) -> Any:
        if speed is not None:
            speed = SPEEDS[speed] if speed in SPEEDS else round(speed) if 0.5 < speed < 10.5 else 0
        return self._setting("speed", speed)

    def pencolor(self, *color: Any) -> Any:
        return self._one_color("pencolor", color)

    def fillcolor(self, *color: Any) -> Any:
        return self._one_color("fillcolor", color)

    def color(self, *colors: Any) -> Any:
        if not colors:
            return self._one_color("pencolor", ()), self._one_color("fillcolor", ())
        both = [(it,) for it in colors] if len(colors) == 2 else [colors, colors]
        pen, fill = map(self.screen._color_text, both)
        self._change_pen(pencolor=pen, fillcolor=fill)
        return None

    def showturtle(self) -> None:
        self._change_pen(shown=True)

    def hideturtle(self) -> None:
        self._change_pen(shown=False)

    def isvisible(self) -> Any:
        return self._pen_state["shown"]

    def resizemode(self, rmode: str | None = None) -> Any:
        return self._setting("resizemode", rmode and rmode.lower())

    def shapesize(
        self,
        stretch_wid: float | None = None,
        stretch_len: float | None = None,
        outline: float | None = None,
    ) -> Any:
        width, length = self._pen_state["stretchfactor"]
        if stretch_wid is stretch_len is outline is None:
            return width, length, self._pen_state["outline"]
        if 0 in (stretch_wid, stretch_len):
            raise TurtleGraphicsError("stretch_wid/stretch_len must not be zero")
        self._change_pen(
            resizemode="user",
            stretchfactor=(stretch_wid or width, stretch_len or stretch_wid or length),
            outline=self._pen_state["outline"] if outline is None else outline,
        )
        return None

    pu, up, pd, down, width = penup, penup, pendown, pendown, pensize
    st, ht, turtlesize = showturtle, hideturtle, shapesize
