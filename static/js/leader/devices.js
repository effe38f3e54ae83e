// The devices that have joined, and which of them may still hold reports.

import { roughly } from '../shared/clock.js';
import { Polled } from '../shared/polled.js';
import { t } from '../shared/text.js';

/** @import {Scene} from '../shared/page.js' */ /** @import {Devices} from '../shared/types.js' */

const IN_TOUCH_MS = 6000;

/** @type {Polled<Devices>} */
export const polledDevices = new Polled('devices', 1500);

/** @param {Scene} scene */
export function deviceRows(scene) {
  return (polledDevices.latest()?.devices ?? []).map((device) => ({
    ...device,
    key: `${device.role} ${device.id}`,
    label: device.id === scene.seat.device ? t('helpers-this-device', { device: device.label }) : device.label,
    state: device.heard_ms_ago < IN_TOUCH_MS ? 'live' : 'away',
    heard:
      device.heard_ms_ago < IN_TOUCH_MS
        ? t('helpers-in-touch')
        : t('helpers-last-heard', { time: roughly(device.heard_ms_ago) }),
    holding: device.waiting > 0 ? t('helpers-reports-waiting', { count: device.waiting }) : '',
  }));
}

/**
 * A sentence for each device that the score may be waiting on.
 * @param {Scene} scene
 */
export async function awaitedDevices(scene) {
  const devices = (await polledDevices.refresh(scene))?.devices;
  if (!devices) return [t('leader-devices-unknown')];
  return devices
    .filter((device) => device.awaited && !(device.role === 'leader' && device.id === scene.seat.device))
    .map((device) => {
      const who = { role: device.role_name, device: device.label };
      return device.waiting > 0
        ? t('leader-device-unsent', { ...who, count: device.waiting })
        : t('leader-device-silent', who);
    });
}
