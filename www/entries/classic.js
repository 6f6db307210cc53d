// dist/dfs-lab.js. `require` puts a module off until it is asked for, so a second copy runs nothing.

if (!globalThis.DfsLab?.init) {
  globalThis.DfsLab = { ...require('./index.js') };
  require('./element.js');
}
