// A team's base: every player and their card, the pool, and the captain's job in each phase.

import { newId } from '../shared/api.js';
import { cardOf, cardsInRound, isLocked } from '../shared/cards.js';
import { banner, isCardless, playingFor } from '../shared/game.js';
import { inSteadyOrder, keepPlaces, shortNames } from '../shared/names.js';
import { t } from '../shared/text.js';
import { openCount } from './count.js';
import { dealAround } from './dealing.js';
import { handSheet } from './hand.js';
import { pilePanel } from './pile.js';

/** @import {Scene} from '../shared/page.js' */
/** @import {Action, Player, Team, TeamView} from '../shared/types.js' */
/** @import {HandState} from './hand.js' */

/**
 * One of the main buttons.
 * @typedef {object} Job
 * @property {string} key
 * @property {string} label
 * @property {() => unknown} press
 * @property {'go' | 'plain'} tone
 * @property {boolean | null} done
 * @property {boolean} blocked
 */

const STATUS_MESSAGES = /** @type {const} */ ({
  sitting_out: 'base-sitting-out',
  captain: 'base-at-base',
  gone_home: 'base-gone-home',
  removed: 'base-gone-home',
});

/** @type {HandState & {adding: boolean, byName: boolean | null}} */
const ui = { player: null, swapping: false, shown: null, adding: false, byName: null };

/**
 * @param {Scene} scene
 * @param {Team} id
 */
export function prepareBase({ view }, id) {
  keepPlaces(view.teams?.[id]?.players ?? []);
}

/**
 * @param {Scene} scene
 * @param {Team} id
 */
export function basePanel(scene, id) {
  const { view, book, seat } = scene;
  const team = /** @type {TeamView} */ (view.teams?.[id]);
  const chosen = team.players.find((player) => player.id === ui.player);
  const short = shortNames(team.players);
  const isCaptain = view.role === 'captain';
  const takenOver = isCaptain && team.base_phone !== null && team.base_phone !== seat.device;
  const anyStrong = team.players.some((player) => player.strong_cards);
  const takeOver = () =>
    scene.ask({
      title: t('base-take-question'),
      text: t('base-take-warning'),
      choices: [
        { label: t('base-take-confirm'), run: () => scene.send(t('base-take-sent'), { type: 'take_base', team: id }) },
      ],
    });
  const byName = isCardless(view) || view.roll_call !== null || (ui.byName ?? team.players.length > 0);
  return {
    ...banner(view, id),
    ways: isCardless(view)
      ? null
      : [true, false].map((way) => ({
          label: way ? t('base-by-name') : t('base-by-pile'),
          chosen: byName === way,
          press: () => (ui.byName = way),
        })),
    byName,
    pile: byName ? null : { ...pilePanel(scene, id), inactive: takenOver },
    hint: takenOver ? t('base-hint-taken-over') : hint(scene, id, team, byName),
    jobs: takenOver
      ? [{ key: 'take', label: t('base-take-back'), tone: 'go', done: null, blocked: false, press: takeOver }]
      : jobs(scene, id, team),
    inactive: takenOver || team.stopped_tracking !== null || view.phase === 'finished',
    players: inSteadyOrder(team.players).map((player) => ({
      ...tile(scene, player, anyStrong),
      name: short(player.name),
    })),
    anyStrong,
    pool: cardsInRound(view, book).map((card) => ({
      key: card.id,
      name: card.name,
      insignia: isLocked(view, card) ? 'lock' : card.insignia,
      left: team.pool[card.id],
      empty: team.pool[card.id] === 0,
    })),
    add: () => (ui.adding = true),
    stop:
      team.stopped_tracking || isCardless(view) || view.phase === 'finished'
        ? null
        : () => {
            scene.send(t('base-stop-tracking-sent'), { type: 'stop_tracking', team: id });
          },
    takeOver: isCaptain && !takenOver && team.base_phone === null ? takeOver : null,
    hand: chosen ? handSheet(scene, team, chosen, ui) : null,
    shown: ui.shown && {
      title: t('base-shown-title', { player: ui.shown.name }),
      card: ui.shown.card,
      points: t('points-amount', { points: ui.shown.card.points }),
      close: () => (ui.shown = null),
    },
    latecomer: ui.adding
      ? {
          /** @param {{name: string}} fields */
          save({ name }) {
            scene.send(t('base-latecomer-sent', { player: name }), {
              type: 'add_players',
              players: [{ id: newId(), name, team: id }],
            });
            ui.adding = false;
          },
          close: () => (ui.adding = false),
        }
      : null,
  };
}

/**
 * @param {Scene} scene
 * @param {Player} player
 * @param {boolean} anyStrong
 */
