// Asks for the view and the rulebook while a role's own, much larger script is still on its way. That saves a round trip on
// a first load. `connection.js` uses the answers that have arrived by the time that it starts.

const link = new URLSearchParams(location.hash.slice(1));
const options = { headers: { Authorization: `Bearer ${link.get('key')}` } };
/** @type {Record<string, unknown>} */
const earlyAnswers = {};
Object.assign(window, { earlyAnswers });

/** @type {(route: string, query?: string) => Promise<void>} */
async function ask(route, query = '') {
  const response = await fetch(`api/games/${encodeURIComponent(link.get('game') ?? '-')}/${route}${query}`, options);
  if (response.ok) earlyAnswers[route] = await response.json();
}

// The page asks again by itself, and deals with any failure then.
Promise.allSettled([ask('view', '?waiting=0'), ask('rulebook')]);

export {};
