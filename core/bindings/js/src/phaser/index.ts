export { LedgePlugin } from './plugin.js';
export { LedgePlay } from './play.js';
export type { PlayEvents, PlayOptions } from './play.js';
export type { Attachable, AttachOptions } from './attachments.js';
