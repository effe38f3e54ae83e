// The rules for reading: the full briefing as one page, without its quiz.

import { emblemOf } from '../game/cards.js';
import { numeral } from '../ui/text.js';
import { keptBriefings } from './briefings.js';

/** @import {Schemas} from '../game/types.js' */
/** @import {Scene} from '../shell/page.js' */

/** @param {Schemas['Face']} face */
const cardLine = ({ name, insignia, symbol, number, notes = [] }) => ({
  name,
  insignia: emblemOf({ insignia, symbol }),
  number: typeof number === 'number' ? numeral(number) : '',
  notes: notes.join(' '),
});

/** @param {Scene} scene */
export function readingPanel(scene) {
  /** @type {{title: string, icon: string, lines: string[], cards: ReturnType<typeof cardLine>[], isLadder: boolean}[]} */
  const sections = [];
  for (const { slide } of keptBriefings(scene)?.briefing ?? []) {
    if (slide.kind === 'topic') sections.push({ ...slide, cards: [], isLadder: false });
    if (slide.kind !== 'ladder' && slide.kind !== 'cards') continue;
    const [cards, isLadder] = [slide.cards.map(cardLine), slide.kind === 'ladder'];
    // Cards that needed several slides have room under one heading here.
    const previous = sections[sections.length - 1];
    if (previous?.title === slide.heading) previous.cards.push(...cards);
    else sections.push({ title: slide.heading, icon: isLadder ? 'crown' : 'mask', lines: [], cards, isLadder });
  }
  return { sections };
}
