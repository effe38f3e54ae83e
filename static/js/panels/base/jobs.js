// A base's buttons: the main ones for each phase, and the rarely used ones behind "More".

import { isLastToLose } from '../../game/captures.js';
import { cardsInRound } from '../../game/cards.js';
import { isFlagCarried, mostFlags } from '../../game/flags.js';
import { hasJail, hasStarted, isCardless } from '../../game/game.js';
import { openList } from '../../shell/frame.js';
import { okOnly } from '../../ui/question.js';
import { t } from '../../ui/text.js';
import { openCount } from '../count.js';
import { chooseFlag } from '../flag-choice.js';
import { openRules } from '../job.js';
import { stopTracking, trackAgain } from './base-mode.js';
import { dealToEveryone, holderOf, startPicking, usesBag } from './opening.js';
import { release } from './pile.js';

/** @import {Card, Team, TeamView} from '../../game/types.js' */
/** @import {Scene} from '../../shell/page.js' */
/** @import {BaseState} from './panel.js' */

/**
 * @typedef {object} Job
 * @property {string} key
 * @property {string} label
 * @property {() => unknown} press
 * @property {'go' | 'plain'} tone
 * @property {boolean} done
 * @property {boolean} blocked
 */

/** @type {(key: string, label: string, press: () => unknown, more?: Partial<Job>) => Job} */
const job = (key, label, press, more) => ({ key, label, press, tone: 'plain', done: false, blocked: false, ...more });

/** @param {(Job | null | undefined | false)[]} jobs */
const offered = (...jobs) => jobs.flatMap((job) => (job ? [job] : []));

/** @param {boolean} done */
const onceOnly = (done) => ({ done, blocked: done });

/**
 * @param {Scene} scene
 * @param {BaseState} base
 * @returns {Job[]}
 */
export function mainJobs(scene, base) {
  const { view } = scene;
  const { id, team, call, pick } = base;
  const jail = hasJail(view);
  if (base.takenOver)
    return [job('take', t('base-take-back'), () => takeOver(scene, id), { tone: 'go', blocked: !scene.inTouch })];
  if (pick) return [job('stop', pick.stop.label, pick.stop.press)];
  const count =
    view.phase === 'counting' &&
    !isCardless(view) &&
    job('count', base.isCounted ? t('base-change-count') : t('base-count', { jail }), () => openCount(id), {
      tone: base.isCounted || (call && !call.complete) ? 'plain' : 'go',
    });
  if (call) {
    const { allHere, complete } = call;
    return offered(allHere && job('here', allHere.label, allHere.press, { tone: 'go', ...onceOnly(complete) }), count);
  }
  if (view.phase === 'finished') return [];
  const track =
    base.byName && Boolean(team.stopped_tracking) && job('track', t('base-track-again'), () => trackAgain(scene, team));
  const handIn =
    base.byName &&
    (jail || !isCardless(view)) &&
    job('hand-in', t('base-hand-in', { jail }), () => base.open('handIn'));
  const rescues =
    jail && !base.byName
      ? [
          job('free-all', t('base-free-all'), () => release(scene, id), {
            tone: Object.values(team.pile).some(Boolean) ? 'go' : 'plain',
          }),
          job('free-one', t('base-free-one'), () => base.open('freeOne')),
        ]
      : [];
  if (base.isCounted) return offered(count);
  if (view.phase === 'counting') return offered(track || handIn, ...(count ? [count] : rescues));
  const hasFlag = view.plan.flag_points !== null;
  if (view.phase === 'setup') {
    const ready = () => scene.send(t('base-ready-sent'), { type: 'ready', team: id });
    const dealing = base.byName && !track ? dealingJobs(scene, id, team) : [];
    return offered(track, ...dealing, hasFlag && job('ready', t('base-ready'), ready, onceOnly(team.ready)));
  }
  const carried = isFlagCarried(scene.book);
  const claim = () =>
    chooseFlag(scene, id, (which, naming) =>
      scene.send(naming(t('base-claim-flag-sent', { carried })), { type: 'claim_flag', team: id, ...which }),
    );
  return offered(
    ...rescues,
    base.byName ? track || handIn : !jail && ownCapture(scene, id, team),
    hasFlag &&
      job(
        'claim',
        t('base-claim-flag', { carried }),
        claim,
        onceOnly(team.claims_flag && mostFlags(view, scene.book) === 1),
      ),
  );
}

