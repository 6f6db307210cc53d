// The errors of a course. Model-written.

/** @type {Record<string, string>} */
export default {
  'course-damaged': '无法读取这门课程：第 {at} 个字符处已损坏。请重新复制完整内容。',
  'course-newer':
    '这门课程的版本是 {value}，而当前的 DFS Lab 只能读取版本 {max}。请用较新的版本打开。',
  'course-nested': '第 {stop} 站本身就是一门课程，而课程不能嵌套。',
};
