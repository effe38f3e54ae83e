// The referee's job: pick the tagger, then the tagged, and read out the verdict.

import { cardOf, cardsInRound, isLocked, losers } from '../shared/cards.js';
import { banner, hasPlayers, hasStarted, isCardless, TEAMS } from '../shared/game.js';
import { inSteadyOrder, keepPlaces, shortNames } from '../shared/names.js';
import { confirmRoundEnd } from '../shared/question.js';
import { t } from '../shared/text.js';
import { verdictText } from '../shared/verdicts.js';

/** @import {Scene} from '../shared/page.js' */
/** @import {Duellist, Outcome, Player, Team, View} from '../shared/types.js' */

/**
 * @type {{
 *   round: number,
 *   byName: boolean | null,
 *   tagger: Duellist | null,
 *   unknown: {team: Team, player: Player} | null,
 *   verdict: {text: string, then: string, colour: string | null, ends?: boolean} | null,
 * }}
 */
const ui = { round: 0, byName: null, tagger: null, unknown: null, verdict: null };

/** @param {View} view */
const picksByName = (view) => hasPlayers(view) && (ui.byName ?? isCardless(view));

/** @param {Scene} scene */
export function prepareTags({ view }) {
  if (ui.round !== view.round) Object.assign(ui, { round: view.round, tagger: null, unknown: null, verdict: null });
  if (picksByName(view)) for (const team of TEAMS) keepPlaces(view.teams?.[team]?.players ?? []);
}

/** @param {Scene} scene */
export function tagPanel(scene) {
  const { view, book } = scene;
  const byName = picksByName(view);
  const idle = !hasStarted(view);
  const cardTiles = (/** @type {Team} */ team, player = '') =>
    cardsInRound(view, book).map((card) => ({
      key: card.id,
      name: card.name,
      insignia: isLocked(view, card) ? 'lock' : card.insignia,
      chosen: !player && ui.tagger?.team === team && ui.tagger.card === card.id,
      blocked: idle || isLocked(view, card),
      press: () => pick(scene, { team, card: card.id, player: player || undefined }),
    }));
  const { unknown } = ui;
  return {
    verdict: prompt(scene),
    teams: TEAMS.map((team) => ({
      ...banner(view, team),
      label: t(byName ? 'referee-team-players' : 'referee-team-cards', { team: view.sides[team].name }),
      cards: byName ? null : cardTiles(team),
      players: byName ? nameTiles(scene, team, idle) : null,
      flag:
        view.plan.flag_points === null
          ? null
          : {
              label: t('headlines-took-flag', { team: view.sides[team].name }),
              blocked: idle,
              press: () => flag(scene, team),
            },
    })),
    modes: hasPlayers(view)
      ? [false, true].map((mode) => ({
          label: mode ? t('referee-by-names') : t('referee-by-cards'),
          chosen: byName === mode,
          press: () => Object.assign(ui, { byName: mode, tagger: null }),
        }))
      : null,
    whistle: view.phase === 'setup' ? scene.whistle : null,
    unknown: unknown && {
      title: t('referee-which-card', { player: unknown.player.name, cardless: isCardless(view) }),
      colour: view.sides[unknown.team].colour,
      cards: cardTiles(unknown.team, unknown.player.id),
      close: () => (ui.unknown = null),
    },
  };
}

/**
 * @param {Scene} scene
 * @param {Team} team
 * @param {boolean} idle
 */
function nameTiles(scene, team, idle) {
  const { view, book } = scene;
  const { players = [], stopped_tracking: untracked } = view.teams?.[team] ?? {};
  const short = shortNames(players);
  return inSteadyOrder(players).map((player) => {
    const card = untracked ? null : player.card;
    return {
      key: player.id,
      name: short(player.name),
      // Children crowd round this screen, and without cards a rank is a secret.
      detail:
        player.status !== 'playing'
          ? t('referee-not-playing')
          : !card
            ? t('referee-no-card', { cardless: isCardless(view) })
            : isCardless(view)
              ? t('referee-in-play')
              : cardOf(book, card).name,
      state: player.status !== 'playing' ? 'aside' : card ? 'held' : 'empty',
      chosen: ui.tagger?.player === player.id,
      blocked: idle || player.status !== 'playing',
      press: () => (card ? pick(scene, { team, card, player: player.id }) : (ui.unknown = { team, player })),
    };
  });
}

/** @param {Scene} scene */
function prompt(scene) {
  const { view } = scene;
  const say = (/** @type {string} */ text, then = '') => ({ text, then, colour: null });
  if (view.phase === 'finished') return say(t('referee-game-over'));
  if (view.phase === 'setup') return say(t('referee-waiting'));
  if (ui.tagger)
    return say(t('referee-tagger-chosen', { tagger: sideText(scene, ui.tagger, false) }), t('referee-pick-tagged'));
  if (ui.verdict?.ends) return { ...ui.verdict, then: roundOver(scene) };
  return ui.verdict ?? say(t('referee-who-tagged'), t('referee-pick-tagger'));
}

