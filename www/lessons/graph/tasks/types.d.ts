import type * as Element from '../../../element/types.js';
import type { LectureOutline, LectureReport } from '../../../generated/dfs_lab.js';

export type { Changes, Model, Settings } from '../../../element/types.js';
export type { Feedback, TaskFix, TaskRow } from '../../../generated/dfs_lab.js';

export type View = Element.View<LectureOutline, LectureReport>;
export type Lesson = Element.Lesson<View>;
export type Panel = Element.Panel<View>;
