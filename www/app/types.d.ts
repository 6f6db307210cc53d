/** The element's attributes, by name. */
export type Settings = Record<string, string>;
export type Language = 'en' | 'zh';

export interface Lab extends HTMLElement {
  readonly ready: Promise<void>;
  readonly playing: boolean;
  readonly step: number;
  readonly settings: Settings;
  pause(): void;
  configure(settings: Settings): void;
  openChecker(): void;
}

export interface Outcome {
  done: boolean;
  score: { score: number; max: number; hints: number; mistakes: [string, number][] };
}

/** What the element lends to the pages around it. */
export interface Toolkit {
  ATTRIBUTES: string[];
  writeLink(settings: Settings): string;
  readLink(address: string): Settings;
  messageText(error: unknown, language: Language): string;
  worksheetSvg(settings: Settings, withAnswer: boolean): string | undefined;
  finalFeedback(settings: Settings): Outcome | null;
  mistakeName(kind: string, language: Language): string;
  download(filename: string, type: string, content: string): void;
  storage: { get(key: string): string | null | undefined; set(key: string, value: string): void };
}
