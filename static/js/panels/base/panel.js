// A team's base: its players and their cards, or its pile, under the captain's jobs for each phase.

import { cardOf, cardsInRound, emblemOf, numberInWords, tileFace } from '../../game/cards.js';
import { banner, hasJail, hasStarted, isCardless, isHere } from '../../game/game.js';
import { inSteadyOrder, keepPlaces, shortNames } from '../../game/names.js';
import { cardInJail } from '../../predict/rescue.js';
import { newId } from '../../sync/api.js';
import { pageState } from '../../ui/state.js';
import { t } from '../../ui/text.js';
import { totalsOf } from '../totals.js';
import { isByName, isTakenOver, prepareBaseMode, ways } from './base-mode.js';
import { handSheet } from './hand.js';
import { headCount, presenceTile } from './head-count.js';
import { baseHint } from './hint.js';
import { mainJobs, rareJobs } from './jobs.js';
import { byRank, currentPick, prepareOpening } from './opening.js';
import { pilePanel } from './pile.js';

/** @import {Player, Team, TeamView} from '../../game/types.js' */
/** @import {Scene} from '../../shell/page.js' */
/** @import {HandState} from './hand.js' */

/** @typedef {'more' | 'handIn' | 'freeOne' | 'latecomer'} Sheet */
/** @typedef {ReturnType<typeof stateOf>} BaseState */

const STATUS_MESSAGES = /** @type {const} */ ({
  sitting_out: 'base-sitting-out',
  captain: 'base-at-base',
  gone_home: 'base-gone-home',
  removed: 'base-gone-home',
});
/** A longer name is set smaller, to fit its tile in two lines. */
const LONGEST_ON_ONE_LINE = 9;

/** @type {HandState & {sheet: Sheet | null}} */
const ui = pageState('page', () => ({ player: null, swapping: false, shown: null, sheet: null }));

const closeSheet = () => (ui.sheet = null);

/**
 * @param {Scene} scene
 * @param {Team} id
 */
export function prepareBase(scene, id) {
  const team = scene.view.teams?.[id];
  if (!team) return;
  keepPlaces(team.players, scene.view.round);
  prepareBaseMode(scene, id, team);
  prepareOpening(scene, id, team);
  // The server would refuse whatever these sheets send.
  if (isTakenOver(scene, team) || scene.view.phase === 'finished') {
    ui.player = null;
    if (ui.sheet === 'handIn' || ui.sheet === 'freeOne') closeSheet();
  }
}

/**
 * What the parts of the panel all need to know.
 * @param {Scene} scene
 * @param {Team} id
 */
function stateOf(scene, id) {
  const team = /** @type {TeamView} */ (scene.view.teams?.[id]);
  const byName = isByName(scene, id, team);
  const sheet = scene.view.counts?.[id];
  const isCounted = scene.view.phase === 'counting' && Boolean(sheet?.proposed ?? sheet?.counted);
  return {
    id,
    team,
    byName,
    takenOver: isTakenOver(scene, team),
    isCounted,
    // A count replaces the pile, which would only contradict it.
    takesCards: hasStarted(scene.view) && !isCounted,
    call: headCount(scene, id, team),
    pick: byName ? currentPick(scene, id, team) : null,
    ranked: scene.view.roll_call ? null : byRank(scene, id, team),
    open: (/** @type {Sheet} */ sheet) => (ui.sheet = sheet),
  };
}

/**
 * @param {Scene} scene
 * @param {Team} id
 */
