// The Chinese of the Backtracking lesson's errors. Model-written.

/** @type {Record<string, string>} */
export default {
  'too-big-for-paths': '这个迷宫有 {cells} 个格子，而画出所有路径时最多只能有 {max} 个。',
};
