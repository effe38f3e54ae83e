// The README's picture of the printed cards.

import { LAPTOP } from './hall.js';

/** Runs in the page. It lays a few of the cards in a row, as if cut out, with nothing else around them. */
function layOut() {
  const deck = (team) => document.querySelector(`[data-team=${team}]`);
  const face = (team, name) =>
    [...deck(team).querySelectorAll('article')].find((card) => card.querySelector('h2').textContent === name);
  const hand = [
    face('red', 'General'),
    face('blue', 'Spy'),
    face('red', 'Bomb Squad'),
    face('blue', 'Hydrogen Bomb'),
    deck('red').querySelector('.backs svg'),
  ];
  const row = document.createElement('div');
  row.className = 'papers hand';
  row.style.cssText = 'display: flex; gap: 4mm; width: max-content; padding: 6mm';
  for (const card of hand) {
    const part = card.closest('[data-part]').cloneNode();
    const paper = card.parentElement.cloneNode();
    paper.style.cssText =
      'grid-template-columns: 60mm; width: 60mm; min-height: 0; margin: 0; padding: 0; border-radius: 5mm; clip-path: inset(1px round 5mm)';
    row.appendChild(part).appendChild(paper).append(card);
  }
  document.body.prepend(row);
}

export async function saveCardPicture(hall, path) {
  const page = await hall.device(LAPTOP);
  await page.goto(hall.address(`print#game=${hall.game.id}&key=${hall.keyOf('leader')}`));
  await page.getByRole('switch', { name: 'Print backs' }).click();
  await page.locator('.backs').first().waitFor();
  await page.evaluate(layOut);
  await page.locator('.hand').screenshot({ path });
}
