// index.html: a header, and one element under it.

import { html, render } from 'lit';
import { attributesOf, lessonOf, toolkit } from './lab.js';
import { Navigation } from './navigation.js';
import { failureCard, LANGUAGE_KEY, matchLook, startPage } from './page.js';
import { language, say } from './words/index.js';

startPage((lab) => {
  const navigation = new Navigation(lab, {
    defaults: { panels: 'settings code stack' },
    firstVisit: { autoplay: '' },
    pushes: true,
    onChange: show,
  });
  /** @param {import('./types.js').Settings} settings */
  const open = (settings) =>
    navigation.open({ ...settings, ...attributesOf(lab, ['lang', 'theme', 'panels']) });
  function switchLanguage() {
    const other = language() === 'zh' ? 'en' : 'zh';
    toolkit().storage.set(LANGUAGE_KEY, other);
    lab.setAttribute('lang', other);
  }
  function show() {
    matchLook(lab);
    const current = lessonOf(attributesOf(lab, ['lesson']));
    const tabs = /** @type {const} */ (['maze', 'graph', 'brick']).map(
      (lesson) => html`<button aria-current=${lesson === current ? 'page' : 'false'}
        @click=${() => open(lesson === 'graph' ? { lesson } : { lesson, autoplay: '' })}>${say(lesson)}</button>`,
    );
    render(
      html`<header><h1>DFS Lab</h1><nav aria-label=${say('lessons')}>${tabs}</nav>
        <div class="actions"><button @click=${switchLanguage}>${say('otherLanguage')}</button></div></header>
        <main>${navigation.failure ? failureCard(navigation.failure, () => open({ autoplay: '' })) : lab}</main>`,
      document.body,
    );
  }
  navigation.openAddress();
});
