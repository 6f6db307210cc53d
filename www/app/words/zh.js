/** @type {typeof import('./en.js').default} */
export default {
  title: 'DFS Lab：看见深度优先搜索',
  lessons: '课程',
  maze: '迷宫',
  graph: '图',
  brick: 'Amazing Brick',
  otherLanguage: 'English',
  cannotOpen: '无法打开此链接',
  startAfresh: '重新开始',
  keptElsewhere:
    '本课有部分内容太长，放不进地址栏，只保存在原来的标签页中。请在那里选择“分享 / 嵌入”，获取完整的链接或文件。',
};
