// The front page, where the projector's computer types its short code.

import { request } from './shared/api.js';
import { LocalStore } from './shared/storage.js';
import { mount } from './shared/taps.js';

const isHost = new LocalStore('host').get('key') !== undefined;
let problem = '';

export function model() {
  return {
    problem,
    isHost,
    /** @param {{code: string}} fields */
    async join({ code }) {
      const reply = await request('api/join', '', { body: { code }, patience: 15_000 });
      if (reply.ok) location.assign(reply.body.link);
      else problem = reply.error.message;
    },
  };
}

mount(model);
