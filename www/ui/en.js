export default {
  close: 'Close',
  copy: 'Copy',
  copyNamed: 'Copy: {name}',
  copied: 'Copied',
  copyByHand: 'Copying is blocked here. Select the text and copy it.',
  showText: '{name} as text',
};
