"""Puts the program's values on the tape, and then only what changes in them.

Containers keep their identity, so two names for one list stay one list. None of the program's own
methods is called, `__repr__` included: they might print, or never end.
"""

from collections import Counter, OrderedDict, defaultdict, deque
from contextlib import suppress
from itertools import compress, count, islice
from operator import is_not
from queue import LifoQueue, PriorityQueue, Queue
from types import BuiltinMethodType, NoneType
from typing import Any, Final

from . import limits, tape
from .tape import Tape

KINDS: Final[dict[type, int]] = {
    list: tape.LIST,
    deque: tape.DEQUE,
    **dict.fromkeys((set, frozenset), tape.SET),
    **dict.fromkeys((dict, defaultdict, OrderedDict, Counter), tape.DICT),
}
QUEUES: Final = (Queue, LifoQueue, PriorityQueue)
PLAIN: Final = (bool, NoneType, float, complex, range)
NO_KEY: Final = object()

# Actions, besides the names of methods: `a[key] = b`, and `a[key] += b` or `a.name += b`.
ITEM: Final = "item"
IN_PLACE: Final = "in place"

# A container this short is compared whole, which is always right.
SHORT: Final = 8
DEEPEST_TUPLE: Final = 6


class Sequence:
    """A list or a deque, and the items that the tape has for it."""

    def __init__(self, heap: "Heap", thing: int, live: Any) -> None:
        self.heap, self.thing, self.live = heap, thing, live
        self.items: list[object] = []
        self.first = 0

    def update(self, action: str = "", key: Any = NO_KEY) -> None:
        live, items = self.live, self.items
        grown = len(live) - len(items)
        if action in (ITEM, IN_PLACE) and not grown and type(key) is int:
            if -len(items) <= key < len(items) and live[key] is not items[key]:
                self._set(key % len(items), live[key])
        elif len(items) <= SHORT or not live or not self._update_end(action, key, grown):
            self._compare()

    def members(self, key: object) -> list[object]:
        return self.items[key : key + 1 or None] if type(key) is int else []

    def _update_end(self, action: str, key: object, grown: int) -> bool:
        """Follows an append or a pop without looking at the whole list, if that is what it was."""
        live, items, write = self.live, self.items, self.heap.tape.write
        from_front = action == "popleft" or (action == "pop" and type(key) is int and key == 0)
        if action == "append" and grown == 1 and live[0] is items[0]:
            self._extend([live[-1]])
        elif action == "pop" and key is NO_KEY and grown == -1 and live[-1] is items[-2]:
            items.pop()
            write(self.thing, tape.LIMIT, self.first + len(items))
        elif from_front and grown == -1 and live[-1] is items[-1]:
            del items[0]
            self.first += 1
            write(self.thing, tape.FIRST, self.first)
        else:
            return False
        return True

    def _set(self, index: int, item: object) -> None:
        self.items[index] = item
        self.heap.tape.write(self.thing, self.first + index, self.heap.value(item))

    def _extend(self, more: list[object]) -> None:
        self.heap.room -= len(more)
        values = list(map(self.heap.value, more))
        self.heap.tape.fill(self.thing, self.first + len(self.items), values)
        self.items += more

    def _compare(self) -> None:
        live, items = self.live, self.items
        for index in list(compress(count(), map(is_not, live, items))):
            self._set(index, live[index])
        if len(live) > len(items):
            self._extend(list(islice(live, len(items), limits.CONTAINER_ITEMS)))
        elif len(live) < len(items):
            del items[len(live) :]
            self.heap.tape.write(self.thing, tape.LIMIT, self.first + len(items))


class Table:
    """A set, a dictionary or an instance's attributes, and the entries that the tape has for it."""

    def __init__(self, heap: "Heap", thing: int, live: Any) -> None:
        self.heap, self.thing, self.live = heap, thing, live
        self.has_values = isinstance(live, dict)
        self.entries: list[list[int]] = []
        self.places: dict[int, int] = {}

    def update(self, action: str = "", key: Any = NO_KEY) -> None:
        live, value = self.live, self.heap.value
        if self._may_look_up(key):
            try:
                if key not in live:
                    self._remove(value(key))
                else:
                    self._put([value(key), value(live[key])] if self.has_values else [value(key)])
            except TypeError:  # The key cannot be hashed, as the program is about to be told.
                return
            if len(live) == len(self.entries):
                return
        rows = live.items() if self.has_values else zip(live)
        entries = [list(map(value, row)) for row in islice(rows, limits.CONTAINER_ITEMS)]
        for gone in self.places.keys() - {entry[0] for entry in entries}:
            self._remove(gone)
        for entry in entries:
            self._put(entry)

    def members(self, key: object) -> list[object]:
        if not self.has_values:
            return []
        if self._may_look_up(key):
            with suppress(TypeError):
                return [dict.get(self.live, key)]
        return list(self.live.values())

    def _may_look_up(self, key: object) -> bool:
        return type(key) in (int, str) or (key is not NO_KEY and self.heap.may_hash)

    def _put(self, entry: list[int]) -> None:
        place = self.places.setdefault(entry[0], len(self.entries))
        if place == len(self.entries):
            self.heap.room -= 1
            self.entries.append(entry)
            self.heap.tape.fill(self.thing, place * len(entry), entry)
        elif self.entries[place] != entry:
            self.entries[place] = entry
            for slot, value in enumerate(entry, place * len(entry)):
                self.heap.tape.write(self.thing, slot, value)

    def _remove(self, key: int) -> None:
        """The last entry fills the gap, so that the others need not move."""
        place = self.places.pop(key, None)
        if place is not None:
            last = self.entries.pop()
            if place < len(self.entries):
                self.places[last[0]] = place
                self._put(last)
            self.heap.tape.write(self.thing, tape.LIMIT, len(self.entries) * len(last))


