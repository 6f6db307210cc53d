export default {
  'long-program': '程序最多 {max} 个字符，这个程序有 {value} 个。',
  'long-input': '程序的输入最多 {max} 字节，这里有 {value} 字节。',
};
