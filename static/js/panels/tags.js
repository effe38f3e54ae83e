// The referee's job: pick the tagger, then the tagged, and read out the verdict.

import { cardOf, cardsInRound, isLocked, losers } from '../shared/cards.js';
import { banner, hasPlayers, hasStarted, TEAMS } from '../shared/game.js';
import { inSteadyOrder, keepPlaces, shortNames } from '../shared/names.js';
import { cardOrRank } from '../shared/words.js';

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
const picksByName = (view) => hasPlayers(view) && (ui.byName ?? view.options.cardless);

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
      label: `${view.sides[team].name} ${byName ? 'players' : 'cards'}`,
      cards: byName ? null : cardTiles(team),
      players: byName ? nameTiles(scene, team, idle) : null,
      flag:
        view.plan.flag_points === null
          ? null
          : { label: `${view.sides[team].name} took the flag`, blocked: idle, press: () => flag(scene, team) },
    })),
    modes: hasPlayers(view)
      ? [false, true].map((mode) => ({
          label: mode ? 'Names' : 'Cards',
          chosen: byName === mode,
          press: () => Object.assign(ui, { byName: mode, tagger: null }),
        }))
      : null,
    whistle: view.phase === 'setup' ? scene.whistle : null,
    unknown: unknown && {
      title: `Which ${cardOrRank(view)} has ${unknown.player.name}?`,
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
          ? 'Not playing'
          : !card
            ? `No ${cardOrRank(view)}`
            : view.options.cardless
              ? 'In play'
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
  if (view.phase === 'finished') return say('The game is over');
  if (view.phase === 'setup') return say('Waiting for the whistle');
  if (ui.tagger) return say(`${called(scene, ui.tagger, false)} tags…`, 'Now tap who was tagged.');
  if (ui.verdict?.ends) return { ...ui.verdict, then: roundOver(scene) };
  return ui.verdict ?? say('Who tagged?', 'Tap the tagger first, then who was tagged.');
}

/**
 * @param {Scene} scene
 * @param {Duellist} side
 * @param {boolean} loses Only a losing card is named in cardless play.
 */
function called({ view, book }, { team, card, player }, loses) {
  const name = view.teams?.[team]?.players.find(({ id }) => id === player)?.name;
  const rank = cardOf(book, card).name;
  if (!name) return `${view.sides[team].name} ${rank}`;
  return view.options.cardless && !loses ? name : `${name}’s ${rank}`;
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
      text: `${called(scene, tagger, false)} cannot tag`,
      then: 'Nothing happens. Both play on.',
      colour: null,
    };
  } else if (ruling === 'referee_decides') {
    /** @type {Outcome[]} */
    const outcomes = ['tagger_wins', 'tagged_wins', 'both_lose', 'walk_away'];
    const choices = outcomes.map((outcome) => ({
      label: verdict(scene, tagger, side, outcome).text,
      run: () => report(scene, tagger, side, outcome),
    }));
    scene.ask({ title: 'Equal cards: you decide', choices });
  } else report(scene, tagger, side, ruling);
}

/**
 * @param {Scene} scene
 * @param {Duellist} tagger
 * @param {Duellist} tagged
 * @param {Outcome} outcome
 */
function verdict(scene, tagger, tagged, outcome) {
  const { sides, options } = scene.view;
  const losing = losers({ tagger, tagged, outcome });
  const [first, second] = [tagger, tagged].map((side) =>
    called(
      scene,
      side,
      losing.some((loser) => loser === side),
    ),
  );
  const loser = sides[(losing[0] ?? tagged).team].name;
  const back = options.cardless
    ? `${loser}: back to base for a new rank.`
    : `${loser}: hand it over, and go back to base.`;
  const words = {
    tagger_wins: { text: `${first} takes ${second}`, then: back, colour: sides[tagger.team].colour },
    tagged_wins: { text: `${second} takes ${first}`, then: back, colour: sides[tagged.team].colour },
    both_lose: {
      text: `${first} and ${second} both lose`,
      then: options.cardless ? 'Both go back to base.' : 'Trade cards, and both go back to base.',
      colour: null,
    },
    walk_away: { text: `${first} and ${second} walk away`, then: 'Nobody loses anything.', colour: null },
  };
  return { ...words[outcome], endsRound: losing.some((loser) => cardOf(scene.book, loser.card).capture) };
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
  if (ends)
    scene.ask({
      title: words.text,
      text: 'This ends the round.',
      choices: [{ label: 'Yes, end the round', tone: 'danger', run: send }],
    });
  else send();
}

/**
 * Asked at each paint, since a phone takes some seconds to notice that it is out of range.
 * @param {Scene} scene
 */
function roundOver({ view, inTouch }) {
  if (view.phase === 'counting') return 'The round is over.';
  return inTouch ? '' : 'Get word to the leader, who ends the round.';
}

/**
 * @param {Scene} scene
 * @param {Team} team
 */
function flag(scene, team) {
  const { name, colour } = scene.view.sides[team];
  const send = () => {
    scene.send(`${name} takes the flag`, { type: 'flag', team });
    Object.assign(ui, { tagger: null, verdict: { text: `${name} takes the flag`, then: '', colour, ends: true } });
  };
  if (scene.view.phase === 'counting') send();
  else
    scene.ask({
      title: `Did ${name} take the flag?`,
      text: 'This ends the round.',
      choices: [{ label: 'Yes, end the round', tone: 'danger', run: send }],
    });
}