export function basePanel(scene, id) {
  const { view } = scene;
  const base = stateOf(scene, id);
  const { team, call, takenOver } = base;
  const closed = takenOver || view.phase === 'finished';
  const chosen = team.players.find((player) => player.id === ui.player);
  const players = base.byName || call ? tiles(scene, base) : null;
  const freeing = ui.sheet === 'freeOne';
  const jobs = mainJobs(scene, base);
  return {
    ...banner(view, id),
    call: call && (call.alarm ? 'alarm' : 'calm'),
    ways: call || (isCardless(view) && !hasJail(view)) ? null : ways(scene, id, team),
    heading: call?.heading ?? t('base-title'),
    jobs,
    prompt: { tall: jobs.length === 0, shared: Boolean(scene.whistle) },
    hint: baseHint(scene, base),
    whistle: scene.whistle,
    pile: players || !base.takesCards ? null : { ...pilePanel(scene, id), inactive: closed },
    players,
    inactive: !call && (closed || Boolean(team.stopped_tracking)),
    anyDue: players?.some((player) => player.due),
    openMore: () => base.open('more'),
    more: ui.sheet === 'more' ? moreSheet(scene, base) : null,
    handIn:
      ui.sheet === 'handIn' || freeing
        ? {
            title: freeing ? t('base-free-one-title') : t('base-hand-in-title', { jail: hasJail(view) }),
            pile: { ...pilePanel(scene, id, closeSheet, freeing), inactive: closed },
            close: closeSheet,
          }
        : null,
    hand: chosen ? handSheet(scene, base, chosen, ui) : null,
    shown: ui.shown && {
      title: t('base-shown-title', { player: ui.shown.name }),
      card: { ...ui.shown.card, insignia: emblemOf(ui.shown.card) },
      number: numberInWords(scene.book, ui.shown.card),
      close: () => (ui.shown = null),
    },
    latecomer: ui.sheet === 'latecomer' ? latecomerSheet(scene, id) : null,
  };
}

/**
 * @param {Scene} scene
 * @param {BaseState} base
 */
function tiles(scene, base) {
  const { team, call } = base;
  const short = shortNames(team.players);
  const { phase, round } = scene.view;
  const anyHadOne = team.players.some((player) => (round > 1 ? player.strong_cards : player.strong_before));
  const showsDue = phase === 'setup' && !call && anyHadOne;
  return (base.ranked ?? inSteadyOrder(team.players)).map((player) => {
    const name = short(player.name);
    return {
      key: player.id,
      name,
      long: name.length > LONGEST_ON_ONE_LINE,
      due: showsDue && player.status === 'playing' && player.strong_cards === 0,
      ...(call && isHere(player) ? presenceTile(scene, player) : cardTile(scene, player, base)),
    };
  });
}

/**
 * @param {Scene} scene
 * @param {Player} player
 * @param {BaseState} base
 */
function cardTile({ view, book }, player, { pick }) {
  const { id, status } = player;
  const card = player.card ? cardOf(book, player.card) : null;
  const isJailed = hasJail(view) && cardInJail(player) !== null;
  const { lives_left: lives = null } = player;
  const withLives = card && lives !== null ? (lives > 0 ? `${card.name} · ♥${lives}` : t('lives-none')) : null;
  return {
    detail:
      status === 'playing'
        ? (withLives ??
          card?.name ??
          (isJailed ? t('base-in-jail') : t('base-no-card', { cardless: isCardless(view) })))
        : t(STATUS_MESSAGES[status]),
    insignia: card ? emblemOf(card) : isJailed ? 'lock' : 'blank',
    state: status !== 'playing' ? 'aside' : lives === 0 ? 'jailed' : card ? 'held' : isJailed ? 'jailed' : 'empty',
    blocked: pick ? !pick.allows(player) : status !== 'playing',
    press: () => (pick ? pick.give(player) : Object.assign(ui, { player: id, swapping: false })),
  };
}

/**
 * @param {Scene} scene
 * @param {BaseState} base
 */
function moreSheet(scene, base) {
  const { view, book } = scene;
  const { pool, stopped_tracking: stopped } = base.team;
  return {
    jobs: rareJobs(scene, base).map(({ key, label, blocked, press }) => ({
      key,
      label,
      blocked,
      press() {
        closeSheet();
        return press();
      },
    })),
    soFar: view.scores ? { totals: totalsOf(scene) } : null,
    // The pool is only known while the hands are followed.
    pool:
      base.byName && !stopped
        ? cardsInRound(view, book).map((card) => ({
            ...tileFace(view, book, card),
            left: pool[card.id],
            empty: pool[card.id] === 0,
          }))
        : null,
    close: closeSheet,
  };
}

/**
 * @param {Scene} scene
 * @param {Team} team
 */
function latecomerSheet(scene, team) {
  return {
    /** @param {{name: string}} fields */
    save({ name }) {
      scene.send(t('base-latecomer-sent', { player: name }), {
        type: 'add_players',
        players: [{ id: newId(), name, team }],
      });
      closeSheet();
    },
    close: closeSheet,
  };
}
