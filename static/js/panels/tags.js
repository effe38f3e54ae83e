// The referee's job: pick the tagger, then the tagged, and read out the verdict.

import { isLastToLose, mayHaveMissedRescue, needsEvery } from '../game/captures.js';
import { cardOf, cardsInRound, isLocked, losers, tileFace } from '../game/cards.js';
import { flagEndsRound, isFlagCarried } from '../game/flags.js';
import { banner, hasJail, hasManyTeams, hasPlayers, hasStarted, isCardless, playersOf, teamsOf } from '../game/game.js';
import { verdictText } from '../game/headlines.js';
import { inSteadyOrder, keepPlaces, shortNames } from '../game/names.js';
import { TYPING_LAG } from '../game/numbers.js';
import { cardInJail } from '../predict/rescue.js';
import { confirmRoundEnd } from '../ui/question.js';
import { pageState } from '../ui/state.js';
import { LocalStore } from '../ui/storage.js';
import { t } from '../ui/text.js';
import { chooseFlag } from './flag-choice.js';
import { freeingSheet } from './freeing.js';

/** @import {Duellist, Outcome, Player, Team, View, WhichFlag} from '../game/types.js' */
/** @import {Scene} from '../shell/page.js' */

/**
 * @typedef {Duellist & {lastKnown?: boolean}} Picked `lastKnown` marks a rank that the referee chose not to check.
 * @typedef {{text: string, then: string, colour: string | null, doubt: string, ends?: boolean, report?: string}} Verdict
 */

const ui = pageState('round', () => ({
  tagger: /** @type {Picked | null} */ (null),
  /** With more than two teams, the one whose deck is open. It is chosen afresh for each side of a tag. */
  team: /** @type {Team | null} */ (null),
  unknown: /** @type {{team: Team, player: Player} | null} */ (null),
  freeing: /** @type {Team | null} */ (null),
  verdict: /** @type {Verdict | null} */ (null),
}));

/** Whether each session has chosen names over cards. @type {LocalStore<boolean>} */
const choices = new LocalStore('tag-by-name');

/** @param {Scene} scene */
const picksByName = ({ view, session }) => hasPlayers(view) && (choices.get(session.name) ?? isCardless(view));

/**
 * Why this phone may be wrong about what a team's players hold, if it may.
 * @param {Scene} scene
 * @param {Team} team
 */
function whyStale({ view, inTouch, basesAway }, team) {
  if (view.teams?.[team]?.stopped_tracking) return 'pile';
  if (!inTouch) return 'phone';
  return basesAway.includes(team) ? 'base' : null;
}

/**
 * Whether the tag that is being typed may be from before this player's latest card.
 * @param {View} view
 * @param {Player} player
 */
const wasJustDealt = ({ now_ms: now }, { dealt_at_ms: dealt }) =>
  typeof dealt === 'number' && now - dealt <= TYPING_LAG;

/** @param {Scene} scene */
export function prepareTags(scene) {
  const { view } = scene;
  if (ui.verdict?.report && scene.statusOf(ui.verdict.report) === 'gone') ui.verdict = null;
  if (picksByName(scene)) for (const team of teamsOf(view)) keepPlaces(playersOf(view, team));
}

/** @param {Scene} scene */
export function tagPanel(scene) {
  const { view, book } = scene;
  const byName = picksByName(scene);
  const idle = !hasStarted(view);
  const cardTiles = (/** @type {Team} */ team, player = '') =>
    cardsInRound(view, book).map((card) => ({
      ...tileFace(view, book, card),
      chosen: !player && ui.tagger?.team === team && ui.tagger.card === card.id,
      blocked: idle || isLocked(view, card),
      press: () => pick(scene, { team, card: card.id, player: player || undefined }),
    }));
  const { unknown, freeing } = ui;
  const carried = isFlagCarried(book);
  /** @type {(text: string, report: string) => unknown} */
  const announceRescue = (text, report) =>
    Object.assign(ui, {
      tagger: null,
      verdict: { text, then: '', colour: freeing && view.sides[freeing].colour, doubt: '', report },
    });
  return {
    verdict: prompt(scene),
    teamChoices: hasManyTeams(view) ? teamChoices(view) : null,
    teams: teamsOf(view)
      .filter((team) => !hasManyTeams(view) || team === ui.team)
      .map((team) => ({
        ...banner(view, team),
        label: t(byName ? 'referee-team-players' : 'referee-team-cards', { team: view.sides[team].name }),
        cards: byName ? null : cardTiles(team),
        players: byName ? nameTiles(scene, team, idle) : null,
        free: hasJail(view)
          ? {
              label: t('referee-free-label', { team: view.sides[team].name }),
              blocked: idle,
              press: () => (ui.freeing = team),
            }
          : null,
        flag:
          view.plan.flag_points === null
            ? null
            : {
                text: t('referee-flag', { carried }),
                label: t('headlines-took-flag', { team: view.sides[team].name, carried }),
                blocked: idle,
                press: () => chooseFlag(scene, team, (which, naming) => flag(scene, team, which, naming)),
              },
      })),
    modes: hasPlayers(view)
      ? [false, true].map((mode) => ({
          label: mode ? t('referee-by-names') : t('referee-by-cards'),
          chosen: byName === mode,
          press() {
            choices.set(scene.session.name, mode);
            ui.tagger = null;
          },
        }))
      : null,
    whistle: scene.whistle,
    freeing: freeing && freeingSheet(scene, freeing, announceRescue, () => (ui.freeing = null)),
    unknown: unknown && {
      ...askingFor(scene, unknown.team, unknown.player),
      cards: cardTiles(unknown.team, unknown.player.id),
    },
  };
}

