// In a browser that cannot run the element, each <dfs-lab> says so in plain text.

export const TOO_OLD =
  'This browser is too old for DFS Lab. Use Chrome 109, Firefox 115, Safari 16.4 or later. ' +
  '此浏览器版本过旧，无法运行 DFS Lab。请使用 Chrome 109、Firefox 115、Safari 16.4 或更新的版本。';

/** The newest things that the element cannot do without. */
export const canRunElement = () =>
  Boolean(window.customElements && window.WeakRef && window.ResizeObserver) &&
  typeof window.DecompressionStream === 'function' &&
  typeof window.structuredClone === 'function' &&
  typeof window.HTMLDialogElement?.prototype.showModal === 'function' &&
  typeof window.CSSStyleSheet?.prototype.replaceSync === 'function' &&
  'adoptedStyleSheets' in document &&
  CSS.supports('container-type', 'inline-size') &&
  CSS.supports('height', '1dvh');

export function tellTooOld() {
  const labs = document.getElementsByTagName('dfs-lab');
  const tell = () => {
    for (const lab of Array.from(labs)) {
      if (lab.textContent === TOO_OLD) continue;
      lab.textContent = TOO_OLD;
      const detail = { code: 'old-browser', message: TOO_OLD };
      lab.dispatchEvent(new CustomEvent('dfs-error', { detail, bubbles: true, composed: true }));
    }
  };
  new MutationObserver(tell).observe(document, { childList: true, subtree: true });
  tell();
}
