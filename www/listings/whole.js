// Pieces for making a whole Python program of a listing.

import { render } from './template.js';

/** @param {import('./template.js').Line[]} lines */
export const joined = (lines) => lines.map(({ text }) => text).join('\n');

/** @type {(template: string, lang: string, flags?: Record<string, unknown>) => string} */
export const filled = (template, lang, flags = {}) => joined(render(template, flags, lang, '#'));

/** @param {unknown[]} sections Those that are not text are left out. */
export const program = (...sections) => `${sections.filter(Boolean).join('\n\n')}\n`;

/** Each node as Python writes it: a number if all of them are, and else a string. @param {string[]} names */
export function literals(names) {
  const areNumbers = names.every((name) => /^(0|[1-9]\d{0,8})$/.test(name));
  return names.map((name) => (areNumbers ? name : JSON.stringify(name)));
}

/** @type {(name: string, entries: [key: string, items: string[]][]) => string} */
export const dictionary = (name, entries) =>
  `${name} = {\n${entries.map(([key, items]) => `    ${key}: [${items.join(', ')}],\n`).join('')}}`;

/** @type {(name: string, nodes: string[], lists: number[][]) => string} */
export const graphOf = (name, nodes, lists) =>
  dictionary(
    name,
    lists.map((list, node) => [nodes[node], list.map((to) => nodes[to])]),
  );

/** @type {(cell: number, cols: number) => string} */
export const cellLiteral = (cell, cols) => `(${Math.floor(cell / cols)}, ${cell % cols})`;

/**
 * Each cell with the cells that it leads to.
 * @type {(route: number[], cols: number) => [string, string[]][]}
 */
export const routeEntries = (route, cols) =>
  Array.from({ length: route.length / 4 }, (_, cell) => [
    cellLiteral(cell, cols),
    route.slice(4 * cell, 4 * cell + 4).flatMap((to) => (to < 0 ? [] : cellLiteral(to, cols))),
  ]);

/** Lets calls go `depth` deep, if that is past Python's default. @param {number} depth */
export const deeper = (depth) => depth > 900 && `import sys\nsys.setrecursionlimit(${depth + 100})`;