function tile(scene, player, anyStrong) {
  const { id, name, status, present } = player;
  const card = player.card ? cardOf(scene.book, player.card) : null;
  const inRollCall = scene.view.roll_call !== null && status !== 'gone_home';
  if (inRollCall) {
    const press = () =>
      scene.send(t('base-presence-sent', { player: name, present: !present }), {
        type: 'mark_present',
        player: id,
        present: !present,
      });
    return {
      key: id,
      name,
      detail: present ? t('base-present') : t('base-absent'),
      insignia: present ? 'tick' : 'blank',
      state: present ? 'held' : 'empty',
      due: false,
      blocked: false,
      press,
    };
  }
  return {
    key: id,
    name,
    detail:
      status === 'playing'
        ? (card?.name ?? t('base-no-card', { cardless: isCardless(scene.view) }))
        : t(STATUS_MESSAGES[status]),
    insignia: card?.insignia ?? 'blank',
    state: status !== 'playing' ? 'aside' : card ? 'held' : 'empty',
    due: anyStrong && status === 'playing' && player.strong_cards === 0,
    blocked: status !== 'playing',
    press: () => Object.assign(ui, { player: id, swapping: false }),
  };
}

/**
 * @param {Scene} scene
 * @param {Team} id
 * @param {TeamView} team
 * @param {boolean} byName
 */
function hint({ view, book }, id, team, byName) {
  const cardless = isCardless(view);
  const undealt = book.rulebook.cards.find((card) => card.required && team.pool[card.id] === card.count);
  if (view.roll_call) return t('base-hint-roll-call');
  if (view.phase === 'finished') return t('base-hint-finished', { cardless });
  if (view.phase === 'counting' && view.counts?.[id]?.proposed) return t('base-hint-count-sent');
  if (view.phase === 'counting' && view.counts?.[id]?.turned_down) return t('base-hint-count-refused');
  if (view.phase === 'counting' && view.counts?.[id]?.counted) return t('base-hint-count-settled');
  if (!byName) return view.phase === 'setup' ? t('base-hint-pile-set-up') : t('base-hint-pile');
  if (team.stopped_tracking) return t('base-hint-untracked');
  if (view.phase === 'counting') return t('base-hint-counting', { cardless });
  if (team.players.length === 0) return t('base-hint-no-names');
  if (undealt) return t('base-hint-required', { card: undealt });
  if (view.phase !== 'setup') return t('base-hint-running', { cardless });
  return t('base-hint-set-up', { cardless });
}

/**
 * The main buttons for this phase. Each keeps its position from phase to phase.
 * @param {Scene} scene
 * @param {Team} id
 * @param {TeamView} team
 * @returns {Job[]}
 */
function jobs(scene, id, team) {
  const { view, book, whistle } = scene;
  /** @type {(key: string, label: string, press: () => unknown, more?: Partial<Job>) => Job} */
  const job = (key, label, press, more) => ({ key, label, press, tone: 'plain', done: null, blocked: false, ...more });
  const waiting = playingFor(view, id).filter((player) => !player.card && !player.tagged_out);
  const dealAll = () => {
    const deals = dealAround(
      waiting,
      cardsInRound(view, book).filter((card) => !isLocked(view, card)),
      team.pool,
    );
    /** @type {Action[]} */
    const actions = deals.map(({ player, card }) => ({ type: 'deal', player: player.id, card: card.id }));
    scene.send(t('base-dealt', { players: deals.length }), ...actions);
  };
  const heard = whistle && job('whistle', whistle.label, whistle.press);
  const stopped = team.stopped_tracking;
  const track = stopped && job('track', t('base-track-again'), () => scene.undo(t('base-track-again-sent'), stopped));

  if (view.phase === 'finished') return [];
  if (view.phase === 'counting')
    return isCardless(view) ? [] : [job('count', t('base-count'), () => openCount(scene, id), { tone: 'go' })];
  const nothingToDeal =
    waiting.length === 0 || !cardsInRound(view, book).some((card) => team.pool[card.id] > 0 && !isLocked(view, card));
  const deal =
    track ||
    job('deal', t('base-deal-all'), dealAll, { blocked: nothingToDeal, tone: view.phase === 'setup' ? 'go' : 'plain' });
  if (view.phase !== 'setup') return heard ? [deal, heard] : [deal];
  const ready =
    view.plan.flag_points !== null &&
    job('ready', t('base-ready'), () => scene.send(t('base-ready-sent'), { type: 'ready', team: id }), {
      done: team.ready,
      blocked: team.ready,
    });
  // Out of range, the whistle button replaces whichever of the other two is no longer needed.
  if (!heard) return ready ? [deal, ready] : [deal];
  return !ready || team.ready ? [deal, heard] : nothingToDeal ? [heard, ready] : [deal, ready, heard];
}
