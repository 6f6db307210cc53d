// Chosen examples. Each has a test that it makes its point.

/** @param {string} code */
const playing = (code) => ({ lesson: 'code', code: `${code.trim()}\n`, autoplay: '' });

/** @type {Record<string, import('../../element/types.js').Settings>} */
export const EXAMPLES = {
  ownGraph: playing(`
graph = {
    "A": ["B", "C"], "B": ["D", "E"], "C": ["F"],
    "D": [], "E": ["F"], "F": ["A"],
}
visited = set()

def dfs(node):
    visited.add(node)
    print(node)
    for other in graph[node]:
        if other not in visited:
            dfs(other)

dfs("A")`),
  callTree: playing(`
def fib(n):
    if n < 2:
        return n
    return fib(n - 1) + fib(n - 2)

print(fib(5))`),
  turtleTree: playing(`
import turtle

def branch(length):
    turtle.pensize(length / 12)
    turtle.forward(length)
    if length > 30:
        for turn in 25, -25:
            turtle.left(turn)
            branch(length * 0.72)
            turtle.right(turn)
    turtle.backward(length)

turtle.left(90)
branch(110)`),
  testedPath: { lesson: 'code', exercise: 'maze-path' },
};
