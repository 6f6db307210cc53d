"""`has-cycle` and `topological`."""

from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import combinations, product
from math import factorial
from random import Random
from typing import Any, ClassVar, Final

from .built_in import SPARE_LINES, BuiltIn
from .evidence import Evidence
from .exercise import Case, Cause, Failure, Fault, Given, first_repeat

Graph = dict[Any, list[Any]]

CASES: Final = 240
LETTERS: Final = "ABCDEFG"
NAMINGS: Final = (
    LETTERS,
    LETTERS,
    range(7),
    range(1, 8),
    ("socks", "shoes", "shirt", "tie", "belt", "coat", "hat"),
)
DIAMOND: Final[Graph] = {"A": ["B", "C"], "B": ["D"], "C": ["D"], "D": []}
TREE: Final[Graph] = {**DIAMOND, "C": []}


def reached(graph: Graph, starts: Iterable[object]) -> Graph:
    nodes = list(starts)
    for node in nodes:
        nodes += [it for it in graph[node] if it not in nodes]
    return {node: graph[node] for node in graph if node in nodes}


def order_of(graph: Graph) -> list[Any] | None:
    before = {node: [it for it in graph if node in graph[it]] for node in graph}
    try:
        return list(TopologicalSorter(before).static_order())
    except CycleError:
        return None


def _tiny_graphs() -> Iterator[Graph]:
    """All with two nodes or fewer, and all with three nodes and up to three edges between them."""
    for count in (1, 2, 3):
        nodes = LETTERS[:count]
        pairs = [(a, b) for a, b in product(nodes, repeat=2) if a != b or count < 3]
        for edges in (it for size in range(4) for it in combinations(pairs, size)):
            yield {node: [b for a, b in edges if a == node] for node in nodes}


def _random_graph(random: Random, back_edges: int) -> Graph:
    nodes = list(random.choice(NAMINGS))[: random.randint(3, 7)]
    ranked, share = random.sample(nodes, len(nodes)), random.choice((0.2, 0.35, 0.6))
    edges = [pair for pair in combinations(ranked, 2) if random.random() < share]
    if random.random() < 0.2:
        edges = list(zip(ranked, ranked[1:], strict=False))
        edges += [(ranked[-1], ranked[random.randint(0, 1)])] * back_edges
    else:
        edges += random.sample([(b, a) for a, b in combinations(ranked, 2)], back_edges)
    random.shuffle(edges)
    if random.random() < 0.3:
        random.shuffle(nodes)
    return {node: [b for a, b in edges if a == node] for node in nodes}


def _stops_on_second_visit(evidence: Evidence) -> int | None:
    """When its last call, or the last thing it took from a stack, was for a node it had met."""
    calls = [call for call in evidence.calls if call.places]
    called = [(it.began, it.places[0]) for it in calls if it.code == calls[-1].code]
    taken = [(moment, places[0]) for moment, places, _ in evidence.taken if places]
    for visits in (called, taken):
        if any(node == visits[-1][1] for _, node in visits[:-1]):
            return visits[-1][0]
    return None


def _is_preorder(graph: Graph, order: list[Any]) -> bool:
    """Whether some depth-first search enters the nodes in this order."""
    stack: list[Any] = []
    for index, node in enumerate(order):
        while stack and set(graph[stack[-1]]) <= set(order[:index]):
            stack.pop()
        if stack and node not in graph[stack[-1]]:
            return False
        stack.append(node)
    return True


class GraphExercise(BuiltIn):
    has_cycles: ClassVar[bool]

    def inputs(self, random: Random) -> list[Given]:
        graphs = [it for it in (*_tiny_graphs(), DIAMOND) if self.has_cycles or order_of(it)]
        while len(graphs) < CASES:
            graph = _random_graph(random, int(self.has_cycles and random.random() < 0.7))
            if graph not in graphs:
                graphs.append(graph)
        graphs.sort(key=lambda graph: (len(graph), sum(map(len, graph.values()))))
        return [(graph,) for graph in graphs]

    def lines(self, given: Given) -> int:
        return SPARE_LINES + 500 * factorial(len(given[0]))

    def smaller(self, given: Given) -> Iterator[Given]:
        graph = given[0]
        for gone in graph if len(graph) > 1 else ():
            yield ({a: [b for b in graph[a] if b != gone] for a in graph if a != gone},)
        for a in graph:
            for b in graph[a]:
                yield ({**graph, a: [it for it in graph[a] if it != b]},)

    def places(self, given: Given, values: Iterable[object]) -> tuple[object, ...]:
        """Reads `node`, and `(node, anything)`."""
        firsts = (it[0] if isinstance(it, tuple | list) and it else it for it in values)
        return tuple(it for it in firsts if type(it) in (int, str) and it in given[0])

    def leads_to_itself(self, given: Given, place: object) -> bool:
        return place in given[0][place]


class HasCycle(GraphExercise):
    function = "has_cycle"
    seed = function
    has_cycles = True

    def solve(self, given: Given) -> bool:
        return order_of(given[0]) is None

    def fault(self, case: Case, answer: Any) -> Fault | None:
        # A function that finds no cycle may just end.
        if answer not in (0, 1, None):
            return Fault("not-bool")
        if bool(answer) == case.expected:
            return None
        return Fault("sees-cycle" if answer else "misses-cycle")

    def cause(self, failure: Failure) -> Cause | None:
        graph, kind = failure.given[0], failure.fault.kind
        if kind == "sees-cycle" and any(graph.values()) and not failure.passes((DIAMOND,)):
            again = _stops_on_second_visit(failure.evidence)
            if again or failure.passes((TREE,)):
                return Cause("seen-is-not-cycle", again)
        first = next(iter(graph))
        if kind == "misses-cycle" and order_of(reached(graph, [first])):
            # The same graph, named so that the first node is on the cycle.
            other = next(node for node in graph if node in reached(graph, graph[node]))
            names = {node: node for node in graph} | {first: other, other: first}
            if failure.passes(({a: [names[b] for b in graph[names[a]]] for a in graph},)):
                return Cause("one-root")
        return None


class Topological(GraphExercise):
    function = "topological_order"
    seed = function
    has_cycles = False

    def solve(self, given: Given) -> object:
        return order_of(given[0])

    def fault(self, case: Case, answer: Any) -> Fault | None:
        graph = case.given[0]
        if not isinstance(answer, list) or any(it not in list(graph) for it in answer):
            return Fault("not-nodes")
        if repeat := first_repeat(answer):
            return repeat
        if missing := [node for node in graph if node not in answer]:
            return Fault("leaves-out", missing[0])
        edges = ((a, b) for a in graph for b in graph[a] if answer.index(a) > answer.index(b))
        return next((Fault("out-of-order", edge) for edge in edges), None)

    def rivals(self, case: Case, answer: Any) -> list[str]:
        if (fault := self.fault(case, answer)) and fault.kind != "out-of-order":
            return []
        graph, backwards = case.given[0], answer[::-1]
        holds = {
            # First, since a postorder is also the preorder of a search from the sinks up.
            "reversed": not self.fault(case, backwards),
            "preorder": _is_preorder(graph, answer),
            "reversed-preorder": _is_preorder(graph, backwards),
        }
        return [mistake for mistake in holds if holds[mistake]]

    def cause(self, failure: Failure) -> Cause | None:
        graph = failure.given[0]
        part = reached(graph, [next(iter(graph))])
        is_right_in_part = not self.fault(self.about((part,)), failure.answer)
        return Cause("one-root") if is_right_in_part and failure.passes((DIAMOND,)) else None
