"""Where a turtle is and which way it faces. The arithmetic gives the real module's last digits."""

import math
from typing import Any

from .basics import Vec2D
from .window import TurtleScreen


class Navigator:
    screen: TurtleScreen
    _position: Vec2D
    _orient: Vec2D
    _fullcircle: float = 360.0

    def _goto(self, end: Vec2D) -> None:
        raise NotImplementedError

    def _rotate(self, angle: float) -> None:
        raise NotImplementedError

    def _in_degrees(self, angle: float) -> float:
        return angle * (360 / self._fullcircle)

    def _heading_of(self, x: float, y: float) -> float:
        angle = round(math.degrees(math.atan2(y, x)), 10) % 360.0 / self._in_degrees(1)
        is_logo = self.screen.mode() == "logo"
        return (self._fullcircle / 4 - angle if is_logo else angle) % self._fullcircle

    def _offset(self, x: Any, y: float | None) -> Vec2D:
        place = x._position if isinstance(x, Navigator) else x if y is None else (x, y)
        return Vec2D(*place) - self._position

    def degrees(self, fullcircle: float = 360.0) -> None:
        self._fullcircle = fullcircle

    def radians(self) -> None:
        self._fullcircle = math.tau

    def forward(self, distance: float) -> None:
        self._goto(self._position + self._orient * distance)

    def back(self, distance: float) -> None:
        self._goto(self._position + self._orient * -distance)

    def left(self, angle: float) -> None:
        self._rotate(angle)

    def right(self, angle: float) -> None:
        self._rotate(-angle)

    def goto(self, x: Any, y: float | None = None) -> None:
        self._goto(Vec2D(*x) if y is None else Vec2D(x, y))

    def setx(self, x: float) -> None:
        self._goto(Vec2D(x, self._position[1]))

    def sety(self, y: float) -> None:
        self._goto(Vec2D(self._position[0], y))

    def setheading(self, to_angle: float) -> None:
        full = self._fullcircle
        turn = (to_angle - Navigator.heading(self)) * (-1 if self.screen.mode() == "logo" else 1)
        self._rotate((turn + full / 2) % full - full / 2)

    def home(self) -> None:
        self.goto(0, 0)
        self.setheading(0)

    def circle(self, radius: float, extent: float | None = None, steps: int | None = None) -> None:
        extent = self._fullcircle if extent is None else extent
        if steps is None:
            steps = 1 + int(min(11 + abs(radius) / 6, 59) * (abs(extent) / self._fullcircle))
        turn = extent / steps
        side = 2 * radius * math.sin(self._in_degrees(math.radians(turn / 2)))
        if radius < 0:
            side, turn = -side, -turn
        self._rotate(turn / 2)
        for _ in range(steps):
            self._goto(self._position + self._orient * side)
            self._rotate(turn)
        self._rotate(-turn / 2)

    def position(self) -> Vec2D:
        return self._position

    def xcor(self) -> float:
        return self._position[0]

    def ycor(self) -> float:
        return self._position[1]

    def heading(self) -> float:
        return self._heading_of(*self._orient)

    def towards(self, x: Any, y: float | None = None) -> float:
        return self._heading_of(*self._offset(x, y))

    def distance(self, x: Any, y: float | None = None) -> float:
        return abs(self._offset(x, y))

    fd, bk, backward, lt, rt = forward, back, back, left, right
    setpos, setposition, seth, pos = goto, goto, setheading, position