/**
 * @param {Scene} scene
 * @param {Team} id
 * @param {TeamView} team
 */
function dealingJobs(scene, id, team) {
  if (usesBag(scene) || team.players.length === 0) return [];
  const [pick, deal] = [startPicking(scene, id, team), dealToEveryone(scene, id, team)];
  return offered(
    pick && job('pick', pick.label, pick.press),
    job('deal', t('base-deal-all'), () => deal?.(), { tone: 'go', blocked: !deal }),
  );
}

/**
 * On the pile, the loss of a card that ends the round. Only a named player can lose a card, so where no holder is known
 * the captain is sent to the leader.
 * @param {Scene} scene
 * @param {Team} id
 * @param {TeamView} team
 */
function ownCapture(scene, id, team) {
  const cards = cardsInRound(scene.view, scene.book).filter((card) => isLastToLose(scene.view, id, card));
  if (cards.length === 0) return null;
  /** @param {Card} card */
  const report = (card) => {
    const holder = holderOf(team, card);
    if (!holder) {
      const text = t('base-get-word-reason', { card });
      return scene.ask(okOnly({ title: t('base-get-word'), text }));
    }
    const run = () => scene.send(t('base-loses', { player: holder.name, card }), { type: 'lost', player: holder.id });
    return scene.ask({
      title: t('base-captured-question', { card, jail: false }),
      text: t('headlines-ends-round'),
      choices: [{ label: t('base-captured-confirm', { jail: false }), tone: 'danger', run }],
    });
  };
  const choices = cards.map((card) => ({ label: t('base-own-captured', { card }), run: () => report(card) }));
  const label = t('base-own-captured-any');
  return choices.length === 1
    ? job('captured', choices[0].label, choices[0].run)
    : job('captured', label, () => scene.ask({ title: label, choices }));
}

/**
 * @param {Scene} scene
 * @param {BaseState} base
 * @returns {Job[]}
 */
export function rareJobs(scene, { id, team, byName, takenOver, open }) {
  const { view } = scene;
  const isCaptain = view.role === 'captain';
  const tracking = !takenOver && !team.stopped_tracking && team.players.length > 0 && view.phase !== 'finished';
  const deal = tracking && byName && hasStarted(view) && view.phase !== 'counting' && dealToEveryone(scene, id, team);
  const take = scene.inTouch ? t('base-take-over') : t('base-take-needs-connection');
  return offered(
    job('undo', t('base-undo-earlier'), openList),
    job('add', t('base-add-latecomer'), () => open('latecomer')),
    deal && job('deal', t('base-deal-all'), deal),
    isCaptain && !team.base_phone && job('take', take, () => takeOver(scene, id), { blocked: !scene.inTouch }),
    (!isCaptain || hasJail(view)) &&
      tracking &&
      !isCardless(view) &&
      job('stop', t('base-stop-tracking'), () => stopTracking(scene, id)),
    isCaptain && job('rules', t('job-read-rules'), openRules),
  );
}

/**
 * @param {Scene} scene
 * @param {Team} id
 */
function takeOver(scene, id) {
  const run = () => scene.send(t('base-take-sent'), { type: 'take_base', team: id });
  scene.ask(({ inTouch }) => ({
    title: t('base-take-question'),
    text: t('base-take-warning'),
    choices: [{ label: inTouch ? t('base-take-confirm') : t('base-take-needs-connection'), blocked: !inTouch, run }],
  }));
}