/**
 * How one side of a tag is announced: by its player if it was picked by name, and otherwise by its team.
 * @param {Scene} scene
 * @param {Duellist} side
 * @param {boolean} loses In cardless play a rank stays secret until it is lost.
 */
function sideText({ view, book }, side, loses) {
  const player = view.teams?.[side.team]?.players.find(({ id }) => id === side.player)?.name;
  const team = view.sides[side.team].name;
  if (isCardless(view) && !loses) return player ?? team;
  const card = cardOf(book, side.card);
  return player ? t('verdict-side-player', { player, card }) : t('verdict-side-team', { team, card });
}

/**
 * @param {Scene} scene
 * @param {Duellist} side
 */
function pick(scene, side) {
  const { tagger } = ui;
  ui.unknown = null;
  if (tagger?.team === side.team || !tagger) {
    ui.tagger = tagger?.card === side.card && tagger.player === side.player ? null : side;
    return;
  }
  ui.tagger = null;
  const place = (/** @type {Duellist} */ { card }) => scene.book.rulebook.cards.findIndex(({ id }) => id === card);
  const ruling = scene.book.duel_table[place(tagger)]?.[place(side)];
  if (!ruling) return;
  if (ruling === 'cannot_tag') {
    ui.verdict = {
      text: t('referee-cannot-tag', { tagger: sideText(scene, tagger, false) }),
      then: t('referee-then-play-on'),
      colour: null,
    };
  } else if (ruling === 'referee_decides') {
    /** @type {Outcome[]} */
    const outcomes = ['tagger_wins', 'tagged_wins', 'both_lose', 'walk_away'];
    const choices = outcomes.map((outcome) => ({
      label: verdict(scene, tagger, side, outcome).text,
      run: () => report(scene, tagger, side, outcome),
    }));
    scene.ask({ title: t('referee-you-decide'), choices });
  } else report(scene, tagger, side, ruling);
}

/**
 * @param {Scene} scene
 * @param {Duellist} tagger
 * @param {Duellist} tagged
 * @param {Outcome} outcome
 */
function verdict(scene, tagger, tagged, outcome) {
  const { view, book } = scene;
  const cardless = isCardless(view);
  const losing = losers({ tagger, tagged, outcome });
  const [first, second] = [tagger, tagged].map((side) => sideText(scene, side, losing.includes(side)));
  /** @type {(winner: Duellist, loser: Duellist) => {then: string, colour: string}} */
  const won = (winner, loser) => ({
    then: t('referee-then-one-loses', { team: view.sides[loser.team].name, cardless }),
    colour: view.sides[winner.team].colour,
  });
  const aftermath = {
    tagger_wins: won(tagger, tagged),
    tagged_wins: won(tagged, tagger),
    both_lose: { then: t('referee-then-both-lose', { cardless }), colour: null },
    walk_away: { then: t('referee-then-walk-away'), colour: null },
  };
  return {
    text: verdictText(outcome, first, second),
    ...aftermath[outcome],
    endsRound: losing.some((loser) => cardOf(book, loser.card).capture),
  };
}

/**
 * @param {Scene} scene
 * @param {Duellist} tagger
 * @param {Duellist} tagged
 * @param {Outcome} outcome
 */
function report(scene, tagger, tagged, outcome) {
  const { endsRound, ...words } = verdict(scene, tagger, tagged, outcome);
  const ends = endsRound && scene.view.phase !== 'counting';
  const send = () => {
    scene.send(words.text, { type: 'tag', tagger, tagged, outcome });
    ui.verdict = { ...words, ends };
  };
  if (ends) scene.ask(confirmRoundEnd(words.text, send));
  else send();
}

/**
 * What to do after a report that ends the round. It is worked out at each paint, because a phone takes some seconds
 * to notice that it is out of range.
 * @param {Scene} scene
 */
function roundOver({ view, inTouch }) {
  if (view.phase === 'counting') return t('referee-then-round-over');
  return inTouch ? '' : t('referee-then-tell-leader');
}

/**
 * @param {Scene} scene
 * @param {Team} team
 */
function flag(scene, team) {
  const { name, colour } = scene.view.sides[team];
  const send = () => {
    const text = t('referee-flag-sent', { team: name });
    scene.send(text, { type: 'flag', team });
    Object.assign(ui, { tagger: null, verdict: { text, then: '', colour, ends: true } });
  };
  if (scene.view.phase === 'counting') send();
  else scene.ask(confirmRoundEnd(t('referee-flag-question', { team: name }), send));
}
