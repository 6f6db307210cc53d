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

  function show() {
    matchLook(lab);
    const { failure } = navigation;
    const content = failure ? failureCard(failure, () => header.open(firstOpening())) : lab;
    render(html`${header.view()}<main>${content}</main>`, document.body);
  }

  // A dialog speaks of the lesson that it was opened on.
  addEventListener('hashchange', () => {
    for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  });
  navigation.openAddress();
});
