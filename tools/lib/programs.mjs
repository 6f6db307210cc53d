// The system's programs that the tests run. This imports no package, so it can come before all else.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fail, output, run } from './shell.mjs';

/**
 * @typedef {object} Program
 * @property {string} name
 * @property {string[]} packages Debian's
 * @property {() => unknown} isThere
 * @property {string} [otherwise] what happens without it, if the tests can still run
 */

/** @param {string[]} names */
export function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const findChromiumOnPath = () =>
  findOnPath(['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']);
export const hasTk = () => output('xvfb-run', ['-a', 'python3', '-c', 'import turtle']) === '';
export const findFirefox = () => findOnPath(['firefox-esr', 'firefox']);
export const findWebKitDriver = () => findOnPath(['Xvfb']) && findOnPath(['WebKitWebDriver']);

/** @type {Program} */
export const PYTHON = {
  name: 'python3 (3.11 or later, with venv)',
  packages: ['python3', 'python3-venv'],
  isThere: () =>
    output('python3', ['-c', 'import ensurepip, sys; assert sys.version_info >= (3, 11)']) === '',
};

/** @type {Program} */
export const CHROMIUM = {
  name: 'Chromium',
  packages: ['chromium'],
  isThere: () => process.env.CHROMIUM || findChromiumOnPath(),
  otherwise: "Playwright's own is used",
};

/** @type {Program[]} */
export const FOR_TESTS = [
  PYTHON,
  CHROMIUM,
  {
    name: 'the fonts Inter, DejaVu and Noto CJK',
    packages: [
      'fontconfig',
      'fonts-inter',
      'fonts-dejavu-core',
      'fonts-noto-cjk',
      'fonts-liberation',
    ],
    isThere: () =>
      ['Inter', 'DejaVu Sans Mono', 'Noto Sans CJK SC'].every((font) => output('fc-list', [font])),
    otherwise: 'the tests of what fits on a screen may fail',
  },
  { name: 'git', packages: ['git'], isThere: () => output('git', ['--version']) },
  { name: 'g++', packages: ['g++'], isThere: () => output('g++', ['--version']) },
  {
    name: 'javac and java',
    packages: ['default-jdk-headless'],
    isThere: () => output('javac', ['--version']) && output('java', ['--version']),
  },
  {
    name: 'Firefox',
    packages: ['firefox-esr'],
    isThere: findFirefox,
    otherwise: 'its tests are skipped',
  },
  {
    name: 'tkinter with xvfb-run',
    packages: ['python3-tk', 'xvfb', 'xauth'],
    isThere: hasTk,
    otherwise: 'our turtle is not compared with the real one',
  },
  {
    name: 'WebKitWebDriver with Xvfb',
    packages: ['webkit2gtk-driver', 'xvfb', 'dbus', 'libgl1-mesa-dri'],
    isThere: findWebKitDriver,
    otherwise: 'its tests are skipped',
  },
];

/** What Qt WebEngine and Firefox 115 load, beyond what Chromium does. */
const LIBRARIES = {
  'libdbus-glib-1.so.2': 'libdbus-glib-1-2',
  'libEGL.so.1': 'libegl1',
  'libGL.so.1': 'libgl1',
  'libX11-xcb.so.1': 'libx11-xcb1',
  'libxkbfile.so.1': 'libxkbfile1',
  'libxshmfence.so.1': 'libxshmfence1',
  'libXtst.so.6': 'libxtst6',
};

/** @type {Program[]} */
export const FOR_HOSTS = [
  PYTHON,
  CHROMIUM,
  ...Object.entries(LIBRARIES).map(([name, debian]) => ({
    name,
    packages: [debian],
    isThere: () => output('/sbin/ldconfig', ['--print-cache'])?.includes(name),
  })),
];

/** @param {Program[]} programs */
const packagesOf = (programs) => programs.flatMap((program) => program.packages);

/**
 * Root on Debian installs what is missing. Anyone else is told of it all at once.
 * @param {Program[]} programs
 */
export function ensurePrograms(programs) {
  let missing = programs.filter((program) => !program.isThere());
  if (missing.length > 0 && process.getuid?.() === 0 && findOnPath(['apt-get'])) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    run('apt-get', ['update']);
    run('apt-get', ['install', '--yes', '--no-install-recommends', ...packagesOf(missing)], {
      env,
    });
    missing = missing.filter((program) => !program.isThere());
  }
  if (missing.length === 0) return;
  const report = [
    ...missing.map(
      (program) =>
        `Missing: ${program.name}${program.otherwise ? `, so ${program.otherwise}` : ''}.`,
    ),
    `On Debian: sudo apt-get install ${packagesOf(missing).join(' ')}`,
  ].join('\n');
  if (missing.some((program) => !program.otherwise)) fail(report);
  console.error(report);
}
