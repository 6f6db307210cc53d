export default {
  'long-program': '程序最多 {max} 个字符，这个程序有 {value} 个。',
  'long-input': '程序的输入、参数和文件总共最多 {max} 字节，这里有 {value} 字节。',
  'bad-files': '数据文件必须是从文件名到文件内容的 JSON 对象。',
  'bad-file-name': '“{value}”不能用作文件名。请用 maze.txt 或 data/maze.txt 这样的名字。',
};
