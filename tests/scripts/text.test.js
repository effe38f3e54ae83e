import assert from 'node:assert/strict';
import { test } from 'node:test';
import { listed, signed, t } from '../../static/js/ui/text.js';

/** In the form that catalogue/for_scripts.rs gives. */
const MESSAGES = {
  close: 'Close',
  'language-thousands': ',',
  'language-thousands-from': '4',
  'list-of': [{ of: 'others' }, ' and ', { of: 'last' }],
  cards: [
    { of: 'cards', cases: { 0: 'No cards', one: [{ of: 'cards' }, ' card'] }, otherwise: [{ of: 'cards' }, ' cards'] },
  ],
  others: [{ of: 'others', cases: { one: 'by its form', 1: 'by its number' }, otherwise: 'many' }],
  haul: ['Cards', { of: 'flag', cases: { yes: ' and the flag' }, otherwise: '' }],
  released: [{ of: 'cards' }, ' released'],
  the: [{ of: 'card_gender', cases: { masculine: 'der', feminine: 'die' }, otherwise: 'das' }, ' ', { of: 'card' }],
};
globalThis.document = {
  documentElement: { lang: 'en' },
  getElementById: () => ({ textContent: JSON.stringify({ messages: MESSAGES, forms: {} }) }),
};

test('a message without arguments is its text, and one that the page lacks is an error', () => {
  assert.equal(t('close'), 'Close');
  assert.throws(() => t('open'), /no message "open"/);
});

test('a number chooses a plural form, and is grouped', () => {
  const worded = [1, 2, 1150, -50].map((cards) => t('cards', { cards }));
  assert.deepEqual(worded, ['1 card', '2 cards', '1,150 cards', '−50 cards']);
});

test('an exact number comes before its plural form', () => {
  assert.equal(t('cards', { cards: 0 }), 'No cards');
  assert.equal(t('others', { others: 1 }), 'by its number');
});

test('a boolean is yes or no', () => {
  assert.equal(t('haul', { flag: true }), 'Cards and the flag');
  assert.equal(t('haul', { flag: false }), 'Cards');
});

test('a list is joined', () => {
  assert.deepEqual([[], ['Spy'], ['Spy', 'Scout']].map(listed), ['', 'Spy', 'Spy and Scout']);
  assert.equal(t('released', { cards: ['Spy', 'Scout', 'Bomb'] }), 'Spy, Scout and Bomb released');
});

test('a card brings its gender, and one that has none takes the default', () => {
  const cards = [
    { name: 'Spion', gender: 'masculine' },
    { name: 'Bombe', gender: 'feminine' },
    { name: 'Pferd', gender: null },
  ];
  assert.deepEqual(
    cards.map((card) => t('the', { card })),
    ['der Spion', 'die Bombe', 'das Pferd'],
  );
});

test('a signed number always has its sign', () => {
  assert.deepEqual([1150, 0, -50].map(signed), ['+1,150', '+0', '−50']);
});
