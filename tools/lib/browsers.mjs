// Finding a browser to test and measure in.

import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { findChromiumOnPath, findOnPath } from './programs.mjs';
import { fail, runPackage } from './shell.mjs';

const findChromium = () => findChromiumOnPath() ?? [chromium.executablePath()].find(existsSync);

/** The path of $CHROMIUM, or of a Chromium on PATH, or of Playwright's, installed if need be. */
export function ensureChromium() {
  const chosen = process.env.CHROMIUM;
  if (chosen) {
    const path = existsSync(chosen) ? chosen : findOnPath([chosen]);
    return path ?? fail(`CHROMIUM is set to ${chosen}, which does not exist.`);
  }
  if (!findChromium()) {
    console.error("No Chromium is on PATH or in $CHROMIUM. Installing Playwright's.");
    runPackage('playwright-core', 'playwright-core', ['install', '--no-shell', 'chromium']);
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
