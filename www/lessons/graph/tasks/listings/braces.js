// C++, Java and JavaScript differ here only in spelling, so they share one text.

/**
 * @typedef {object} Dialect
 * @property {(type: string) => string} fn What comes before the name of a function.
 * @property {string} int What comes before the name of a parameter.
 * @property {string} local What declares a variable.
 * @property {(item: string, list: string) => string} each The head of a loop over a list.
 * @property {(number: string) => string} unset The test that a number is still 0.
 * @property {string} time The clock. C++ has a `time` of its own.
 * @property {string} equals
 * @property {string} append
 * @property {string} prepend
 * @property {string} size
 * @property {(index: string) => string} at
 * @property {string} fail Gives up because of a cycle.
 * @property {string} node What comes before a parameter that is a tree's node.
 * @property {string} none
 * @property {string} dot
 * @property {(r: string, c: string, list: string) => string} eachPair
 * @property {(r: string, c: string) => string[]} pair How the loop's body names that pair.
 * @property {(name: string) => string} name Spells a name of two words.
 */

/** @type {(name: string) => string} */
const camel = (name) => name.replace(/_(.)/, (_, letter) => letter.toUpperCase());

/** @type {Dialect} */
const CPP = {
  fn: (type) => type,
  int: 'int ',
  local: 'int',
  each: (item, list) => `for (int ${item} : ${list})`,
  unset: (number) => `!${number}`,
  time: 'timer',
  equals: '==',
  append: 'push_back',
  prepend: 'push_front',
  size: 'size()',
  at: (index) => `[${index}]`,
  fail: 'throw Cycle()',
  node: 'Node* ',
  none: 'nullptr',
  dot: '->',
  eachPair: (r, c, list) => `for (auto [${r}, ${c}] : ${list})`,
  pair: (r, c) => [r, c],
  name: (name) => name,
};

/** @type {Dialect} */
const JAVA = {
  ...CPP,
  fn: (type) => (type === 'bool' ? 'boolean' : type),
  unset: (number) => `${number} == 0`,
  time: 'time',
  append: 'add',
  prepend: 'addFirst',
  at: (index) => `.get(${index})`,
  fail: 'throw new Cycle()',
  node: 'Node ',
  none: 'null',
  dot: '.',
  eachPair: (r, _, list) => `for (int[] ${r[0]} : ${list})`,
  pair: (r) => [`${r[0]}[0]`, `${r[0]}[1]`],
  name: camel,
};

/** @type {Dialect} */
const JAVASCRIPT = {
  ...CPP,
  fn: () => 'function',
  int: '',
  local: 'let',
  each: (item, list) => `for (const ${item} of ${list})`,
  time: 'time',
  equals: '===',
  append: 'push',
  prepend: 'unshift',
  size: 'length',
  fail: 'throw new Cycle()',
  node: '',
  none: 'null',
  dot: '.',
  eachPair: (r, c, list) => `for (const [${r}, ${c}] of ${list})`,
  name: camel,
};

/** @type {(dialect: Dialect) => import('./index.js').TaskTemplates} */
function templates({ fn, int, local, each, unset, equals, append, dot, name, ...more }) {
  const [onStack, reversed] = ['on_stack', 'dfs_reversed'].map(name);
  const numbering = `
${fn('void')} dfs(${int}u) {
  component[u] = count; @call @root
  ${each('v', 'adj[u]')}
    if (${unset('component[v]')}) dfs(v); @seen
} @return`;
  return {
    forest: `
${fn('void')} dfs(${int}u) {
  visited[u] = true; @call @root
  d[u] = ++${more.time};  // discovered | 发现 @call @root
  ${each('v', 'adj[u]')}
    if (!visited[v]) { parent[v] = u; dfs(v); } @seen
  f[u] = ++${more.time};  // finished | 完成 @return
}
${fn('void')} run() {
  ${each('u', 'nodes')} if (!visited[u]) dfs(u); @root @end
}`,

    components: `${numbering}
${fn('void')} run() {
  ${each('u', 'nodes')} @end
    if (${unset('component[u]')}) { count++; dfs(u); } @root
}`,

    cycle: `
${fn('bool')} dfs(${int}u) {
  visited[u] = ${onStack}[u] = true; @call @root
  ${each('v', 'adj[u]')} {
    if (${onStack}[v]) return true;  // a cycle | 有环 @cycle
    if (!visited[v] && dfs(v)) return true; @seen
  }
  ${onStack}[u] = false; @return
  return false; @return
}
${fn('bool')} ${name('has_cycle')}() {
  ${each('u', 'nodes')}
    if (!visited[u] && dfs(u)) return true; @root
  return false; @end
}`,

    undirectedCycle: `
${fn('bool')} dfs(${int}u, ${int}parent) {
  visited[u] = true; @call @root
  ${each('v', 'adj[u]')}
    if (v ${equals} parent) parent = -1;  // once | 只跳过一次 @seen
    else if (visited[v]) return true; @cycle
    else if (dfs(v, u)) return true;
  return false; @return
}
${fn('bool')} ${name('has_cycle')}() {
  ${each('u', 'nodes')}
    if (!visited[u] && dfs(u, -1)) return true; @root
  return false; @end
}`,

    topological: `
${fn('void')} dfs(${int}u) {
  visited[u] = ${onStack}[u] = true; @call @root
  ${each('v', 'adj[u]')} {
    if (${onStack}[v]) ${more.fail}; @cycle
    if (!visited[v]) dfs(v); @seen
  }
  ${onStack}[u] = false; @return
  order.${more.prepend}(u);  // at the front | 放到最前 @return
}
${fn('void')} run() {
  ${each('u', 'nodes')} @end
    if (!visited[u]) dfs(u); @root
}`,

    strongFirst: `
${fn('void')} ${reversed}(${int}u) {
  visited[u] = true; @call @root
  ${each('v', 'rev[u]')}
    if (!visited[v]) ${reversed}(v); @seen
  postorder.${append}(u); @return
}
${fn('void')} ${name('first_pass')}() {
  rev = reverse(adj); @reverse
  ${each('u', 'nodes')}
    if (!visited[u]) ${reversed}(u); @root
}`,

    strongSecond: `${numbering}
${fn('void')} ${name('second_pass')}() { @restore
  for (${local} i = postorder.${more.size}; i-- > 0;) { @restore @end
    ${local} u = postorder${more.at('i')};
    if (${unset('component[u]')}) { count++; dfs(u); } @root
  }
}`,

    tree: `
${fn('void')} walk(${more.node}node) {
  if (node ${equals} ${more.none}) return;
  preorder.${append}(node${dot}val); @pre
  walk(node${dot}left);
  inorder.${append}(node${dot}val); @in
  walk(node${dot}right);
  postorder.${append}(node${dot}val); @post
}
${fn('void')} run() { walk(root); } @end`,
  };
}

export const [cpp, java, javascript] = [CPP, JAVA, JAVASCRIPT].map(templates);
