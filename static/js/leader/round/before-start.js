// The steps that lead up to a start: showing the teams, explaining the game and its surprise cards, and hiding the flags.

import { cardOf, emblemOf } from '../../game/cards.js';
import { hasPlayers, teamsOf } from '../../game/game.js';
import { paceOf } from '../../game/race-pace.js';
import { t } from '../../ui/text.js';
import { goTo } from '../places.js';
import { ownSlides } from '../screen/own-slides.js';
import { showSlide } from '../screen/tab.js';
import { isBeforeFirstStart } from './getting-ready.js';
import { step } from './step-button.js';

/** @import {Scene} from '../../shell/page.js' */
/** @import {Programme} from '../screen/tab.js' */
/** @import {Step} from './step-button.js' */

/**
 * Puts slides up, and goes to where they are turned.
 * @param {Scene} scene
 * @param {Programme} screen
 */
export function present(scene, screen, slide = 0) {
  showSlide(scene, screen, slide);
  goTo('screen');
}

/** @param {Scene['view']} view */
const isRacing = ({ show, now_ms: now }) =>
  show?.slide?.kind === 'race' && now - show.slide.at_ms < paceOf(show.slide.turns).end;

/**
 * Puts a button for each surprise card that is new in this round right under the big one, whose hint then points to it.
 * @param {Scene} scene
 * @param {Step[]} steps
 * @returns {Step[]}
 */
export function withLateCards(scene, [next, ...others]) {
  const { view, book } = scene;
  const cards = ownSlides(scene, 'briefing').flatMap(({ late_card: id }, slide) => {
    const hasIt = (/** @type {Pick<Scene['view'], 'plan'>} */ { plan }) =>
      plan.late_cards.some(({ card }) => card === id);
    return id && hasIt(view) && !view.confirmed_rounds?.some(hasIt) ? [{ card: cardOf(book, id), slide }] : [];
  });
  const explaining = cards.map(({ card, slide }) =>
    step(t('leader-task-late-card', { card }), emblemOf(card), () => present(scene, 'briefing', slide)),
  );
  const hint = cards.length > 0 && view.round > 1 ? t('step-late-card-hint') : next.hint;
  return [{ ...next, hint: isRacing(view) ? t('step-racing-hint') : hint }, ...explaining, ...others];
}

/**
 * The first of these steps that is still to be taken, if any is.
 * @param {Scene} scene
 * @returns {Step[]}
 */
export function stepBeforeStart(scene) {
  const { view } = scene;
  const shown = view.show?.shown_before ?? [];
  if (isBeforeFirstStart(view) && !shown.includes('short_briefing') && !shown.includes('briefing')) {
    // Only the server can make the slide of the teams.
    if (hasPlayers(view) && scene.inTouch && !shown.includes('teams'))
      return [step(t('step-teams'), 'people', () => present(scene, 'teams'), t('step-teams-hint'))];
    return [step(t('step-explain'), 'book', () => present(scene, 'short_briefing'), t('step-explain-hint'))];
  }
  const unchecked = teamsOf(view).filter((team) => !view.teams?.[team]?.ready);
  if (view.floor || view.plan.flag_points === null || unchecked.length === 0) return [];
  const checks = unchecked.map((team) => ({ type: /** @type {const} */ ('ready'), team }));
  const press = () => scene.send(t('step-flags-sent'), ...checks);
  return [step(t('step-flags'), 'flag', press, t('step-flags-hint', { cardless: Boolean(view.options.cardless) }))];
}
