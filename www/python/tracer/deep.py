"""Stand-ins for the C functions that a recursion most often passes through.

A call from Python to Python takes none of the browser's stack, and a call through C takes so much
that a few hundred fill it. Each stand-in calls the program's functions in the order that the
original does, and lifts the recursion limit by the frames that it adds.
"""

from collections import OrderedDict
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import repeat
from operator import itemgetter
from sys import _getframe, getrecursionlimit, setrecursionlimit
from types import FrameType, MethodType
from typing import Any, Final

Take = Callable[[Any], object]
# In place of an iterator, which only C can resume: it hands each item to a `Take`.
Source = Callable[[Any, Take], object]

NUMBERS: Final = (int, float, bool)
# `consume`, the consumer, and a source or a `Take`.
FRAMES_ADDED: Final = 4
# It sets a key with names or types apart from any plain arguments.
_NAMED: Final = object()


def _leave_traceback(error: BaseException) -> None:
    """Takes our frames off its front. Freeing a long traceback also fills the browser's stack."""
    entry = error.__traceback__
    while entry and entry.tb_frame.f_globals is globals():
        entry = entry.tb_next
    error.__traceback__ = entry


def cache_wrapper(function: Any, maxsize: int | None, typed: bool, info: Any) -> Any:
    """For `functools._lru_cache_wrapper`. The library's own Python version hashes a key twice."""
    entries: OrderedDict[object, tuple[object, object]] = OrderedDict()
    hits = misses = 0

    def wrapper(*arguments: Any, **named: Any) -> Any:
        nonlocal hits, misses
        key: object = arguments
        if named or typed:
            kinds = map(type, (*arguments, *named.values())) if typed else ()
            key = (_NAMED, arguments, *named.items(), *kinds)
        if len(arguments) == 1 and key is arguments and type(arguments[0]) in (int, str):
            key = arguments[0]
        elif maxsize != 0:
            # A frozenset remembers its hash. Its complaint about a list would speak of sets.
            try:
                key = frozenset((key,))
            except TypeError:
                hash(key)
        if maxsize != 0 and (entry := entries.get(key)):
            hits += 1
            if maxsize:
                entries.move_to_end(entry[0])
            return entry[1]
        misses += 1
        setrecursionlimit(getrecursionlimit() + 1)
        try:
            result = function(*arguments, **named)
        except BaseException as error:
            _leave_traceback(error)
            raise
        finally:
            setrecursionlimit(getrecursionlimit() - 1)
        if maxsize != 0:
            entries[key] = (key, result)
            if maxsize and len(entries) > maxsize:
                entries.popitem(last=False)
        return result

    def cache_clear() -> None:
        nonlocal hits, misses
        entries.clear()
        hits = misses = 0

    vars(wrapper)["cache_info"] = lambda: info(hits, misses, maxsize, len(entries))
    vars(wrapper)["cache_clear"] = cache_clear
    return wrapper


class _Enough(BaseException):
    """Leaves a source early."""


def _first(source: Source, items: Any, wanted: Take) -> list[object]:
    found = []

    def take(item: object) -> None:
        if wanted(item):
            found.append(item)
            raise _Enough

    with suppress(_Enough):
        source(items, take)
    return found


def _any(_: Any, source: Source, items: Any) -> bool:
    return bool(_first(source, items, bool))


def _all(_: Any, source: Source, items: Any) -> bool:
    return not _first(source, items, lambda item: not item)


def _next(_: Any, source: Source, items: Any, *default: object) -> object:
    return next(iter(_first(source, items, lambda item: True)), *default)


def _sum(_: Any, source: Source, items: Any, start: Any = 0) -> object:
    terms = [start]

    def take(term: Any) -> None:
        # Numbers wait, since `sum` rounds floats better when it has them all.
        terms.append(term)
        if type(term) not in NUMBERS or type(terms[0]) not in NUMBERS:
            terms[:] = [sum(terms[1:], terms[0])]

    source(items, take)
    return sum(terms[1:], terms[0])


def _best(choose: Any, source: Source, items: Any, *, key: Any = None, **default: object) -> object:
    best: list[tuple[Any, object]] = []

    def take(item: object) -> None:
        best[:] = [choose([*best, (item if key is None else key(item), item)], key=itemgetter(0))]

    source(items, take)
    return best[0][1] if best else choose((), **default)


def _set(_: Any, source: Source, items: Any) -> object:
    found: set[object] = set()
    source(items, found.add)
    return found


def _collect(function: Any, source: Source, items: Any, **options: object) -> object:
    found: list[object] = []
    source(items, found.append)
    return function(found, **options)


CONSUMERS: Final[dict[str, Callable[..., object]]] = {
    **{"any": _any, "all": _all, "next": _next, "sum": _sum, "set": _set},
    **dict.fromkeys(("max", "min"), _best),
    **dict.fromkeys(("list", "tuple", "sorted", "join"), _collect),
}


def consume(function: Any, pair: tuple[Source, Any], /, *rest: object, **options: object) -> object:
    """`function(iterator, ...)`, where `pair` is a source and its items."""
    setrecursionlimit(getrecursionlimit() + FRAMES_ADDED)
    try:
        return CONSUMERS[function.__name__](function, *pair, *rest, **options)
    except BaseException as error:
        _leave_traceback(error)
        raise
    finally:
        setrecursionlimit(getrecursionlimit() - FRAMES_ADDED)


def stepping(source: Source, items: Any) -> tuple[Source, Any]:
    """Where Python makes a loop of a call, the caller's line begins again after each item."""
    caller = _getframe(1)

    def stepped(items: Any, take: Take) -> None:
        def take_and_step(item: object) -> None:
            take(item)
            _begin_line(caller)

        source(items, take_and_step)

    return stepped, items


def _begin_line(frame: FrameType) -> None:
    """Tells the frame's trace function from inside one of ours, where nothing is traced."""

    def relay(_: FrameType, event: str, __: object) -> None:
        if event == "return" and frame.f_trace:
            frame.f_trace(frame, "line", None)

    _getframe().f_trace = relay


def each(items: Iterable[object], take: Take) -> None:
    for item in items:
        take(item)


def mapped(function: Any, *columns: Iterable[object]) -> tuple[Source, Any]:
    # Unpacking into a method goes through C.
    if isinstance(function, MethodType):
        function, columns = function.__func__, (repeat(function.__self__), *columns)

    def source(rows: Iterable[tuple[object, ...]], take: Take) -> None:
        for row in rows:
            take(function(*row))

    return source, zip(*columns, strict=False)


def filtered(function: Any, items: Iterable[object]) -> tuple[Source, Any]:
    def source(items: Iterable[object], take: Take) -> None:
        for item in items:
            if item if function is None else function(item):
                take(item)

    return source, items
