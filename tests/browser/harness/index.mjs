// All that a browser test needs. A test file begins with
//   const { open, openLesson, show, showLab, site } = await startHarness();

export * from './app.mjs';
export * from './core.mjs';
export * from './lab.mjs';
export * from './pages.mjs';
export * from './picture.mjs';
export * from './waiting.mjs';
