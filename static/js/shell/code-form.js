// The form in which the projector's computer types its short code.

import { request } from '../sync/api.js';
import { pageState } from '../ui/state.js';

const ui = pageState('page', () => ({ problem: '' }));

export const codeForm = () => ({
  problem: ui.problem,
  /** @param {{code: string}} fields */
  async join({ code }) {
    const reply = await request('api/join', '', { body: { code }, patience: 15_000 });
    if (reply.ok) location.assign(reply.body.link);
    else ui.problem = reply.error.message;
  },
});
