/** @type {Record<string, string>} */
export default {
  'link-empty': '“{value}”中没有任何设置。请复制完整的链接，包括 # 之后的部分。',
  'link-damaged': '此链接不完整或已被改动。请重新复制完整的链接。',
  'link-newer': '此链接的版本是 {value}，而当前的 DFS Lab 只能读取版本 {max}。请用较新的版本打开。',
  'bad-moves': '{field}无法回放：第 {index} 步“{value}”不是本练习中的一步。',
  'output-empty': '没有可检查的内容。请粘贴你的程序的输出。',
  'output-not-cells':
    '无法读取第 {line} 行“{text}”。请把每个格子输出为行号和列号，例如 (0, 1)；路径也可以用字母 U、D、L、R 表示。',
  'output-not-nodes': '第 {line} 行“{text}”不是此图的顶点。请输出顶点的名称，例如“{example}”。',
};
