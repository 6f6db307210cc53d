import type * as Element from '../../element/types.js';
import type { PuzzleOutline, PuzzleReport } from '../../generated/dfs_lab.js';

export type { Feedback, Model } from '../../element/types.js';
export type { PuzzleOutline, PuzzleSide, SolutionPage } from '../../generated/dfs_lab.js';

export type View = Element.View<PuzzleOutline, PuzzleReport>;
export type Lesson = Element.Lesson<View>;
