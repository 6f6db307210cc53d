/** A style sheet is imported as its minified text. */
declare module '*.css' {
  const text: string;
  export default text;
}

/** Resolved by esbuild, at build time. */
declare function require(path: string): typeof import('./index.js');

declare var DfsLab: typeof import('./index.js');
