// The front page, where the projector's computer types its short code.

import { codeOrLinkForm } from './host/pasted-link.js';
import { forgetStaleGames } from './sync/forget.js';
import { LocalStore } from './ui/storage.js';
import { mount } from './ui/taps.js';

const isHost = new LocalStore('host').get('key') !== undefined;

export function model() {
  return { ...codeOrLinkForm(), isHost };
}

mount(model);
forgetStaleGames();
