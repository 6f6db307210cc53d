// The editor.
export {};
