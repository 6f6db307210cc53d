"""Runs each program on standard input with the real `turtle`, and prints what is on its canvas."""

import contextlib
import io
import json
import sys
import turtle


def colour(canvas, name):
    return "{:02x}{:02x}{:02x}".format(*(part >> 8 for part in canvas.winfo_rgb(name)))


def marks(screen):
    canvas = screen.getcanvas()
    for item in canvas.find_all():
        kind, numbers = canvas.type(item), canvas.coords(item)
        if kind in ("line", "polygon") and (fill := canvas.itemcget(item, "fill")):
            points = [[x, -y] for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
            width = float(canvas.itemcget(item, "width"))
            yield {"kind": kind, "colour": colour(canvas, fill), "width": width, "points": points}


results = []
for program in json.load(sys.stdin):
    screen = turtle.Screen()
    screen.mode("standard")
    screen.clear()
    screen.delay(0)
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(program, {})
    for each in screen.turtles():
        each.hideturtle()
    screen.update()
    results.append({"printed": printed.getvalue(), "marks": list(marks(screen))})
print(json.dumps({"results": results, "names": turtle.__all__}))