/** @param {View} view */
const teamChoices = (view) =>
  teamsOf(view).map((team) => ({
    ...banner(view, team),
    chosen: team === ui.team,
    blocked: !hasStarted(view),
    press: () => (ui.team = team),
  }));

/**
 * The sheet that asks what a player holds.
 * @param {Scene} scene
 * @param {Team} team
 * @param {Player} player
 */
function askingFor(scene, team, player) {
  const { id, name, card } = player;
  const cardless = isCardless(scene.view);
  const side = scene.view.sides[team];
  const why = whyStale(scene, team);
  return {
    title: t('referee-which-card', { player: name, cardless }),
    colour: side.colour,
    why: why
      ? cardless
        ? t('referee-why-ask-rank', { why, team: side.name, player: name })
        : t('referee-why-ask-card', { why, team: side.name })
      : wasJustDealt(scene.view, player) && t('referee-why-just-dealt', { player: name, cardless }),
    useLastKnown:
      cardless && card && why !== 'pile' ? () => pick(scene, { team, card, player: id, lastKnown: true }) : null,
    close: () => (ui.unknown = null),
  };
}

/**
 * Children crowd round this screen, so a tile never shows a rank.
 * @param {Scene} scene
 * @param {Team} team
 * @param {boolean} idle
 */
function nameTiles(scene, team, idle) {
  const { view } = scene;
  const players = playersOf(view, team);
  const isStale = whyStale(scene, team) !== null;
  const short = shortNames(players);
  return inSteadyOrder(players).map((player) => {
    const { id, status } = player;
    // A prisoner can still be picked, since this phone may not have heard of their rescue.
    const kept = hasJail(view) && !player.card ? cardInJail(player) : null;
    const card = player.card ?? kept;
    const isOut = player.lives_left === 0;
    const state = status !== 'playing' ? 'aside' : !kept && !isOut && (card || isStale) ? 'held' : 'empty';
    const details = {
      aside: t('referee-not-playing'),
      empty: kept ? t('referee-in-jail') : t('referee-no-card', { cardless: isCardless(view) }),
      held: '',
    };
    const chosen = ui.tagger?.player === id;
    return {
      key: id,
      name: short(player.name),
      detail: isOut && state === 'empty' ? t('lives-none') : details[state],
      state,
      chosen,
      blocked: idle || status !== 'playing',
      press() {
        if (chosen) ui.tagger = null;
        else if (card && !isStale && !wasJustDealt(view, player)) pick(scene, { team, card, player: id });
        else ui.unknown = { team, player };
      },
    };
  });
}

/**
 * @param {Scene} scene
 * @returns {Verdict}
 */
function prompt(scene) {
  const { view, inTouch } = scene;
  const say = (/** @type {string} */ text, then = '') => ({ text, then, colour: null, doubt: '' });
  if (view.phase === 'finished') return say(t('referee-game-over'));
  if (view.phase === 'setup') return say(t('referee-waiting'));
  const needsTeam = hasManyTeams(view) && !ui.team;
  if (ui.tagger) {
    const tagger = nameOf(view, ui.tagger) ?? sideText(scene, ui.tagger, false);
    return say(
      t('referee-tagger-chosen', { tagger }),
      t(needsTeam ? 'referee-pick-tagged-team' : 'referee-pick-tagged'),
    );
  }
  if (ui.verdict && !ui.team) return ui.verdict.ends ? { ...ui.verdict, then: roundOver(scene) } : ui.verdict;
  if (needsTeam) return say(t('referee-who-tagged'), t('referee-pick-team'));
  if (!picksByName(scene) || !teamsOf(view).some((team) => whyStale(scene, team)))
    return say(t('referee-who-tagged'), t('referee-pick-tagger'));
  return say(
    t('referee-who-tagged'),
    isCardless(view) ? t('referee-ranks-stale', { in_touch: inTouch }) : t('referee-ask-cards'),
  );
}

