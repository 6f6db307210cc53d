// The address that links point at: where the teacher has put dist, or else this page.

import { html, nothing } from 'lit/html.js';
import { storage } from '../../element/keeping/storage.js';
import { writeLink } from '../../element/settings/links.js';
import { inputOf, problem } from '../dialog.js';
import { say } from '../words/index.js';

/** @import { Settings } from '../types.js' */

const STORAGE_KEY = 'published-at';
const LOOPBACK = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost\.?)$/;
/** Many chat programs, mail programs and course platforms cut an address near this length. */
const LONG_LINK = 2000;

/** @type {string | undefined} */
let typed;

export const thisPage = () => location.href.split('#')[0];

function typedAddress() {
  typed ??= storage.get(STORAGE_KEY) ?? '';
  return typed;
}

/** The app's page, or undefined if what was typed is no address. */
export function publishedPage() {
  const address = typedAddress().trim() || thisPage();
  if (!/^(https?|file):\/\//i.test(address)) return undefined;
  let page;
  try {
    page = new URL(address);
  } catch {
    return undefined;
  }
  page.hash = '';
  if (typedAddress().trim() && !/(\/|\.html?)$/i.test(page.pathname)) page.pathname += '/';
  return page;
}

/**
 * @param {URL | string} page
 * @param {Settings} settings
 */
export const linkTo = (page, settings) => `${page}#${writeLink(settings)}`;

/** @param {Event} event */
function remember(event) {
  typed = inputOf(event).value;
  storage.set(STORAGE_KEY, typed);
}

/** @param {unknown} download offered when students could not open the address */
export function publishedField(download) {
  const page = publishedPage();
  const isLocal = page && (page.protocol === 'file:' || LOOPBACK.test(page.hostname));
  return html`
    <div class="field">
      <label for="published">${say('publishedAt')}</label>
      <input id="published" type="url" spellcheck="false" aria-describedby="published-note"
        aria-invalid=${!page} placeholder=${thisPage()} .value=${typedAddress()} @input=${remember}>
      <small id="published-note">${say('publishedNote')}</small>
    </div>
    ${problem(page ? undefined : say('badAddress', { value: typedAddress() || thisPage() }))}
    ${isLocal ? html`<div class="warning"><p>${say('localWarning')}</p>${download}</div>` : nothing}`;
}

/** @param {string} link */
export const lengthWarning = (link) =>
  link.length > LONG_LINK
    ? html`<p class="warning">${say('longWarning', { length: link.length.toLocaleString('en') })}</p>`
    : nothing;
