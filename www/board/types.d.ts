import type * as Element from '../element/types.js';
import type { Outline, Report } from '../generated/dfs_lab.js';

export type { Changes, Command, Dialog, Gesture, Hit, Model, Spot } from '../element/types.js';
export type { Feedback, Outline, Side } from '../generated/dfs_lab.js';

export type View = Element.View<Outline, Report>;
export type Lesson = Element.Lesson<View>;
export type Panel = Element.Panel<View>;
