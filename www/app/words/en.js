export default {
  title: 'DFS Lab: see depth-first search',
  lessons: 'Lessons',
  maze: 'Maze',
  graph: 'Graph',
  brick: 'Amazing Brick',
  otherLanguage: '中文',
  cannotOpen: 'This link cannot be opened',
  startAfresh: 'Start afresh',
  keptElsewhere:
    'Part of this lesson was too long for the address, and stayed in the tab where it was made. There, choose Share / embed for a whole link or a file.',
};