class Heap:
    """Every value seen so far. Containers are kept alive, so that no `id` is used twice."""

    def __init__(self, onto: Tape, module: str, source: str) -> None:
        self.tape = onto
        # These would notice that an object outlives the program's use of it.
        watches_lifetimes = "__del__" in source or "weakref" in source
        self.room = -1 if watches_lifetimes else limits.ALL_ITEMS
        self.may_hash = "__hash__" not in source
        # Containers that can change on any line, as after `push = stack.append`.
        self.restless: dict[int, object] = {}
        self._module = module
        self._atoms: dict[str, int] = {}
        self._strings: dict[str, int] = {}
        self._tuples: dict[tuple[int, ...], int] = {}
        self._copies: dict[int, Sequence | Table] = {}
        self._instances: list[object] = []
        self._unread: list[Sequence | Table] = []
        self._reading = False

    def update(self, live: Any, action: str = "", key: object = NO_KEY) -> None:
        """Records how a container has changed. `action` and `key` say where to look first."""
        copy = self._copies.get(id(live.queue if type(live) in QUEUES else live))
        if copy:
            copy.update(action, key)
            if action == IN_PLACE:
                for member in copy.members(key):
                    self.update(member)

    def value(self, live: Any, depth: int = 0) -> int:
        kind = type(live)
        if kind is int:
            if 0 <= live < 2**31:
                return int(live)
            return self._atom(str(live) if live.bit_length() < 400 else "<int>")
        if kind is str:
            if len(live) > limits.TEXT_CHARACTERS:
                live = live[: limits.TEXT_CHARACTERS] + "…"
            if live not in self._strings:
                self._strings[live] = self.tape.define(tape.STRING, live)
            return self._strings[live]
        if kind in PLAIN:
            return self._atom(repr(live))
        copy = self._copies.get(id(live))
        if copy:
            return copy.thing
        if issubclass(kind, tuple):
            return self._tuple(live, depth)
        return self._first_sight(live, kind)

    def _atom(self, text: str) -> int:
        if text not in self._atoms:
            self._atoms[text] = self.tape.define(tape.ATOM, text)
        return self._atoms[text]

    def _tuple(self, live: tuple[object, ...], depth: int) -> int:
        if depth > DEEPEST_TUPLE or tuple.__len__(live) > limits.TEXT_CHARACTERS:
            return self._atom("(…)")
        values = [self.value(item, depth + 1) for item in tuple.__iter__(live)]
        key = tuple(values)
        thing = self._tuples.get(key)
        if thing is None:
            thing = self._tuples[key] = self.tape.define(tape.TUPLE)
            self.tape.fill(thing, 0, values)
        return thing

    def note_method(self, live: Any) -> None:
        """A container whose method has been given a name can change wherever that is called."""
        if type(live) is BuiltinMethodType and type(live.__self__) in KINDS:
            self.restless[id(live.__self__)] = live.__self__

    def _first_sight(self, live: Any, kind: type) -> int:
        if kind in QUEUES:
            return self.value(live.queue)
        self.note_method(live)
        if kind.__module__ in ("fractions", "decimal"):
            return self._atom(str(live)[: limits.TEXT_CHARACTERS])
        if self.room >= 0 and kind in KINDS and len(live) <= limits.CONTAINER_ITEMS:
            thing = self.tape.define(KINDS[kind])
            is_sequence = kind in (list, deque)
            return self._read(live, (Sequence if is_sequence else Table)(self, thing, live))
        if self.room >= 0 and kind.__module__ == self._module and kind.__dictoffset__:
            attributes = object.__getattribute__(live, "__dict__")
            if type(attributes) is dict:
                self._instances.append(live)
                thing = self.tape.define(tape.INSTANCE, kind.__name__)
                return self._read(live, Table(self, thing, attributes))
        return self._atom(f"<{kind.__name__}>")

    def _read(self, live: object, copy: Sequence | Table) -> int:
        """Reads a new container and all that it leads to, without recursing down a long chain."""
        self._copies[id(live)] = copy
        self._unread.append(copy)
        if not self._reading:
            self._reading = True
            while self._unread:
                self._unread.pop().update()
            self._reading = False
        return copy.thing
