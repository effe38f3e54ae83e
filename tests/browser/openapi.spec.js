// The OpenAPI document, checked against what the server really sends and takes.

import Ajv from 'ajv/dist/2020.js';
import { expect, test } from './support/hall.js';

test('real answers fit the OpenAPI document, and a wrong command does not', async ({ hall }) => {
  const document = await hall.server.call('openapi.json', '');
  const operations = Object.values(document.paths).flatMap((item) => Object.values(item));
  const answers = operations.flatMap((operation) => Object.values(operation.responses ?? {}));
  expect(answers.filter((answer) => !answer.description)).toEqual([]);
  const ajv = new Ajv({ strict: false, validateFormats: false });
  const faults = (schema, value) =>
    ajv.validate({ ...schema, components: document.components }, value) ? null : ajv.errorsText();
  const json = (holder) => holder.content['application/json'].schema;
  const checkRoutes = async () => {
    for (const route of ['rulebook', 'devices', 'invites', 'export', 'rounds/{round}', 'view']) {
      const schema = json(document.paths[`/api/games/{id}/${route}`].get.responses[200]);
      for (const role of route === 'view' ? ['leader', 'referee', 'red', 'scoreboard'] : ['leader']) {
        expect(faults(schema, await hall.get(route.replace('{round}', 1), role)), `${route} for ${role}`).toBeNull();
      }
    }
  };

  await hall.newGame({ mode: 'floor' });
  await checkRoutes();
  await hall.newGame();
  expect(faults(json(document.paths['/api/games'].post.responses[201]), hall.game)).toBeNull();
  const command = json(document.paths['/api/games/{id}/commands'].post.requestBody);
  for (const fields of [
    { type: 'deal', player: 'Ava', card: 'spy', device: 'phone' },
    { type: 'start_round', force: true },
    { type: 'tag', tagger: { team: 'red', card: 'spy' }, tagged: { team: 'blue', card: 'general' } },
    { type: 'count', team: 'red', cards: { spy: 1 } },
    { type: 'show', screen: 'reveal', step: 1 },
    { type: 'finish' },
  ]) {
    expect(faults(command, { id: 'c1', ...fields })).toBeNull();
    await hall.send(fields.type, fields);
  }
  await checkRoutes();
  expect(faults(command, { id: 'c1', type: 'flag', team: 'pink' })).not.toBeNull();
});