/** @type {(view: View, side: Duellist) => string | undefined} */
const nameOf = (view, { team, player }) => playersOf(view, team).find(({ id }) => id === player)?.name;

/** @param {Picked[]} picks */
const doubtOf = (...picks) => (picks.some((side) => side.lastKnown) ? t('referee-from-last-known') : '');

/** @type {(side: Picked) => Duellist} */
const duellist = ({ team, card, player }) => ({ team, card, player });

/**
 * How one side of a tag is announced: by its player if it was picked by name, and otherwise by its team.
 * @param {Scene} scene
 * @param {Duellist} side
 * @param {boolean} loses In cardless play a rank stays secret until it is lost.
 */
function sideText({ view, book }, side, loses) {
  const player = nameOf(view, side);
  const team = view.sides[side.team].name;
  if (isCardless(view) && !loses) return player ?? team;
  const card = cardOf(book, side.card);
  return player ? t('verdict-side-player', { player, card }) : t('verdict-side-team', { team, card });
}

/**
 * @param {Scene} scene
 * @param {Picked} side
 */
function pick(scene, side) {
  const { tagger } = ui;
  Object.assign(ui, { unknown: null, team: null });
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
      doubt: doubtOf(tagger),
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
  const jail = hasJail(view);
  const losing = losers({ tagger, tagged, outcome });
  const [first, second] = [tagger, tagged].map((side) => sideText(scene, side, losing.includes(side)));
  /** @type {(winner: Duellist, loser: Duellist) => {then: string, colour: string}} */
  const won = (winner, loser) => ({
    then: t(jail ? 'referee-then-one-jailed' : 'referee-then-one-loses', {
      team: view.sides[loser.team].name,
      cardless,
    }),
    colour: view.sides[winner.team].colour,
  });
  const aftermath = {
    tagger_wins: won(tagger, tagged),
    tagged_wins: won(tagged, tagger),
    both_lose: { then: t(jail ? 'referee-then-both-jailed' : 'referee-then-both-lose', { cardless }), colour: null },
    walk_away: { then: t('referee-then-walk-away', { jail }), colour: null },
  };
  return {
    text: verdictText(outcome, first, second, jail),
    ...aftermath[outcome],
    lastCard: losing.flatMap(({ team, card, player }) =>
      isLastToLose(view, team, cardOf(book, card), player) ? cardOf(book, card) : [],
    )[0],
  };
}

/**
 * @param {Scene} scene
 * @param {Picked} tagger
 * @param {Picked} tagged
 * @param {Outcome} outcome
 */
function report(scene, tagger, tagged, outcome) {
  const { lastCard, ...words } = verdict(scene, tagger, tagged, outcome);
  const ends = Boolean(lastCard) && scene.view.phase !== 'counting';
  const doubt = doubtOf(tagger, tagged);
  const send = () => {
    const [id] = scene.send(words.text, { type: 'tag', tagger: duellist(tagger), tagged: duellist(tagged), outcome });
    ui.verdict = { ...words, doubt, ends, report: id };
  };
  if (!ends) return send();
  const question = { ...confirmRoundEnd(words.text, send), points: doubt ? [doubt] : [] };
  if (!needsEvery(lastCard) || !mayHaveMissedRescue(scene)) return scene.ask(question);
  const choices = [{ label: t('base-hand-in-add-prisoner'), run: send }];
  return scene.ask({ ...question, text: t('base-may-end-round', { card: lastCard }), choices });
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
 * @param {WhichFlag} which
 * @param {(words: string) => string} naming
 */
function flag(scene, team, which, naming) {
  const { name, colour } = scene.view.sides[team];
  const words = { team: name, carried: isFlagCarried(scene.book) };
  const ends = flagEndsRound(scene.book);
  const send = () => {
    const text = naming(t('referee-flag-sent', words));
    const [id] = scene.send(text, { type: 'flag', team, ...which });
    Object.assign(ui, { tagger: null, team: null, verdict: { text, then: '', colour, doubt: '', ends, report: id } });
  };
  const question = confirmRoundEnd(t('referee-flag-question', words), send);
  if (scene.view.phase !== 'counting') return ends ? scene.ask(question) : send();
  const text = t('referee-flag-after-whistle', { team: name, points: scene.view.plan.flag_points ?? 0 });
  return scene.ask({ ...question, text, choices: [{ label: t('referee-flag-in-time'), run: send }] });
}
