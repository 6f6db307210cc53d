"""Python's `turtle`, as school programs use it. It records, and the stage draws."""

from collections.abc import Callable
from typing import Any

from . import recording as recording
from .basics import Terminator, TurtleGraphicsError, Vec2D, refusal
from .turtles import RawTurtle, Turtle
from .window import Screen, TurtleScreen

Pen, RawPen = Turtle, RawTurtle
Shape, ScrolledCanvas = refusal("Shape"), refusal("ScrolledCanvas")
done = Screen().mainloop

_unnamed: list[Turtle] = []


def _of_unnamed_turtle(name: str) -> Callable[..., Any]:
    def function(*arguments: Any, **options: Any) -> Any:
        # It appears when it is first used, and again after `clearscreen`.
        if not _unnamed or _unnamed[0] not in Screen().turtles():
            _unnamed[:] = [Turtle()]
        return getattr(_unnamed[0], name)(*arguments, **options)

    function.__name__ = function.__qualname__ = name
    return function


# Where both have a method, such as `clear`, the function is the turtle's.
_functions = {name: getattr(Screen(), name) for name in dir(TurtleScreen) if name[0] != "_"}
_functions |= {name: _of_unnamed_turtle(name) for name in dir(Turtle) if name[0] != "_"}
globals().update(_functions)

__all__ = ["Pen", "RawPen", "RawTurtle", "Screen", "ScrolledCanvas", "Shape", "Terminator"]
__all__ += ["Turtle", "TurtleGraphicsError", "TurtleScreen", "Vec2D", "done", *_functions]
