// The made-up language's browser test sees the main screens. This sees the markup of all of them.
import { readFileSync } from 'node:fs';
import { parseSync, Visitor } from 'oxc-parser';
import { expect, test } from 'vitest';
import { sourceFiles } from '../../scripts/messages/calls.ts';

const SPOKEN = /^(aria-(label|description|valuetext|roledescription)|alt|title|placeholder|label)$/;

function bareWordsIn(file, source = readFileSync(file, 'utf8')) {
  const bare = [];
  const textOf = (node) =>
    node?.type === 'JSXExpressionContainer'
      ? textOf(node.expression)
      : (node?.quasis?.map(({ value }) => value.raw).join('') ?? node?.value);
  const check = (text) => typeof text === 'string' && /\p{L}{2}/u.test(text) && bare.push(`${file}: ${text.trim()}`);
  const children = (node) => node.children.map(textOf).forEach(check);
  new Visitor({
    JSXElement: (node) => node.openingElement.name.name === 'code' || children(node),
    JSXFragment: children,
    JSXAttribute: ({ name, value }) => SPOKEN.test(name.name) && check(textOf(value)),
  }).visit(parseSync(file, source).program);
  return bare;
}

test('no markup has words that are not a message', () => {
  expect(
    sourceFiles()
      .filter((file) => file.endsWith('.tsx'))
      .flatMap((file) => bareWordsIn(file)),
  ).toEqual([]);
});

test('such words would be found', () => {
  const source = '<p title="Tip" class="quiet">Hello {name} {t("Fine")} <img alt={`Logo`} /></p>';
  expect(bareWordsIn('a.tsx', source)).toEqual(['a.tsx: Hello', 'a.tsx: Tip', 'a.tsx: Logo']);
});
