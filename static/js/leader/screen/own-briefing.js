// The parts of the briefing that the leader writes: lines about this place, and the flag's rules.

import { MOST_BRIEFING_LINES, LONGEST_BRIEFING_LINE } from '../../game/numbers.js';
import { pageState } from '../../ui/state.js';
import { t } from '../../ui/text.js';

/** @import {Scene} from '../../shell/page.js' */
/** @typedef {{own: string, flag: string}} Typed */

/** `sent` is what was saved here and is not in the view yet. @type {{isOpen: boolean, problem: string, sent: (Typed & {seq: number}) | null}} */
const ui = pageState('page', () => ({ isOpen: false, problem: '', sent: null }));

export const openOwnBriefing = () => void Object.assign(ui, { isOpen: true, problem: '' });

/** @param {string} typed */
const linesOf = (typed) => typed.split('\n').flatMap((line) => line.trim() || []);

/** @param {string[]} lines */
function problemWith(lines) {
  const long = lines.find((line) => [...line].length > LONGEST_BRIEFING_LINE);
  if (long) return t('screen-own-too-long', { start: [...long].slice(0, 30).join(''), most: LONGEST_BRIEFING_LINE });
  return lines.length > MOST_BRIEFING_LINES ? t('screen-own-too-many', { most: MOST_BRIEFING_LINES }) : '';
}

/** @param {Scene} scene */
export function ownBriefingSheet(scene) {
  const { show, seq } = scene.view;
  if (!ui.isOpen || !show?.briefing) return null;
  const saved = { own: show.briefing.own_lines.join('\n'), flag: show.briefing.flag_rules.join('\n') };
  const shown = ui.sent?.seq === seq ? ui.sent : saved;
  const close = () => (ui.isOpen = false);
  return {
    own: shown.own,
    flag: saved.flag ? { rules: shown.flag } : null,
    problem: ui.problem,
    /** @param {Typed} fields */
    save({ own, flag }) {
      ui.problem = problemWith(linesOf(own)) || problemWith(linesOf(flag));
      if (ui.problem) return;
      // Flag rules that were not touched are not sent, so that the usual ones stay the usual ones.
      const flagRules = saved.flag && flag !== shown.flag ? linesOf(flag) : undefined;
      scene.send(t('screen-own-sent'), { type: 'set_briefing', own_lines: linesOf(own), flag_rules: flagRules });
      ui.sent = { own, flag, seq };
      close();
    },
    close,
  };
}
