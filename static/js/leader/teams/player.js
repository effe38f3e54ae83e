// The sheet for one player. Each of its actions sends one command.

import { hasStarted, opponentsOf, playingFor } from '../../game/game.js';
import { pageState } from '../../ui/state.js';
import { t } from '../../ui/text.js';

/** @import {ActionOf, Player, Team} from '../../game/types.js' */
/** @import {Scene} from '../../shell/page.js' */

const STATUSES = /** @type {const} */ ([
  { status: 'playing', message: 'teams-status-playing' },
  { status: 'sitting_out', message: 'teams-status-sitting-out' },
  { status: 'captain', message: 'teams-status-captain' },
  { status: 'gone_home', message: 'teams-status-gone-home' },
]);

/** What has been typed in the name field of the open sheet. @type {{typed: string | null}} */
const ui = pageState('page', () => ({ typed: null }));

/**
 * What stands under a name on the roster, which is nothing for someone who is playing.
 * @param {Player} player
 */
export function statusNote({ status }) {
  if (status === 'gone_home') return t('teams-not-here');
  const known = STATUSES.find((choice) => choice.status === status);
  return known && status !== 'playing' ? t(known.message) : '';
}

/**
 * @param {Scene} scene
 * @param {Team} team
 * @param {Player} player
 * @param {() => void} closed
 */
export function playerSheet(scene, team, player, closed) {
  const { view } = scene;
  const { id, name } = player;
  const others = opponentsOf(view, team);
  const close = () => {
    ui.typed = null;
    closed();
  };
  /** The sheet stays open for a name that is still being typed. */
  const closeUnlessTyping = () => (ui.typed === null || ui.typed.trim() === name) && close();
  const matesOn = (/** @type {Team} */ side) => playingFor(view, side).filter((mate) => mate.id !== id);
  /** @type {(label: string, ...changes: Partial<ActionOf<'update_players'>['players'][number]>[]) => void} */
  const change = (label, ...changes) => {
    scene.send(label, { type: 'update_players', players: changes.map((fields) => ({ id, ...fields })) });
    if (changes.some((fields) => fields.name || fields.status === 'removed')) close();
    else closeUnlessTyping();
  };
  /** @type {(title: string, text: string, players: Player[], run: (chosen: Player) => void) => () => void} */
  const choosing = (title, text, players, run) => () => {
    closeUnlessTyping();
    scene.ask({
      title,
      text,
      choices: players.map((chosen) => ({ label: chosen.name, tone: 'plain', run: () => run(chosen) })),
    });
  };
  const swap = (/** @type {Player} */ partner) => {
    const theirs = others.find((other) => matesOn(other).includes(partner));
    change(
      t('teams-sent-swapped', { player: name, partner: partner.name }),
      { team: theirs },
      { id: partner.id, team },
    );
  };
  const moves = others.map((other) => ({
    label: t('teams-move', { team: view.sides[other].name }),
    run: () => change(t('teams-sent-moved', { player: name, team: view.sides[other].name }), { team: other }),
  }));
  const chooseMove = () => scene.ask({ title: name, choices: moves.map((move) => ({ ...move, tone: 'plain' })) });
  const partners = others.flatMap(matesOn);
  const pass = (/** @type {Player} */ mate) =>
    scene.send(t('teams-sent-passed', { player: name, mate: mate.name }), { type: 'pass_card', from: id, to: mate.id });
  const remove = () =>
    scene.ask({
      title: t('teams-remove-title', { player: name }),
      text: t('teams-remove-text'),
      choices: [
        {
          label: t('teams-remove-confirm'),
          tone: 'danger',
          run: () => change(t('teams-sent-removed', { player: name }), { status: 'removed' }),
        },
      ],
    });
  return {
    name,
    type: (/** @type {string} */ text) => (ui.typed = text),
    rename: (/** @type {{name: string}} */ fields) =>
      change(t('teams-sent-renamed', { player: name, name: fields.name }), { name: fields.name }),
    statuses: STATUSES.map(({ status, message }) => ({
      label: t(message),
      chosen: player.status === status,
      press: () => change(t('teams-sent-status', { player: name, status }), { status }),
    })),
    note: hasStarted(view) ? t('teams-status-note') : '',
    actions: [
      moves.length === 1
        ? { label: moves[0].label, icon: 'arrow', press: moves[0].run }
        : { label: t('teams-move-any'), icon: 'arrow', press: chooseMove },
      partners.length > 0 && {
        label: t('teams-swap'),
        icon: 'swap',
        press: choosing(t('teams-swap-title', { player: name }), '', partners, swap),
      },
      {
        label: player.starred ? t('teams-unstar') : t('teams-star'),
        icon: 'star',
        press: () =>
          change(t('teams-sent-starred', { player: name, starred: !player.starred }), { starred: !player.starred }),
      },
      player.card && {
        label: t('teams-pass'),
        icon: 'card',
        press: choosing(t('teams-pass-title', { player: name }), t('teams-pass-text'), matesOn(team), pass),
      },
      { label: t('teams-remove'), icon: 'cross', press: remove },
    ].flatMap((action) => action || []),
    close,
  };
}
