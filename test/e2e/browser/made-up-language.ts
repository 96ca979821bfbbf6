// A language in which every word is 40% longer and has no letter of a to z, so that any which is left is English.
import { isLiteralElement, parse } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import { withoutNote } from '../../../languages/note.ts';
import { bundlePage } from '../../../scripts/build/page.ts';
import { allCalls } from '../../../scripts/messages/calls.ts';

/** It calls itself Greek, so that `Intl` writes no English either. */
export const MADE_UP = 'el';

const ACCENTED = 'áƀçďéƒğĥíĵķĺɱñóþɋřšťúṽŵẋýž';

function stretched(word) {
  const longer = word + word.toLowerCase().slice(0, Math.round(word.length * 0.4));
  return longer.replace(/[a-z]/gi, (letter) => {
    const accented = ACCENTED[letter.toLowerCase().charCodeAt(0) - 97];
    return letter < 'a' ? accented.toUpperCase() : accented;
  });
}

function rewrite(elements) {
  for (const element of elements) {
    if (isLiteralElement(element)) element.value = element.value.replace(/[a-z]+/gi, stretched).replaceAll("'", '’');
    rewrite([...(element.children ?? []), ...Object.values(element.options ?? {}).flatMap(({ value }) => value)]);
    if (element.pluralType) element.options.one ??= element.options.other;
  }
  return elements;
}

export function madeUp(message) {
  return printAST(rewrite(parse(withoutNote(message))));
}

/** Builds the page in it. Returns what makes a browser's page run that build's scripts in place of the server's. */
export async function buildMadeUpPage() {
  const messages = new Map(allCalls().map(({ message }) => [message, madeUp(message)]));
  const { assets } = await bundlePage([{ language: MADE_UP, messages }]);
  const main = [...assets.keys()].find((name) => name.startsWith('main-'));
  return (page) =>
    page.context().route('**/assets/*.js', (route) => {
      const own = assets.get(
        route
          .request()
          .url()
          .split('/')
          .at(-1)
          .replace(/^main-.*/, main),
      );
      return own ? route.fulfill({ contentType: 'text/javascript', body: Buffer.from(own) }) : route.continue();
    });
}

/** Runs in the page. Ids, codes, keys, addresses, and the names of packs and time zones are in no language. */
export function faultsOnScreen() {
  const NO_LANGUAGE =
    /\S*(?:[/\d_]|\.[a-z]{2})\S*|\b[A-Z]{1,6}\b|"\w\w"|\b(?:Fairwheel|phrases|songs|words|miniwords)(?:-\w\w)?\b/g;
  const faults = new Set();
  const read = (text) => /[a-z]{2}/i.test(text.replace(NO_LANGUAGE, '')) && faults.add(`English: ${text.trim()}`);
  const isOwn = (element) => element.translate && !element.closest('code, script, style, noscript, textarea');
  read(document.title);
  for (const element of [...document.body.querySelectorAll('*')].filter(isOwn))
    for (const name of ['aria-label', 'aria-valuetext', 'placeholder', 'title', 'alt'])
      read(element.getAttribute(name) ?? '');

  /** A dialog or a bar that sticks is meant to lie over the page, and what has scrolled out of its box is under nothing. */
  const isLayer = ({ position, overflowY }) => /fixed|sticky/.test(position) || /auto|scroll/.test(overflowY);
  const layerOf = (own) => own && (isLayer(getComputedStyle(own)) ? own : layerOf(own.parentElement));
  const buttons = [...document.querySelectorAll('button, .button')].filter((each) => each.checkVisibility());
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const { parentElement: parent, data } = node;
    if (isOwn(parent.closest('svg')?.parentElement ?? parent)) read(data);
    if (data.trim().length < 2 || !parent.checkVisibility() || parent.closest('.unseen, svg, select, textarea'))
      continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    const text = range.getBoundingClientRect();
    const covers = (other) => {
      const { left, right, top, bottom } = other.getBoundingClientRect();
      const isOver =
        Math.min(right, text.right) - Math.max(left, text.left) > 4 &&
        Math.min(bottom, text.bottom) - Math.max(top, text.top) > 4;
      return isOver && !other.contains(parent) && layerOf(other) === layerOf(parent);
    };
    if (buttons.some(covers)) faults.add(`Under a button: ${data.trim()}`);
    for (let box = parent; box; box = box.parentElement) {
      const { overflowX, textOverflow, display } = getComputedStyle(box);
      // A table scrolls sideways, and a person's long name may be cut.
      if (/auto|scroll/.test(overflowX) && box.querySelector('table')) break;
      if (textOverflow === 'ellipsis' && parent.closest('bdi')) break;
      if (/^(inline|contents)$/.test(display)) continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const spills = box.matches('button, .button') && (text.top < top - 4 || text.bottom > bottom + 4);
      if (spills || text.left < left - 2 || text.right > right + 2) faults.add(`Overflows: ${data.trim()}`);
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.add('The page scrolls sideways');
  return [...faults];
}
