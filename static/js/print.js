// The print page: fetches the kit or the report, and lets its parts be left out.

import { fitTexts } from './shared/fit.js';
import { Seat } from './shared/seat.js';
import { mount } from './shared/taps.js';
import { t } from './shared/text.js';

const seat = new Seat('print');
const paper = new URLSearchParams(location.hash.slice(1)).get('paper') === 'report' ? 'report' : 'kit';
const papers = /** @type {HTMLElement} */ (document.querySelector('.papers'));
let problem = '';

export function model() {
  const parts = /** @type {HTMLElement[]} */ ([...papers.children]);
  return {
    title: paper === 'kit' ? t('lobby-print-kit') : t('lobby-print-report'),
    problem,
    ready: parts.length > 0,
    parts: parts.map((part) => ({
      label: part.dataset.part,
      on: !part.hidden,
      press: () => (part.hidden = !part.hidden),
    })),
    print: () => print(),
  };
}

const repaint = mount(model);

const reply = await seat.request(paper, { as: 'text', patience: 60_000 });
// The server's templates have escaped all typed text in it.
if (reply.ok) papers.append(...new DOMParser().parseFromString(reply.body, 'text/html').body.children);
else problem = reply.error.message;
fitTexts();
repaint();
