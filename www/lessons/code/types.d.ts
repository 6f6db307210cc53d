import type * as Element from '../../element/types.js';
import type { CodeOutline, CodeReport } from '../../generated/dfs_lab.js';

export type { Model } from '../../element/types.js';
export type View = Element.View<CodeOutline, CodeReport>;
export type Lesson = Element.Lesson<View>;
export type Panel = Element.Panel<View>;
