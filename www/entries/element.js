// <dfs-lab>, with every lesson.

import { defineElement } from '../element/index.js';
import { SUBJECTS } from '../lessons/index.js';

defineElement(SUBJECTS);
