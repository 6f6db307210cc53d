// dist/element.mjs. Lit needs a DOM as soon as it runs, so on a server it is never asked for.

if (globalThis.customElements && !customElements.get('dfs-lab')) require('../element/index.js');
