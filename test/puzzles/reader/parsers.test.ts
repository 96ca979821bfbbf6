import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fullParse } from '../../../puzzles/reader/json-full.ts';
import { quickParse } from '../../../puzzles/reader/json-quick.ts';
import { canSkim, parse, skim } from '../../../puzzles/reader/xml.ts';

describe('the quick JSON parser', () => {
  const USUAL = `// Trees\r\n{oak: ['it\\'s "old"', -1.50, true,],\r"oak": {"a\\u00e9\\n": null},\n\n$b: [[], {}]}\n`;

  test('takes the usual forms', () => {
    expect(quickParse(USUAL)).toEqual(fullParse(USUAL));
  });

  test('gives what the full one does, or nothing', () => {
    const edit = fc.tuple(fc.nat(USUAL.length), fc.nat(2), fc.constantFrom('', ...'[]{}:,"\'\\/*\n\r\u2028 0e.-x'));
    const edited = fc
      .array(edit, { maxLength: 3 })
      .map((edits) => edits.reduce((text, [at, cut, char]) => text.slice(0, at) + char + text.slice(at + cut), USUAL));
    const agrees = (text) => {
      const quick = quickParse(text);
      if (quick) expect(quick).toEqual(fullParse(text));
    };
    fc.assert(fc.property(fc.oneof(edited, fc.json()), agrees), { seed: 6, numRuns: 5000 });
  });
});

describe('a skim of XML', () => {
  function seenBy(walk, xml) {
    const seen = [];
    walk(xml, (name, { r, t }, text) => {
      if (/^[vt]$/.test(name) && text !== '') seen.push([name, text]);
      if (/^(?:row|c)$/.test(name)) seen.push([name, r, t]);
      if (/^(?:si|rPh)$/.test(name)) seen.push([name]);
    });
    return seen;
  }

  test('finds the rows, cells and strings that parsing does', () => {
    const xml = `<x:all><cols><col min="1"/></cols><x:row r="2" ht="9"><x:c s="1" r='B2' t="s"><x:v>0</x:v></x:c><c r="C2"/></x:row>
      <row/><row><c t="str"><f t="shared">A1</f><v>a &amp;lt; &#233;&#xE9;</v></c><c><v/></c></row>
      <si/><si><r><t xml:space="preserve"> oak </t></r><rPh sb="0"><t>x</t></rPh></si></x:all>`;
    expect(seenBy(skim, xml)).toEqual(seenBy(parse, xml));
  });

  test('is not trusted with a comment, which may hold rows', () => {
    expect(canSkim('<a><!-- <row><c><v>oak</v></c></row> --></a>')).toBe(false);
  });
});
