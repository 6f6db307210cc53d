// The lessons that there are, in the order of their tabs.

import { backtrack } from './backtrack/index.js';
import { brick } from './brick/index.js';
import { code } from './code/index.js';
import { course } from './course/index.js';
import { graph } from './graph/index.js';
import { maze } from './maze/index.js';

export const SUBJECTS = [
  maze, //
  graph,
  backtrack,
  brick,
  code,
  course,
];
