import { later } from '../core/whole.js';

/** Empty in the light build, which shows neither a text nor an output. @type {Partial<typeof import('./tools.js')>} */
export const tools = later(() => import('./tools.js'));
