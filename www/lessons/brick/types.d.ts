import type * as Element from '../../element/types.js';
import type { BrickReport } from '../../generated/dfs_lab.js';

export type { Model } from '../../element/types.js';
export type { Outcome } from '../../generated/dfs_lab.js';

export type View = Element.View<unknown, BrickReport>;
export type Lesson = Element.Lesson<View>;
