// <dfs-lab>, with its lessons.

import { defineElement } from '../element/index.js';
import '../lessons/index.js';

defineElement();
