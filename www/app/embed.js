// embed.html: the element alone, for an iframe.

import { render } from 'lit/html.js';
import { Navigation } from './navigation.js';
import { failureCard, matchLook, startPage } from './page.js';

/** @param {object} message it holds nothing private, and the host may be at any address */
const tellParent = (message) => parent !== window && parent.postMessage(message, '*');

startPage((lab) => {
  const main = /** @type {HTMLElement} */ (document.querySelector('main'));
  let heightSent = 0;

  // The natural height depends on the width alone, so the host's answer cannot change it.
  function sendHeight() {
    for (const box of [main, lab]) box.classList.add('natural');
    const height = Math.ceil(main.getBoundingClientRect().height);
    for (const box of [main, lab]) box.classList.remove('natural');
    if (height === heightSent || main.clientWidth === 0) return;
    heightSent = height;
    tellParent({ subject: 'lti.frameResize', height });
  }

  async function show() {
    matchLook(lab);
    render(navigation.failure ? failureCard(navigation.failure) : lab, main);
    if (!navigation.failure) await lab.ready.catch(() => {});
    // A timer, since a frame that is out of view is given no animation frames.
    setTimeout(sendHeight);
  }

  const navigation = new Navigation(lab, {
    defaults: {},
    firstVisit: {},
    pushes: false,
    onChange: show,
  });
  addEventListener('resize', () => setTimeout(sendHeight));
  lab.addEventListener('dfs-score', (event) => {
    tellParent({ subject: 'dfs-score', .../** @type {CustomEvent} */ (event).detail });
  });
  navigation.openAddress();
});
