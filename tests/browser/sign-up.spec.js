// From a parents' form to the teams.

import { expect, PHONE, test } from './support/hall.js';
import { button, fill, goTo, press, saved, sheet } from './support/hands.js';
import { look } from './support/look.js';

const FORM = [
  'Timestamp,Name,Email,Who are you signing up?,Patrol,Status',
  '3/10/2026,Jo Lee,jo@example.org,Kim Lee,Owls,Paid',
  '3/10/2026,Al Fox,al@example.org,Sam Fox (nut allergy),Bats,Paid',
  '4/10/2026,Bo Roy,bo@example.org,Ada and Leo Roy,Owls,Paid',
  '4/10/2026,Di Orr,di@example.org,Eva Orr,Bats,Refunded',
  '5/10/2026,Ed Fry,ed@example.org,Max Fry,Elks,Cancelled',
  '5/10/2026,Mo Day,mo@example.org,Ivo Day,Elks,Paid',
];

const upload = (leader, lines) =>
  leader
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'form.csv', mimeType: 'text/csv', buffer: Buffer.from(lines.join('\r\n')) });

test('a parents-first form gives the children on the right teams, and a newer one only the new', async ({ hall }) => {
  await hall.newGame({ red: ['Noor'], blue: [] });
  const leader = await hall.join('leader', { on: PHONE });
  const team = async (id) => (await hall.get('view')).teams[id].players.map(({ name }) => name).sort();
  await goTo(leader, 'Teams');
  await upload(leader, FORM);
  await expect(button(leader, 'Answer the question first')).toBeDisabled();
  await look(leader, 'sign-up-question');
  await press(leader, /^Who are you signing up\? Kim Lee, Sam Fox/);
  await expect(button(leader, 'Add 5 players')).toBeEnabled();

  await expect(sheet(leader)).toContainText('The names come from “Who are you signing up?”.');

  await sheet(leader).getByText('Keep groups together').click();
  for (const [group, side] of Object.entries({ Owls: 'Blue', Bats: 'Red', Elks: 'Blue' }))
    await press(sheet(leader).getByRole('group', { name: group }), side);
  await look(leader, 'sign-up-groups', { schemes: ['light'] });
  await sheet(leader).getByRole('checkbox', { name: 'Eva Orr Row 5: not coming' }).click();
  await look(leader, 'sign-up-left-out', { schemes: ['dark'] });
  await press(leader, 'Add 6 players');
  await saved(leader);
  expect(await team('red')).toEqual(['Eva Orr', 'Noor', 'Sam Fox']);
  expect(await team('blue')).toEqual(['Ada Roy', 'Ivo Day', 'Kim Lee', 'Leo Roy']);

  // Red has fewer players, so only being an Owl puts Zoe on Blue.
  await upload(leader, [...FORM, '6/10/2026,Cy Ash,cy@example.org,Zoe Ash,Owls,Paid']);
  await press(leader, /^Who are you signing up/);
  await expect(sheet(leader)).toContainText('1 new name found');
  await press(leader, 'Add 1 player');
  await expect.poll(() => team('blue')).toEqual(['Ada Roy', 'Ivo Day', 'Kim Lee', 'Leo Roy', 'Zoe Ash']);
});

const REPLIES = [
  'Your name,Child’s name & age,Coming?',
  'Jo Lee,Kim Lee (9),Yes',
  'Al Fox,sam fx 10,Yes',
  'Bo Roy,Ada Roy (9),No',
  'Di Orr,Eva Orr (11),Yes',
];

test('one press takes another column or brings everyone back, and corrections are remembered', async ({ hall }) => {
  await hall.newGame({ red: [], blue: [] });
  const leader = await hall.join('leader', { on: PHONE });
  const roster = async () =>
    Object.values((await hall.get('view')).teams)
      .flatMap(({ players }) => players.map(({ name }) => name))
      .sort();
  const row = (name) => sheet(leader).getByRole('checkbox', { name });
  const stored = () => leader.evaluate(() => JSON.stringify(localStorage));
  await goTo(leader, 'Teams');
  await upload(leader, REPLIES);
  await expect(sheet(leader)).toContainText('Everyone with “No” under “Coming?” is left out.');
  await look(leader, 'sign-up-assumed');
  await press(leader, 'Your name');
  await expect(row('Jo Lee')).toBeChecked();
  await press(leader, 'Child’s name & age');

  await row('Eva Orr').click();
  await press(leader, 'Correct the names');
  await fill(leader, { 'Correct the name sam fx': 'Sam Fox' });
  await look(leader, 'sign-up-correcting');
  await press(leader, 'Finish correcting', 'Let them all play');
  await press(leader, 'Add 3 players');
  await expect.poll(roster).toEqual(['Ada Roy', 'Kim Lee', 'Sam Fox']);

  await leader.reload();
  await goTo(leader, 'Teams');
  await upload(leader, [...REPLIES, 'Cy Ash,Zoe Ash,Yes']);
  await expect(sheet(leader)).toContainText('1 new name found');
  await expect(row('sam fx already on a team as Sam Fox')).not.toBeChecked();
  await expect(row('Eva Orr you left this name out last time')).not.toBeChecked();
  await look(leader, 'sign-up-newer');
  await press(leader, 'Add 1 player');
  await expect.poll(roster).toEqual(['Ada Roy', 'Kim Lee', 'Sam Fox', 'Zoe Ash']);

  expect(await stored()).toContain('Eva Orr');
  await hall.send('erase_names');
  await expect.poll(stored).not.toContain('Eva Orr');
});
