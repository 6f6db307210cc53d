/** @type {Record<string, string>} */
export default {
  'link-empty': '“{value}”中没有任何设置。请复制完整的链接，包括 # 之后的部分。',
  'link-damaged': '此链接不完整或已被改动。请重新复制完整的链接。',
  'link-newer': '此链接的版本是 {value}，而当前的 DFS Lab 只能读取版本 {max}。请用较新的版本打开。',
  'bad-moves': '{field}无法回放：第 {index} 步“{value}”不是本练习中的一步。',
};
