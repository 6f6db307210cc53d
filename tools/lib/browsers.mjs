// Finding a browser to test and measure in.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { fail, run, runPackage } from './shell.mjs';

/** @param {string[]} names */
export function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
  return findOnPath(names) ?? [chromium.executablePath()].find(existsSync);
}

/** The path of $CHROMIUM, or of a Chromium on PATH, or of one installed just now. */
export function ensureChromium() {
  const chosen = process.env.CHROMIUM;
  if (chosen) {
    const path = existsSync(chosen) ? chosen : findOnPath([chosen]);
    return path ?? fail(`CHROMIUM is set to ${chosen}, which does not exist.`);
  }
  if (!findChromium()) {
    const useApt = process.getuid?.() === 0 && findOnPath(['apt-get']);
    const source = useApt ? "Debian's" : "Playwright's";
    console.error(`No Chromium is on PATH or in $CHROMIUM. Installing ${source}.`);
    if (useApt) {
      run('apt-get', ['update']);
      run('apt-get', ['install', '--yes', '--no-install-recommends', 'chromium']);
    } else {
      runPackage('playwright-core', 'playwright-core', ['install', '--no-shell', 'chromium']);
    }
  }
  return findChromium() ?? fail('No Chromium was installed. Set CHROMIUM to the path of one.');
}

/**
 * Starts a headless Chromium that makes no requests of its own.
 * @param {import('playwright-core').LaunchOptions} [options]
 */
export function launch({ args = [], ...options } = {}) {
  const quiet = [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-quic',
    '--disable-sync',
    '--no-first-run',
  ];
  return chromium.launch({
    executablePath: ensureChromium(),
    args: [...quiet, ...args],
    ...options,
  });
}
