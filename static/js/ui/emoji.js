// Draws a card's emoji wherever an icon can stand.

const SVG = 'http://www.w3.org/2000/svg';

/** @type {Map<string, string>} */
const ids = new Map();

/**
 * The id of an icon's symbol. An emoji is given one when it is first shown, and goes in only as text.
 * @param {string} icon
 */
export function symbolId(icon) {
  if (!icon.startsWith('emoji:')) return icon;
  if (!ids.has(icon)) {
    const [symbol, text] = ['symbol', 'text'].map((name) => document.createElementNS(SVG, name));
    ids.set(icon, (symbol.id = `emoji-${ids.size}`));
    symbol.setAttribute('viewBox', '0 0 48 48');
    for (const [name, value] of Object.entries({ class: 'emoji', x: '24', y: '38' })) text.setAttribute(name, value);
    text.textContent = icon.slice('emoji:'.length);
    symbol.append(text);
    document.querySelector('svg.symbols')?.append(symbol);
  }
  return ids.get(icon);
}
