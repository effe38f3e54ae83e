// The front page, where the projector's computer types its short code.

import { codeOrLinkForm } from './host/pasted-link.js';
import { forgetStaleGames } from './shared/other-games.js';
import { LocalStore } from './shared/storage.js';
import { mount } from './shared/taps.js';

const isHost = new LocalStore('host').get('key') !== undefined;

export function model() {
  return { ...codeOrLinkForm(), isHost };
}

mount(model);
forgetStaleGames();
