export default {
  close: 'Close',
  loading: 'Loading…',
  cannotLoad: 'Part of DFS Lab is missing',
  copy: 'Copy',
  copyNamed: 'Copy: {name}',
  copied: 'Copied',
  copyByHand: 'Copying is blocked here. Select the text and copy it.',
  showText: '{name} as text',
};
