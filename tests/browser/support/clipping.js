// Finds text that does not fit its place.

/** Runs in the page. Text is cut off if a box that hides what spills over does, and broken if a word spans two lines. */
export async function clippedTexts() {
  // Text is fitted to its box in the frame after it is painted.
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  // What was pressed is given in full in the list, and a link has no words.
  const MAY_BE_CUT = '.unseen, .latest .press span, .address, script, option, textarea, .symbols';
  const SLACK = 1.5;
  const faults = [];
  const root = [...document.querySelectorAll('dialog[open]')].pop() ?? document.body;
  const rectsOf = (text, from, to) => {
    const range = new Range();
    range.setStart(text, from);
    range.setEnd(text, to);
    return [...range.getClientRects()].filter((rect) => rect.width > 0);
  };
  const isCutOff = (element, rects) => {
    for (let box = element; box && box !== document.documentElement; box = box.parentElement) {
      const { overflowX, overflowY, position } = getComputedStyle(box);
      if (overflowX === 'auto' || overflowX === 'scroll') return false;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      // A font's box is taller than its letters, so a line counts by its middle.
      const isOutside = (rect) =>
        rect.left < left - SLACK ||
        rect.right > right + SLACK ||
        rect.top + rect.height / 2 < top ||
        rect.top + rect.height / 2 > bottom;
      const holdsItsText = overflowX !== 'visible' || overflowY !== 'visible' || box.matches('button, .button');
      if (holdsItsText && box !== document.body && rects.some(isOutside)) return true;
      if (position === 'fixed') break;
    }
    return rects.some((rect) => rect.left < -SLACK || rect.right > innerWidth + SLACK);
  };

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const element = text.parentElement;
    if (!text.data.trim() || element.closest(MAY_BE_CUT)) continue;
    if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
    const place = `${location.pathname} ${element.parentElement.className} > ${element.localName}.${element.className}`;
    if (isCutOff(element, rectsOf(text, 0, text.length))) faults.push(`${place} cuts off: ${text.data.trim()}`);
    if (getComputedStyle(element).hyphens === 'auto' || text.data.includes('://')) continue;
    for (const { 0: word, index } of text.data.matchAll(/\p{L}{4,}/gu)) {
      if (rectsOf(text, index, index + word.length).length > 1) faults.push(`${place} breaks: ${word}`);
    }
  }
  return faults;
}
