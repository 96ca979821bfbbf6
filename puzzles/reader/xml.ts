import { SaxesParser } from 'saxes';

export type Attributes = Readonly<Record<string, string | undefined>>;

/** Calls back at the end of each element, with its name less any prefix and the text directly inside it. */
export type Walk = (xml: string, visit: (name: string, attributes: Attributes, text: string) => void) => void;

/** Throws if the XML is damaged. */
export const parse: Walk = (xml, visit) => {
  const parser = new SaxesParser<{ xmlns: false; position: false }>({ xmlns: false, position: false });
  let text = '';
  const append = (more: string): void => {
    text += more;
  };
  parser.on('opentag', () => {
    text = '';
  });
  parser.on('text', append);
  parser.on('cdata', append);
  parser.on('closetag', ({ name, attributes }) => visit(name.slice(name.indexOf(':') + 1), attributes, text));
  if (xml !== '') parser.write(xml).close();
};

const TAG = /<(?:\w+:)?(?:([vt])(?: [^<>]*)?(?<!\/)>([^<]*)|(row|c|si)(\s[^<>]*|\/)?>)|<\/(?:\w+:)?(row|c|si|rPh)>/g;
const ENTITIES: Attributes = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const NONE: Attributes = {};

/** Whether `skim` sees in this XML what `parse` does. A comment or a CDATA section may hold anything. */
export function canSkim(xml: string): boolean {
  return !xml.includes('<!');
}

/** Finds only the tags that make a sheet's rows and strings, and checks nothing. */
export const skim: Walk = (xml, visit) => {
  let [row, cell] = [NONE, NONE];
  for (const match of xml.matchAll(TAG)) {
    const { 1: leaf, 2: text = '', 3: opened, 4: rest = '', 5: closed = opened ?? '' } = match;
    if (opened === 'row') row = attributesIn(rest);
    if (opened === 'c') cell = attributesIn(rest);
    if (leaf) visit(leaf, NONE, text.includes('&') ? unescaped(text) : text);
    else if (!opened || rest.endsWith('/')) visit(closed, closed === 'row' ? row : cell, '');
  }
};

function attributesIn(tag: string): Attributes {
  return tag === '' ? NONE : { r: /\sr\s*=\s*["'](\w*)/.exec(tag)?.[1], t: /\st\s*=\s*["'](\w*)/.exec(tag)?.[1] };
}

function unescaped(text: string): string {
  return text.replace(/&(?:(amp|lt|gt|quot|apos)|#(x[\da-fA-F]+|\d+));/g, (_, name: string, code: string) =>
    name ? (ENTITIES[name] ?? '') : String.fromCodePoint(Number(`0${code}`)),
  );
}
