// The devices that have joined, and which of them may still hold reports.

import { roughly, since, stamp } from '../../game/clock.js';
import { teamsOf } from '../../game/game.js';
import { AWAY_AFTER } from '../../game/numbers.js';
import { Polled } from '../../sync/polled.js';
import { t } from '../../ui/text.js';

/** @import {Devices, Stamp} from '../../game/types.js' */
/** @import {Scene} from '../../shell/page.js' */
/** @import {LocalStore} from '../../ui/storage.js' */

/** A list of devices that is older than this says nothing about where they are now. */
const STALE_AFTER_MS = 4000;

/** @type {Polled<Devices>} */
export const polledDevices = new Polled('devices', 1500);

/**
 * When the leader stopped waiting for each device, such as one whose battery died.
 * @type {(scene: Scene) => LocalStore<Stamp>}
 */
const givenUpOn = ({ session }) => session.store('given-up');

/**
 * Leaves out the devices that the leader has given up on, unless they have been heard from since.
 * @param {Scene} scene
 * @param {Devices['devices']} devices
 */
const expected = (scene, devices) =>
  devices.filter(({ id, heard_ms_ago: heard }) => {
    const when = givenUpOn(scene).get(id);
    return !when || heard < AWAY_AFTER || heard + AWAY_AFTER < since(when);
  });

/** @param {Scene} scene */
export function deviceRows(scene) {
  return expected(scene, polledDevices.latest()?.devices ?? []).map((device) => ({
    ...device,
    key: `${device.role} ${device.id}`,
    label: device.id === scene.session.device ? t('helpers-this-device', { device: device.label }) : device.label,
    state: device.heard_ms_ago < AWAY_AFTER ? 'live' : 'away',
    heard:
      device.heard_ms_ago < AWAY_AFTER
        ? t('helpers-in-touch')
        : t('helpers-last-heard', { time: roughly(device.heard_ms_ago) }),
    holding: device.waiting > 0 ? t('helpers-reports-waiting', { count: device.waiting }) : '',
    giveUp: device.heard_ms_ago < AWAY_AFTER ? null : () => givenUpOn(scene).set(device.id, stamp()),
  }));
}

/** @param {Scene} scene */
export const isScoreboardOpen = (scene) =>
  scene.inTouch && deviceRows(scene).some(({ role, state }) => role === 'scoreboard' && state === 'live');

/**
 * A sentence for each device that the score may be waiting on.
 * @param {Scene} scene
 */
export function awaitedDevices(scene) {
  const devices = scene.inTouch ? polledDevices.latest()?.devices : null;
  if (!devices) return [];
  return expected(scene, devices)
    .filter((device) => device.awaited && !(device.role === 'leader' && device.id === scene.session.device))
    .map((device) => {
      const who = { role: device.role_name, device: device.label };
      return device.waiting > 0
        ? t('leader-device-unsent', { ...who, count: device.waiting })
        : t('leader-device-silent', who);
    });
}

/** @param {{role_name: string}[]} phones */
const rolesOf = (phones) => [...new Set(phones.map((phone) => phone.role_name))];

/**
 * One line on which phones are out of range or still hold reports, this one first of all. Null for a leader who is alone.
 * @param {Scene} scene
 */
export function phonesLine(scene) {
  if (!scene.inTouch) return { away: true, icon: 'warning', label: t('leader-this-phone-away') };
  const phones = deviceRows(scene).filter(
    ({ id, role, remote }) => role !== 'scoreboard' && (role !== 'leader' || (remote && id !== scene.session.device)),
  );
  if (phones.length === 0) return null;
  if (polledDevices.age() > STALE_AFTER_MS) return { away: false, icon: 'clock', label: t('leader-phones-checking') };
  const silent = phones.filter(({ state }) => state === 'away');
  const isCounted = teamsOf(scene.view).every((team) => scene.view.counts?.[team]?.counted);
  // A count covers whatever those phones still hold.
  const awaited = silent.filter((phone) => phone.awaited && !isCounted);
  // A captain's replaced phone is silent for good, and is not the base.
  const basesHere = teamsOf(scene.view).filter((team) => !scene.basesAway.includes(team));
  const away = silent.filter(({ role }) => !basesHere.some((team) => role === `captain_${team}`));
  const holding = phones.filter((phone) => phone.waiting > 0 && (phone.state === 'live' || away.includes(phone)));
  if (holding.length > 0) {
    const count = holding.reduce((sum, phone) => sum + phone.waiting, 0);
    return { away: true, icon: 'clock', label: t('leader-phones-holding', { count, roles: rolesOf(holding) }) };
  }
  const roles = rolesOf([...awaited, ...away]);
  if (awaited.length > 0) return { away: true, icon: 'clock', label: t('leader-awaiting', { roles }) };
  if (away.length > 0) return { away: true, icon: 'clock', label: t('leader-phones-away', { roles }) };
  return { away: false, icon: 'tick', label: t('leader-phones-here') };
}
