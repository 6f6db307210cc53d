"""Where a call from the page enters Python."""

import gc
import importlib
import json
import pkgutil
import random
import sys
from collections.abc import Callable
from pathlib import Path

Send = Callable[[str, bytes], None]

# Importing compiles them, which is slow, so it is done once for all runs.
OFTEN_IMPORTED = "bisect collections copy dataclasses functools heapq itertools math queue typing"


def warm_up() -> None:
    """Runs once. Every call begins from a copy of the memory that this leaves."""
    ours = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)])]
    for name in OFTEN_IMPORTED.split() + ours:
        importlib.import_module(name)
    # The bridge to JavaScript is of no use to a program.
    for name in ("js", "pyodide_js"):
        sys.modules[name] = None  # type: ignore[assignment]
    gc.collect()
    gc.freeze()


def answer(name: str, request: str, send: Send, guard_stack: Callable[[], None]) -> None:
    """Calls `module.function(request, send)`, and sends what it returns as JSON."""
    guard_stack()
    random.seed()
    module, _, function = name.rpartition(".")
    # Taken now, since the program may replace it.
    encode = json.JSONEncoder().encode
    value = getattr(importlib.import_module(module), function)(json.loads(request), send)
    send("return", encode(value).encode())
