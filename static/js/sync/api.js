// Requests to the server. Addresses are relative, so that pages work under a sub-path.

import { t } from '../ui/text.js';

/** @import {Problem} from '../game/types.js' */

export const TIMEOUT_MS = 4000;

/**
 * `status` is 0 when there was no answer, or it was not in our server's format. `patience` is the timeout in ms.
 * @typedef {{ok: true, status: number, body: any} | {ok: false, status: number, error: Problem}} Reply
 * @typedef {{method?: string, body?: unknown, as?: 'json' | 'blob' | 'text', patience?: number}} Options
 */

/**
 * @param {string} path
 * @param {string} key
 * @param {Options} [options]
 * @returns {Promise<Reply>}
 */
export async function request(
  path,
  key,
  { body, method = body ? 'POST' : 'GET', as = 'json', patience = TIMEOUT_MS } = {},
) {
  const aborter = new AbortController();
  const timer = setTimeout(() => aborter.abort(), patience);
  try {
    const response = await fetch(path, {
      method,
      headers: { Authorization: `Bearer ${key}`, 'Accept-Language': document.documentElement.lang },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: aborter.signal,
    });
    const { ok, status } = response;
    if (ok) return { ok, status, body: status === 204 ? null : await response[as]() };
    const { error } = await response.json();
    if (error.code) return { ok, status, error };
  } catch {
    // A network failure, a timeout and a Wi-Fi's sign-in page are all reported as `no_answer`.
  } finally {
    clearTimeout(timer);
  }
  return { ok: false, status: 0, error: { code: 'no_answer', message: t('frame-no-answer') } };
}

/** A version 4 UUID. `crypto.randomUUID` does not exist on plain HTTP. */
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  bytes[6] = (bytes[6] & 0x0f) | 0x40;
  bytes[8] = (bytes[8] & 0x3f) | 0x80;
  const hex = [...bytes].map((byte) => byte.toString(16).padStart(2, '0')).join('');
  return hex.replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}
