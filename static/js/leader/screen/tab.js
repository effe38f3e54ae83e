// The leader's remote control for the scoreboard: slides, and what the room may see.

import { sound } from '../../shell/sound.js';
import { t } from '../../ui/text.js';
import { missingScoreboard } from '../helpers/invites.js';
import { goTo } from '../places.js';
import { holdsSecret } from '../round/secret.js';
import { ownSlides, slidesUp } from './own-slides.js';

/** @import {Action, ActionOf} from '../../game/types.js' */
/** @import {Scene} from '../../shell/page.js' */
/** @typedef {ActionOf<'show'>['screen']} Programme */

const PROGRAMMES = /** @type {const} */ ([
  { key: 'live', message: 'screen-live' },
  { key: 'teams', message: 'screen-teams' },
  { key: 'short_briefing', message: 'screen-briefing' },
  { key: 'race', message: 'screen-reveal' },
  { key: 'finale', message: 'screen-finale' },
]);
/** The briefing and the reveal each have two forms. `under` is the programme whose button is lit for both. */
const OTHER_FORMS = /** @type {const} */ ([
  { from: 'short_briefing', to: 'briefing', under: 'short_briefing', message: 'screen-to-full-briefing' },
  { from: 'briefing', to: 'short_briefing', under: 'short_briefing', message: 'screen-to-short-briefing' },
  { from: 'race', to: 'reveal', under: 'race', message: 'screen-to-piles' },
  { from: 'reveal', to: 'race', under: 'race', message: 'screen-to-race' },
]);
/** The finale's slide that names the winner. */
const WINNER_STEP = 1;

/**
 * @param {Scene} scene
 * @param {Programme} screen
 * @param {number} [step]
 */
export function showSlide(scene, screen, step = 0) {
  const revealsWinner = screen === 'finale' && step >= WINNER_STEP && scene.view.options.scores_hidden;
  const label = t('screen-sent-shown', { screen });
  /** @type {Action[]} */
  const unhide = revealsWinner ? [{ type: 'hide_scores', hidden: false }] : [];
  scene.send(label, { type: 'show', screen, step }, ...unhide);
}

/** @param {Scene} scene */
export function startFinale(scene) {
  if (holdsSecret(scene.view) && scene.inTouch) showSlide(scene, 'race');
  // The drumroll is only for a winner whom the room has not seen yet.
  else showSlide(scene, 'finale', scene.view.options.scores_hidden ? 0 : WINNER_STEP);
}

/**
 * Whether the race that is up is the finale's opening.
 * @param {Scene['view']} view
 */
const isDecidingRace = (view) => view.show?.screen === 'race' && view.phase === 'finished' && holdsSecret(view);

/**
 * Whether this device shows the slides itself, because it can reach no scoreboard.
 * @param {Scene} scene
 */
export const showsSlidesHere = (scene) => !scene.inTouch || missingScoreboard(scene) !== null;

/** @param {Scene} scene */
function remote(scene) {
  const { view } = scene;
  const [{ screen = 'live', step = 0 } = {}, { titles }] = [view.show, slidesUp(scene)];
  if (titles.length === 0) return null;
  // The slide of a surprise card is shown by itself, so that it gives away no other.
  const isSurprise = screen === 'briefing' && view.round > 1 && Boolean(ownSlides(scene, screen)[step]?.late_card);
  const isLast = step + 1 >= titles.length || isSurprise;
  const isSaved = screen === 'race' && holdsSecret(view);
  const other = OTHER_FORMS.find(
    ({ from, under }) => from === screen && !isSaved && (scene.inTouch || under === 'short_briefing'),
  );
  const leave = () => {
    if (isDecidingRace(view)) return showSlide(scene, 'finale', WINNER_STEP);
    showSlide(scene, 'live');
    return goTo('round');
  };
  const awardsOff = screen === 'finale' && scene.inTouch && !view.options.show_names ? t('screen-awards-off') : '';
  return {
    preview: showsSlidesHere(scene),
    now: titles[step],
    place: t('screen-slide-number', { number: step + 1, count: titles.length }),
    first: step === 0,
    back: () => showSlide(scene, screen, step - 1),
    nextLabel: isLast && !isDecidingRace(view) ? t('screen-done') : t('screen-next'),
    next: () => (isLast ? leave() : showSlide(scene, screen, step + 1)),
    slides: titles.map((title, place) => ({
      title,
      chosen: place === step,
      press: () => showSlide(scene, screen, place),
    })),
    note: isSaved && !isDecidingRace(view) ? t('screen-race-saved') : awardsOff,
    otherForm: other ? { label: t(other.message), press: () => showSlide(scene, other.to) } : null,
  };
}

/** @param {Scene} scene */
export function screenPanel(scene) {
  const { view } = scene;
  const screen = view.show?.screen ?? 'live';
  const onField = view.mode === 'field';
  const possible = {
    live: true,
    teams: scene.inTouch,
    short_briefing: true,
    race: scene.inTouch && view.table.some((row) => row.ended_by) && !(view.phase === 'finished' && holdsSecret(view)),
    finale: view.phase === 'finished',
  };
  const offered = PROGRAMMES.slice(0, onField ? undefined : 3);
  const chosen = isDecidingRace(view) ? 'finale' : (OTHER_FORMS.find(({ from }) => from === screen)?.under ?? screen);
  const { scores_hidden: hidden = false, show_ranks: ranks = false, show_names: names = false } = view.options;
  /**
   * @param {string} label
   * @param {boolean} on
   * @param {Action} action
   */
  const option = (label, on, action) => ({
    label,
    on,
    press: () => scene.send(t('screen-sent-switched', { option: label, on: !on }), action),
  });
  const [slides, scoreboard] = [remote(scene), scene.inTouch ? missingScoreboard(scene) : null];
  return {
    programmes: offered.map(({ key, message }) => ({
      key,
      label: t(key === 'live' && !onField ? 'screen-board' : message),
      chosen: chosen === key,
      blocked: !possible[key],
      press: () => (key === 'finale' ? startFinale(scene) : showSlide(scene, key)),
    })),
    remote: slides,
    noScoreboard: scoreboard && {
      here: scoreboard.here,
      title: slides ? t('screen-shown-here') : t('screen-none-open'),
    },
    options: [
      ...(onField
        ? [
            option(t('screen-hide-scores'), hidden, { type: 'hide_scores', hidden: !hidden }),
            option(t('screen-show-ranks'), ranks, { type: 'set_options', show_ranks: !ranks }),
            option(t('screen-show-names'), names, { type: 'set_options', show_names: !names }),
          ]
        : []),
      { label: t('screen-sound'), on: sound.on, press: sound.toggle },
    ],
  };
}
