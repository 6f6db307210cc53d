export default {
  close: '关闭',
  loading: '正在加载…',
  cannotLoad: 'DFS Lab 缺少部分文件',
  copy: '复制',
  copyNamed: '复制：{name}',
  copied: '已复制',
  copyByHand: '此处无法自动复制，请选中文本后复制。',
  showText: '查看{name}的文本',
};
