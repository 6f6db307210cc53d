"""The tracer under native CPython. The Code lesson's Rust tests check the values it records."""

import re
import struct
import subprocess
import sys
import unittest
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parents[1] / "www" / "python"))

import tracer  # noqa: E402
from tracer import limits, tape  # noqa: E402

STDIN = "3 4\nfive\n6\n"
PROGRAMS = dict(
    part.partition("\n")[::2]
    for part in (HERE / "programs" / "prints.txt").read_text("utf-8").split("#### ")[1:]
)


def run(code, stdin=""):
    chunks = []
    last = tracer.record(code, stdin, 1, lambda name, data: name == "tape" and chunks.append(data))
    data, at = b"".join(chunks), 0
    seen = SimpleNamespace(steps=[], output=b"", notes=[], last=last)

    def word():
        nonlocal at
        at += 4
        return struct.unpack_from("<i", data, at - 4)[0]

    def text():
        nonlocal at
        length = word()
        start, at = at, at + (length + 3) // 4 * 4
        return data[start : start + length]

    while (entry := word()) != tape.END:
        if entry >= 0:
            seen.steps.append(entry)
        elif entry in (tape.DEFINE, tape.PRINT):
            kind, said = word(), text()
            seen.output += said if (entry, kind) == (tape.PRINT, tape.STDOUT) else b""
        else:
            words = [
                word() for _ in range({tape.CALL: 2, tape.RETURN: 2, tape.NOTE: 2}.get(entry, 3))
            ]
            at += 4 * words[2] if entry == tape.FILL else 0
            seen.steps += ["return"] * (entry == tape.RETURN)
            seen.notes += words[:1] * (entry == tape.NOTE)
    seen.ending, seen.line, seen.error = word(), word(), text().decode()
    return seen


def plain_steps(code):
    steps = []

    def trace(frame, event, _):
        name = frame.f_code.co_name
        if frame.f_code.co_filename != "plain" or name.endswith(("comp>", "expr>")):
            return None
        if event == "line" or (event == "return" and name != "<module>"):
            steps.append(frame.f_lineno if event == "line" else event)
        return trace

    program = compile(code, "plain", "exec")
    sys.settrace(trace)
    try:
        exec(program, {"print": lambda *_: None})
    finally:
        sys.settrace(None)
    return steps


class Unchanged(unittest.TestCase):
    def test_programs_print_and_fail_as_in_cpython(self):
        for name, code in PROGRAMS.items():
            with self.subTest(name):
                command = [sys.executable, "-X", "utf8", "-c", code.replace("\0", "")]
                plain = subprocess.run(command, input=STDIN.encode(), capture_output=True)
                error, line = "", 0
                if plain.returncode:
                    report = plain.stderr.decode()
                    error = re.findall(r"^\w+Error", report, re.M)[-1]
                    line = int(re.findall(r'"<string>", line (\d+)', report)[-1])
                seen = run(code, STDIN)
                self.assertEqual((seen.output, seen.error, seen.line), (plain.stdout, error, line))
                self.assertEqual(seen.last, len(seen.steps) + 1)
                self.assertNotIn(tape.UNRECORDED, seen.notes)

    def test_marking_the_source_adds_no_step(self):
        searches = (HERE / "programs" / "searches.txt").read_text().split("#### ")[1:]
        codes = [it.partition("\n")[2] for it in searches]
        for code in [*codes, (HERE / "programs" / "changes.txt").read_text()]:
            seeded = f"import random; random.seed(1)\n{code}"
            self.assertEqual(run(seeded).steps, plain_steps(seeded), code)


class Limits(unittest.TestCase):
    @patch.object(limits, "SECONDS", 0.2)
    def test_no_handler_keeps_an_endless_loop_alive(self):
        for code in (
            "while True:\n pass",
            "while True:\n try:\n  while True: x = 1\n except BaseException: x = 2",
            "import itertools\nsum(1 for _ in itertools.count())",
            "def f():\n try: f()\n finally: f()\nf()",
        ):
            self.assertEqual(run(code).ending, tape.OUT_OF_TIME, code)

    @patch.object(limits, "STEPS", 100)
    def test_nor_one_that_is_no_longer_recorded(self):
        self.test_no_handler_keeps_an_endless_loop_alive()
        with patch.object(limits, "SECONDS", 1):
            seen = run("for n in range(200): pass\nprint('late')\nwhile n: n = 1")
        self.assertEqual((seen.ending, seen.line, seen.output), (tape.OUT_OF_TIME, 3, b"late\n"))

    def test_endless_printing_keeps_the_first_mebibyte(self):
        seen = run("while True:\n try: print('x' * 999)\n except: pass")
        self.assertEqual((seen.ending, seen.line), (tape.TOO_MUCH_OUTPUT, 2))
        self.assertEqual(seen.output, (b"x" * 999 + b"\n") * 1048 + b"x" * 576)

    @patch.object(limits, "STEPS", 1000)
    def test_a_long_program_runs_on_unrecorded(self):
        seen = run(
            "def f(n): return [n]\nall = []\nfor n in range(2000): all += f(n)\nprint(sum(all))"
        )
        self.assertEqual((seen.last, seen.output, seen.ending), (1000, b"1999000\n", tape.FINISHED))
        self.assertIn(tape.UNRECORDED, seen.notes)

    def test_input_is_asked_for_even_inside_a_loop_that_tries_again(self):
        code = "while True:\n try:\n  n = int(input('n? '))\n  break\n except:\n  print('again')"
        seen = run(code, "x\n")
        self.assertEqual((seen.ending, seen.line), (tape.WANTS_INPUT, 3))
        self.assertEqual(seen.output, b"n? again\nn? ")
        self.assertEqual(run(code, "x\n4").ending, tape.FINISHED)
