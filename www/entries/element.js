// dist/element.mjs. Lit needs a DOM as soon as it runs, so on a server it is never asked for.

// biome-ignore lint/suspicious/noTsIgnore: the element is not written yet
// @ts-ignore
if (globalThis.customElements && !customElements.get('dfs-lab')) require('../element/index.js');
