"""Functions and their calls, as the tape knows them."""

import dis
import inspect
from types import BuiltinFunctionType, CodeType, FrameType, FunctionType, ModuleType
from typing import Final

from . import tape
from .changes import Pending
from .heap import Heap

# Whose variable an instruction sets.
OWN, GLOBAL, ENCLOSING = range(3)

MISSING: Final = object()
HIDDEN: Final = (FunctionType, BuiltinFunctionType, ModuleType, type)
RETURNS: Final = {dis.opmap.get(name) for name in ("RETURN_VALUE", "RETURN_CONST")}

Stores = list[tuple[str, int]]


def _stores_by_line(code: CodeType) -> dict[int, Stores]:
    """The variables that each line can set or delete, so that no others need be read after it."""
    stores: dict[int, Stores] = {}
    for instruction in dis.get_instructions(code):
        verb, _, place = instruction.opname.partition("_")
        line = instruction.positions and instruction.positions.lineno
        if line and verb in ("STORE", "DELETE") and place not in ("ATTR", "SUBSCR", "SLICE"):
            names = instruction.argval
            for name in names if isinstance(names, tuple) else [names]:
                owner = GLOBAL if place == "GLOBAL" else ENCLOSING * (name in code.co_freevars)
                is_shown = name.isidentifier() and name != "_" and not name.endswith("__")
                if is_shown and (name, owner) not in stores.setdefault(line, []):
                    stores[line].append((name, owner))
    return stores


class Function:
    def __init__(self, code: CodeType, heap: Heap) -> None:
        self.code, self._heap = code, heap
        self.thing = heap.tape.define(tape.FUNCTION, code.co_name)
        self.stores = _stores_by_line(code)
        self.slots: dict[str, int] = {}
        starred = (code.co_flags & (inspect.CO_VARARGS | inspect.CO_VARKEYWORDS)).bit_count()
        count = code.co_argcount + code.co_kwonlyargcount + starred
        # A generator that resumes has all its variables already.
        resumes = code.co_flags & (inspect.CO_GENERATOR | inspect.CO_COROUTINE)
        self.on_entry = code.co_varnames if resumes else code.co_varnames[:count]
        for name in code.co_varnames[:count]:
            self.add_slot(name)
        heap.tape.write(self.thing, tape.LIMIT, count)

    def add_slot(self, name: str) -> int:
        slot = self.slots[name] = len(self.slots)
        self._heap.tape.write(self.thing, slot, self._heap.value(name))
        return slot


class Call:
    __slots__ = ("frame", "function", "pending", "raised", "stores", "thing", "values")

    def __init__(self, function: Function, frame: FrameType, thing: int) -> None:
        self.function, self.frame, self.thing = function, frame, thing
        self.values: dict[str, int] = {}
        # What the line that is running may change.
        self.stores: Stores | None = None
        self.pending: Pending = {}
        self.raised = False

    def set(self, name: str, live: object, heap: Heap) -> None:
        if type(live) is int and 0 <= live < 2**31:
            value = live
        elif live is MISSING or issubclass(type(live), HIDDEN):
            heap.note_method(live)
            value = tape.UNBOUND
        else:
            value = heap.value(live)
        if self.values.get(name, tape.UNBOUND) != value:
            self.values[name] = value
            slot = self.function.slots.get(name)
            if slot is None:
                slot = self.function.add_slot(name)
            heap.tape.words += (tape.WRITE, self.thing, slot, value)

    def how_it_ended(self) -> int:
        if self.function.code.co_code[self.frame.f_lasti] in RETURNS:
            return tape.RETURNED
        return tape.RAISED if self.raised else tape.YIELDED
