// Each lesson's attributes, with their types and defaults, as `src/settings/attribute.rs` gives them.

import generated from '../../generated/schema.js';

/** @import { Attribute, Role, Settings } from '../types.js' */

const schema = generated.lessons;
const [[FIRST_LESSON, FIRST_ATTRIBUTES]] = schema;
const BY_LESSON = new Map(schema);

export const LESSONS = [...BY_LESSON.keys()];

export const ATTRIBUTES = [
  ...new Set(['lesson', ...schema.flatMap(([, attributes]) => attributes.map(({ name }) => name))]),
];

/** @type {Role[]} These decide what a student is asked to do. */
export const TASK = ['world', 'setup', 'search', 'position'];
/** @type {Role[]} The lesson, as against the work done on it and the view of it. */
export const LESSON = [...TASK, 'arrangement', 'submission'];

/** @param {Settings} settings */
export const lessonName = (settings) => settings.lesson?.trim() || FIRST_LESSON;

/** @type {(settings: Settings) => Attribute[]} */
export const attributesOf = (settings) => BY_LESSON.get(lessonName(settings)) ?? FIRST_ATTRIBUTES;

/** @type {(settings: Settings, name: string) => Attribute | undefined} */
export const attributeOf = (settings, name) =>
  attributesOf(settings).find((attribute) => attribute.name === name);

/** @type {(name: string) => boolean} Whether any lesson has it as a switch. */
export const isFlag = (name) =>
  schema.some(([, all]) => all.some((it) => it.name === name && it.value.type === 'flag'));

/** @type {(settings: Settings, roles: Role[]) => string[]} */
export const namesWith = (settings, roles) => [
  ...(roles.includes('world') ? ['lesson'] : []),
  ...attributesOf(settings).flatMap(({ name, role }) => (roles.includes(role) ? [name] : [])),
];

/** @type {(settings: Settings, name: string) => string} What is given, else the default, else ''. */
export const valueIn = (settings, name) =>
  settings[name]?.trim() || attributeOf(settings, name)?.default || '';

/** @type {(settings: Settings, name: string) => boolean} */
export const isOn = (settings, name) =>
  (settings[name]?.trim() ?? attributeOf(settings, name)?.default ?? 'false') !== 'false';

/** @type {(settings: Settings, name: string) => string[]} */
export function choicesOf(settings, name) {
  const value = attributeOf(settings, name)?.value;
  return value?.type === 'choice' ? value.among : [];
}
