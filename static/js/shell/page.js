// Runs a role's page: it is painted from the last view, the outbox and what is open on screen.

import { stamp } from '../game/clock.js';
import { hasLives, hasStarted } from '../game/game.js';
import { AssumedSteps } from '../predict/assumed-steps.js';
import { notYetShown } from '../predict/pending.js';
import { viewAt } from '../predict/timeline.js';
import { statusOf } from '../sync/command-status.js';
import { Connection } from '../sync/connection.js';
import { forgetGame, forgetNames, forgetStaleGames } from '../sync/forget.js';
import { Outbox } from '../sync/outbox.js';
import { Session } from '../sync/session.js';
import { wipe } from '../ui/dom.js';
import { fitTexts } from '../ui/fit.js';
import { okOnly } from '../ui/question.js';
import { clearAllState, clearEndedState, pageState } from '../ui/state.js';
import { mount } from '../ui/taps.js';
import { speakOfLives, t } from '../ui/text.js';
import { frame, measureTopBar } from './frame.js';
import { followLanguage } from './language.js';
import { useSecureFeatures } from './secure.js';
import { latestSignal, playSignals } from './sound.js';
import { checkBuild, reloadIfOutdated } from './upgrade.js';

/** @import {Action, Book, Team, View} from '../game/types.js' */
/** @import {Options} from '../sync/api.js' */

/**
 * @typedef {{label: string, tone?: 'go' | 'danger' | 'plain', blocked?: boolean, run: () => unknown}} Choice
 * @typedef {{title: string, text?: string, points?: string[], choices: Choice[], cancel?: string}} Question
 */

/**
 * All that a panel needs to draw itself and to act.
 * @typedef {object} Scene
 * @property {View} view With the waiting commands laid over it, and its clock brought up to now.
 * @property {Book} book
 * @property {Session} session
 * @property {boolean} inTouch
 * @property {boolean} isSettled The server's view includes all that this device has done.
 * @property {Team[]} basesAway The teams whose base was out of range when this page last heard.
 * @property {(label: string, ...actions: Action[]) => string[]} send Gives the commands' ids.
 * @property {(id: string) => ReturnType<typeof statusOf>} statusOf
 * @property {(label: string, ...reports: string[]) => void} undo
 * @property {(question: Question | ((scene: Scene) => Question | null)) => void} ask A function is called again before each paint, so that the question stays current.
 * @property {(route: string, options: Options) => Promise<any>} attempt The answer's body, or nothing once the failure is shown.
 * @property {{label: string, press: () => void} | null} whistle While this phone or the leader's is out of range, takes the phone on to its next job. The leader has none, and gives the whistles instead.
 * @property {ReturnType<typeof latestSignal>} signal The latest one.
 * @property {() => void} repaint
 */

const TICK_MS = 200;

/**
 * @param {string} job
 * @param {(scene: Scene) => object} model Only reads: it fetches nothing and changes nothing.
 * @param {(scene: Scene) => void} [react] Runs before each model is built. Fetches, and anything else that no press
 *   causes, belong here.
 */
export function runPage(job, model, react) {
  const session = new Session(job);
  const assumedSteps = new AssumedSteps(session);
  /** @type {{question: Question | null, asking: ((scene: Scene) => Question | null) | null}} */
  const ui = pageState('page', () => ({ question: null, asking: null }));
  let repaint = () => {};

  /** @type {Outbox} */
  const outbox = new Outbox(
    session,
    (answered) => {
      if (answered) connection.afterCommand();
      repaint();
    },
    () => Boolean(connection.view?.floor),
  );
  const connection = new Connection(
    session,
    () => outbox.entries().filter(({ state }) => state === 'waiting').length,
    (fresh, isBack) => {
      if (fresh) {
        assumedSteps.correct(connection.leaderSilentMs);
        if (forgetNames(session.game, fresh.erased_seq)) outbox.forgetNames();
        outbox.prune(fresh);
        outbox.send(isBack);
      } else if (connection.isGone) {
        forgetGame(session.game, 'missing');
        outbox.forgetNames();
      }
      repaint();
    },
  );

  connection.connected = () => {
    checkBuild();
    forgetStaleGames(session.key);
  };
  // A helper who has gone on to a round that the leader added out of range waits for the server to hear of it.
  outbox.lastRound = () => {
    const { view } = connection;
    return view && view.role !== 'leader' && view.phase !== 'finished' ? view.rounds : Infinity;
  };

  /** @returns {Scene | null} */
  const scene = () => {
    const { view: last, book, inTouch, receivedAt } = connection;
    if (!last || !book) return null;
    const known = { view: last, receivedAt, book, inTouch, device: session.device };
    const view = viewAt(stamp(), known, outbox.entries(), assumedSteps.steps());
    const { round } = view;
    speakOfLives(hasLives(view));
    return {
      view,
      book,
      session,
      inTouch,
      get isSettled() {
        return notYetShown(last, outbox.entries(), session.device).length === 0;
      },
      basesAway: connection.basesAway,
      send: (label, ...actions) =>
        outbox.add(
          label,
          actions.map((action) => ({ round, after_start: hasStarted(view), ...action })),
        ),
      statusOf: (id) => statusOf(id, outbox.entries(), last),
      undo: (label, ...reports) => outbox.undo(label, reports, round),
      ask: (question) => (typeof question === 'function' ? (ui.asking = question) : (ui.question = question)),
      async attempt(route, options) {
        const reply = await session.request(route, options);
        if (reply.ok) return reply.body;
        ui.question = okOnly({ title: t('frame-failed'), text: reply.error.message });
      },
      whistle: assumedSteps.button(
        { view, book },
        inTouch && !connection.leader?.away,
        (question) => (ui.question = question),
      ),
      get signal() {
        return latestSignal();
      },
      repaint,
    };
  };

  /** @param {Scene} now */
  const runEffects = (now) => {
    clearEndedState(now.view);
    outbox.shownRound = now.view.round;
    playSignals(now.view, now.inTouch);
    const hasUnsent = outbox.entries().some((entry) => entry.state === 'waiting');
    reloadIfOutdated(now, hasUnsent);
    if (outbox.durable || !hasUnsent) followLanguage(now.view.language);
    if (ui.asking) ui.question = ui.asking(now);
    if (!ui.question) ui.asking = null;
    react?.(now);
    // Text can be measured only after the paint that follows.
    queueMicrotask(fitTexts);
  };

  /** @type {string | undefined} */
  let painted;
  /** Leaves nothing of earlier views in the page, once their names are erased or the link is rejected. */
  const forgetPainted = () => {
    const { view, rejection, isGone, timesForgotten } = connection;
    const state = `${view?.erased_seq ?? 0} ${Boolean(rejection)} ${isGone} ${timesForgotten}`;
    if (painted !== undefined && state !== painted) {
      outbox.reload();
      clearAllState();
      wipe(document.body);
    }
    painted = state;
  };

  repaint = mount(() => {
    forgetPainted();
    const now = scene();
    if (now) runEffects(now);
    const takeBackWhistle = assumedSteps.takeBack();
    const around = frame({ job, scene: now, connection, outbox, ui, takeBackWhistle });
    return Object.assign(around, { page: now && model(now) });
  });
  // On plain HTTP, a page that is reloaded out of range does not come back, so the browser is told to ask first.
  addEventListener('beforeunload', (event) => {
    if (connection.view && !connection.inTouch && !isSecureContext) event.preventDefault();
  });
  setInterval(repaint, TICK_MS);
  measureTopBar();
  connection.start();
  useSecureFeatures();
}
