// The islands' listing as a whole program, for Edit and run.

import { linesOf } from '../../../listings/lines.js';
import { deeper, joined, program, routeEntries } from '../../../listings/whole.js';
import * as listing from './listing.js';

/** @type {(model: import('../../../element/types.js').Model, view: { outline: { rows: number, cols: number, blocks: boolean } }) => string} */
export function islandsProgram(model, { outline: { rows, cols, blocks } }) {
  /** @type {[number[], number[]]} */
  const [land, route] = [model.ask('land') ?? [], model.ask('maze_route') ?? []];
  /** @type {(name: string, cells: unknown[]) => string} */
  const table = (name, cells) => {
    /** @type {(_: unknown, row: number) => string} */
    const line = (_, row) => `    [${cells.slice(row * cols, (row + 1) * cols).join(', ')}],\n`;
    return `${name} = [\n${Array.from({ length: rows }, line).join('')}]`;
  };
  const exits = () => routeEntries(route, cols).map(([, to]) => `[${to.join(', ')}]`);
  return program(
    'from itertools import product',
    deeper(rows * cols),
    `${blocks ? table('grid', land) : table('route', exits())}
rows, cols = ${rows}, ${cols}
island = [[0] * cols for r in range(rows)]${blocks ? '\nDIRECTIONS = (-1, 0), (1, 0), (0, -1), (0, 1)' : ''}`,
    `def is_land(r, c):\n    return 0 <= r < rows and 0 <= c < cols${blocks ? ' and grid[r][c] == 1' : ''}`,
    joined(linesOf(listing, 'python', model.words.lang, { blocks })),
    'print(count)',
  );
}
