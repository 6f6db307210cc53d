// What `theme="auto"` means: light or dark, as the page around the element is. Each site generator
// marks its dark mode in its own way, so this looks at the colours that result.

/** @typedef {'light' | 'dark'} Theme */

/**
 * Red, green and blue from 0 to 255, and opacity from 0 to 1.
 * @param {string} colour a computed value
 */
function channels(colour) {
  if (colour.startsWith('rgb')) {
    const [red, green, blue, opacity = 1] = (colour.match(/[\d.]+/g) ?? []).map(Number);
    return [red, green, blue, opacity];
  }
  // Such as oklch(): the browser converts it.
  const pixel = document.createElement('canvas').getContext('2d');
  if (!pixel) return [0, 0, 0, 0];
  pixel.fillStyle = colour;
  pixel.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = pixel.getImageData(0, 0, 1, 1).data;
  return [red, green, blue, alpha / 255];
}

/** @param {number[]} colour */
const isLight = ([red, green, blue]) => 0.3 * red + 0.59 * green + 0.11 * blue > 128;

/**
 * From the element outwards, through any shadow roots.
 * @param {Element} element
 */
function ancestorsOf(element) {
  const ancestors = [];
  /** @type {Element | undefined} */
  let box = element;
  while (box) {
    ancestors.push(box);
    box = box.parentElement ?? /** @type {ShadowRoot | null} */ (box.parentNode)?.host;
  }
  return ancestors;
}

/**
 * By the nearest solid background. Where that is a picture, or there is none, by the text.
 * @param {Element} element
 * @returns {Theme}
 */
function themeAround(element) {
  for (const box of ancestorsOf(element)) {
    const { backgroundColor, backgroundImage } = getComputedStyle(box);
    const background = channels(backgroundColor);
    if (background[3] > 0.5) return isLight(background) ? 'light' : 'dark';
    if (backgroundImage !== 'none') break;
  }
  return isLight(channels(getComputedStyle(element).color)) ? 'dark' : 'light';
}

export class HostTheme {
  /** @type {Theme} */
  theme = 'light';
  /** @type {Element[]} */
  #around = [];
  #changes = new MutationObserver(() => this.#look());

  /**
   * @param {Element} element
   * @param {() => void} onChange
   * @param {AbortSignal} signal ends the watch
   */
  constructor(element, onChange, signal) {
    this.element = element;
    this.onChange = onChange;
    const look = () => this.#look();
    signal.addEventListener('abort', () => this.#changes.disconnect());
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', look, { signal });
    // A style sheet may arrive late, and a background may fade to its new colour.
    document.addEventListener('load', look, { signal, capture: true });
    /** @param {Event} event */
    const afterFade = ({ target }) => this.#around.some((box) => box === target) && look();
    document.addEventListener('transitionend', afterFade, { signal });
  }

  /** Call whenever the element is put in a page. */
  onPlaced() {
    this.#around = ancestorsOf(this.element).slice(1);
    this.#changes.disconnect();
    for (const box of this.#around) this.#changes.observe(box, { attributes: true });
    if (document.head) this.#changes.observe(document.head, { childList: true });
    this.#look();
  }

  #look() {
    const before = this.theme;
    if (this.element.isConnected) this.theme = themeAround(this.element);
    if (this.theme !== before) this.onChange();
  }
}
