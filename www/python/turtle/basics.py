"""Vectors, errors, and the refusal of what a recorded drawing cannot do."""

import math
from collections.abc import Callable
from typing import Any, NoReturn, TypeVar

Owner = TypeVar("Owner", bound=type)


class TurtleGraphicsError(Exception):
    pass


class Terminator(Exception):
    """Programs catch it, for when the window is closed. Here it is never raised."""


class Vec2D(tuple[float, float]):
    def __new__(cls, x: float, y: float) -> "Vec2D":
        return tuple.__new__(cls, (x, y))

    def __getnewargs__(self) -> Any:
        return tuple(self)

    def __add__(self, other: Any) -> Any:
        return Vec2D(self[0] + other[0], self[1] + other[1])

    def __sub__(self, other: Any) -> "Vec2D":
        return Vec2D(self[0] - other[0], self[1] - other[1])

    def __mul__(self, other: Any) -> Any:
        if isinstance(other, Vec2D):
            return self[0] * other[0] + self[1] * other[1]
        return Vec2D(self[0] * other, self[1] * other)

    def __rmul__(self, other: Any) -> Any:
        return self * other if isinstance(other, int | float) else NotImplemented

    def __neg__(self) -> "Vec2D":
        return Vec2D(-self[0], -self[1])

    def __abs__(self) -> float:
        return math.hypot(*self)

    def rotate(self, angle: float) -> "Vec2D":
        """Anticlockwise, in degrees."""
        x, y = self
        cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        return Vec2D(x * cos + -y * sin, y * cos + x * sin)

    def __repr__(self) -> str:
        return f"({self[0]:.2f},{self[1]:.2f})"


def refuse(name: str) -> NoReturn:
    raise NotImplementedError(f"turtle.{name} is not available in DFS Lab")


def refusal(name: str) -> Callable[..., NoReturn]:
    def refused(*arguments: object, **options: object) -> NoReturn:
        refuse(name)

    return refused


def refusing(names: str) -> Callable[[Owner], Owner]:
    """Gives a class those methods of the real one that only say that they are missing."""

    def add(owner: Owner) -> Owner:
        for name in names.split():
            setattr(owner, name, refusal(name))
        return owner

    return add
