// Keeps the box that shows a verdict just under the top bar, with all of its words inside it.

import { fitTexts } from '../shared/fit.js';

const bar = document.querySelector('.top');
if (bar instanceof HTMLElement)
  new ResizeObserver(() => document.documentElement.style.setProperty('--top-bar', `${bar.offsetHeight}px`)).observe(
    bar,
  );

/** Text can be measured only after the paint that follows. */
export const prepareVerdictBox = () => queueMicrotask(fitTexts);
