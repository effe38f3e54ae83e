// Keeps what a helper says that they heard, and words the button that takes the phone on to its next job.

import { cardOf } from '../game/cards.js';
import { nextRelease, stamp } from '../game/clock.js';
import { LocalStore } from '../ui/storage.js';
import { t } from '../ui/text.js';
import { nextSteps, stepsKept } from './heard-steps.js';

/** @import {Book, View} from '../game/types.js' */
/** @import {Question, Scene} from '../shell/page.js' */
/** @import {Session} from '../sync/session.js' */
/** @import {Step, StepKind} from './heard-steps.js' */

export class AssumedSteps {
  /** @type {LocalStore<Step[]>} */
  #store;

  /** @param {Session} session */
  constructor(session) {
    this.#store = new LocalStore(`${session.name}:notes`);
  }

  steps() {
    return this.#store.get('steps') ?? [];
  }

  /** @param {Step[]} steps */
  #keep(steps) {
    if (steps.length > 0) this.#store.set('steps', steps);
    else this.#store.delete('steps');
  }

  /** @param {number} leaderSilentMs */
  correct(leaderSilentMs) {
    const steps = this.steps();
    const kept = stepsKept(steps, leaderSilentMs);
    if (kept.length < steps.length) this.#keep(kept);
  }

  /** @returns {Scene['whistle']} */
  takeBack() {
    const [latest] = this.steps().slice(-1);
    const press = () => this.#keep(this.steps().slice(0, -1));
    return latest ? { label: t('frame-take-back', { label: latest.label }), press } : null;
  }

  /**
   * @param {Pick<Scene, 'view' | 'book'>} scene
   * @param {boolean} hearsLeader
   * @param {(question: Question) => void} ask
   * @returns {Scene['whistle']}
   */
  button({ view, book }, hearsLeader, ask) {
    const kinds = nextSteps(view, hearsLeader);
    if (kinds.length === 0) return null;
    /** @type {Question['choices']} */
    const choices = kinds.map((kind) => {
      const label = labelOf(kind, view, book);
      return { label, run: () => this.#keep([...this.steps(), { kind, round: view.round, at: stamp(), label }]) };
    });
    /** @type {(label: string, title: string, text?: string, offered?: typeof choices) => Scene['whistle']} */
    const asking = (label, title, text, offered = choices) => ({
      label,
      press: () => ask({ title, text, choices: offered }),
    });
    const [{ label, run }, ...others] = [...choices].reverse();
    if (kinds.includes('end')) return asking(t('frame-heard-which'), t('frame-heard-which-title'));
    if (kinds.includes('next_round') && view.assumed && view.ended_by === 'time')
      return asking(t('frame-heard-what-next'), t('frame-heard-what-next-title'), t('frame-heard-what-next-advice'));
    if (kinds.includes('next_round')) {
      const title = t('frame-heard-next-round-title', { round: view.round + 1 });
      const advice = t('frame-heard-next-round-advice', { jail: Boolean(view.jail) });
      return asking(label, title, advice, [
        { label, run },
        { ...others[0], tone: 'plain' },
      ]);
    }
    return { label, press: run };
  }
}

/**
 * @param {StepKind} kind
 * @param {View} view
 * @param {Book} book
 */
function labelOf(kind, view, book) {
  switch (kind) {
    case 'start':
      return t('frame-heard-start');
    case 'release':
      return t('frame-heard-release', { card: cardOf(book, nextRelease(view)?.card ?? '') });
    case 'pause':
      return t('frame-heard-pause');
    case 'end':
      return t('frame-heard-end');
    case 'resume':
      return t('frame-heard-resume');
    case 'call_over':
      return t('frame-heard-call-over');
    case 'overtime':
      return t('frame-heard-overtime');
    case 'next_round':
      return view.round < view.rounds
        ? t('frame-heard-next-round', { round: view.round + 1 })
        : t('frame-heard-extra-round');
  }
}
