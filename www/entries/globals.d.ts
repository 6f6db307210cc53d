/** A style sheet is imported as its minified text. */
declare module '*.css' {
  const text: string;
  export default text;
}

declare var DfsLab: typeof import('./index.js');
