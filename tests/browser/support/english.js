// Finds the letters a to z on pages. Under the pseudo-locale, with Greek names, any that show bypassed the catalogue.

const GREEK = 'αβψδεφγηιξκλμνοπϙρστθωςχυζ';

/** A name with none of the letters a to z. */
export const inGreek = (name) => name.toLowerCase().replace(/[a-z]/g, (letter) => GREEK[letter.charCodeAt(0) - 97]);

/** Runs in the page. It reports English in the markup as served, in the style sheets, and in whatever is painted. */
function watch() {
  // The demo's frames show a game with English names, on pages that are also watched by themselves.
  if (window !== top) return;
  const ADDRESS = /(https?:\/\/)?(hall\.test|localhost|\d+(\.\d+){3})\S*/g;
  const SQUARE = /\b[a-j](10|[1-9])\b|^[a-j]$/g;
  const JOIN_CODE = /\b[A-Z\d]{6}\b/g;
  const RULEBOOK_KEY = /`[a-z_]+`/g;
  const NOT_WORDS = 'script, style';
  const attributes = new Set(['title', 'alt', 'aria-label', 'aria-description', 'placeholder']);
  const seen = new Set();

  const check = (text, place) => {
    if (seen.has(text)) return;
    seen.add(text);
    const words = text.replace(/\s+/g, ' ').trim();
    const rest = [ADDRESS, SQUARE, JOIN_CODE, RULEBOOK_KEY].reduce((rest, exempt) => rest.replace(exempt, ''), words);
    if (/[a-z]/i.test(rest)) window.foundEnglish(`${location.pathname} ${place}: ${words}`);
  };
  const scan = (element) => {
    for (const name of attributes) check(element.getAttribute(name) ?? '', name);
    if (element.matches(NOT_WORDS)) return;
    for (const child of (element instanceof HTMLTemplateElement ? element.content : element).childNodes) {
      if (child instanceof Element) scan(child);
      else if (child instanceof Text) check(child.data, `<${element.localName}>`);
    }
  };

  const changes = { subtree: true, childList: true, characterData: true, attributeFilter: [...attributes] };
  new MutationObserver(() => scan(document.documentElement)).observe(document, changes);

  window.scanSources = async () => {
    const css = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText)).join('');
    for (const [, content] of css.matchAll(/\scontent: ([^;]*)/g)) {
      for (const [, text] of content.matchAll(/"([^"]*)"/g)) check(text, 'CSS');
      for (const [, name] of content.matchAll(/attr\(([\w-]+)/g)) attributes.add(name);
    }
    const served = await (await fetch(location.pathname + location.search)).text();
    scan(new DOMParser().parseFromString(served, 'text/html').documentElement);
    scan(document.documentElement);
  };
}

/** Collects the English that any of its pages ever shows, even for a moment. */
export class EnglishFinder {
  #found = new Set();
  #pages = [];

  /** Call it before the page is opened. */
  watch = async (page) => {
    this.#pages.push(page);
    await page.exposeFunction('foundEnglish', (text) => void this.#found.add(text));
    await page.addInitScript(watch);
  };

  async found() {
    for (const page of this.#pages) await page.evaluate(() => window.scanSources());
    return [...this.#found].sort();
  }
}
