"""Runs the program on standard input with a `turtle` that only records, and prints the record."""

import contextlib
import io
import json
import sys
import threading
import types

record = {"strokes": [], "done": False}


def ignore(*args):
    pass


class Screen:
    setup = tracer = update = ignore

    def bgcolor(self, colour):
        record["background"] = colour

    def window_width(self):
        return 800

    def window_height(self):
        return 600


class Turtle:
    speed = ignore

    def __init__(self, visible, undobuffersize):
        self.at, self.down, self.colour, self.width = (0, 0), True, "black", 1

    def penup(self):
        self.down = False

    def pendown(self):
        self.down = True

    def color(self, colour):
        self.colour = colour

    def pensize(self, width):
        self.width = width

    def goto(self, *to):
        assert threading.current_thread() is threading.main_thread(), "Tk needs the main thread"
        if self.down:
            record["strokes"].append(
                {"colour": self.colour, "width": self.width, "ends": [self.at, to]}
            )
        self.at = to


sys.modules["turtle"] = types.SimpleNamespace(
    Screen=Screen, Turtle=Turtle, done=lambda: record.update(done=True)
)
with contextlib.redirect_stdout(io.StringIO()) as printed:
    exec(sys.stdin.read(), {})
print(json.dumps({**record, "printed": printed.getvalue()}))
