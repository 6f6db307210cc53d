// index.html: a header, and one element under it.

import { html, render } from 'lit';
import { firstOpening, Header } from './header.js';
import { Navigation } from './navigation.js';
import { failureCard, matchLook, startPage } from './page.js';

startPage((lab) => {
  const navigation = new Navigation(lab, {
    defaults: { panels: 'settings code stack' },
    firstVisit: firstOpening(),
    pushes: true,
    onChange: show,
  });
  const header = new Header(navigation);

  // On a small screen, the element fits its stage and controls into what the header leaves.
  lab.classList.add('fitted');
  const headerSize = new ResizeObserver(([{ borderBoxSize }]) =>
    document.body.style.setProperty('--header-height', `${borderBoxSize[0].blockSize}px`),
  );

  function show() {
    matchLook(lab);
    const { failure } = navigation;
    const content = failure ? failureCard(failure, () => header.open(firstOpening())) : lab;
    render(html`${header.view()}<main>${content}</main>`, document.body);
    headerSize.observe(/** @type {Element} */ (document.querySelector('header')));
  }

  // A dialog speaks of the lesson that it was opened on.
  addEventListener('hashchange', () => {
    for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  });
  navigation.openAddress();
});
