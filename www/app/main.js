// index.html: a header, and one element under it.

import { html, render } from 'lit';
import { Header, OPENINGS } from './header.js';
import { Navigation } from './navigation.js';
import { failureCard, matchLook, startPage } from './page.js';

startPage((lab) => {
  const navigation = new Navigation(lab, {
    defaults: { panels: 'settings code stack' },
    firstVisit: OPENINGS.maze,
    pushes: true,
    onChange: show,
  });
  const header = new Header(navigation);
  // The picture comes first. Until then an empty header keeps the real one's place.
  let headerView = () => html`<header></header>`;
  setTimeout(() => {
    headerView = () => header.view();
    show();
  });

  function show() {
    matchLook(lab);
    const { failure } = navigation;
    const content = failure ? failureCard(failure, () => header.open(OPENINGS.maze)) : lab;
    render(html`${headerView()}<main>${content}</main>`, document.body);
  }

  // A dialog speaks of the lesson that it was opened on.
  addEventListener('hashchange', () => {
    for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  });
  navigation.openAddress();
});
