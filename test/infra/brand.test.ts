import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { colord } from 'colord';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { optionsFrom } from '../../infra/aws/options.ts';
import { brandingOf, readBrandFile } from '../../infra/brand.ts';
import { paletteOf } from '../../infra/palette.ts';
import { scratchFolder, shortLivedServer } from '../support/scratch.ts';

const SVG = '<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>';

function fileOf(brand, files = {}) {
  const folder = scratchFolder();
  const all = { 'brand.json': typeof brand === 'string' ? brand : JSON.stringify(brand), ...files };
  for (const [name, text] of Object.entries(all)) writeFileSync(join(folder, name), text);
  return join(folder, 'brand.json');
}

test('any two colours either keep every text readable, or are refused by name', () => {
  const colour = fc.integer({ min: 0, max: 0xffffff }).map((rgb) => `#${rgb.toString(16).padStart(6, '0')}`);
  let accepted = 0;
  const holds = (primaryColor, backgroundColor) => {
    let palette = {};
    try {
      palette = paletteOf({ primaryColor, backgroundColor });
    } catch ({ message }) {
      return void expect(message).toMatch(/^"brand\.(primary|background)Color" is #/);
    }
    accepted++;
    const pairs = ['text', 'faint', 'accent', 'good', 'bad'].flatMap((text) =>
      ['night', 'panel', 'deep', 'glow'].map((surface) => [text, surface]),
    );
    for (const [text, surface] of [...pairs, ['on-primary', 'primary']])
      expect(colord(palette[`--${text}`]).contrast(palette[`--${surface}`])).toBeGreaterThanOrEqual(4.5);
    expect(palette).toMatchObject({ '--night': backgroundColor, '--primary': primaryColor });
  };
  fc.assert(fc.property(colour, colour, holds), { seed: 1, numRuns: 200 });
  expect(accepted).toBeGreaterThan(50);
});

test.each([
  [{ backgroundColor: '#777' }, '"brand.backgroundColor" is #777'],
  [{ backgroundColor: '#fff', primaryColor: '#ffffe0' }, '"brand.primaryColor" is #ffffe0'],
  [{ primaryColor: 'red;}body{display:none' }, '"brand.primaryColor" must be a colour'],
  [{ primaryColour: '#fff' }, '"brand.primaryColour" is not a known field'],
  [{ name: ' ' }, '"brand.name" must not be blank'],
  [{ logo: 'javascript:alert(1)' }, '"brand.logo" must be the path'],
  [{ logo: 'http://school.example/logo.png' }, '"brand.logo" must be the path'],
  [{ logo: 'data:text/html;base64,AAAA' }, '"brand.logo" must be the path'],
  [{ logo: 'gone.png' }, 'there is no such file'],
])('%j is refused at synth and at start', async (brand, words) => {
  expect(() => brandingOf(optionsFrom({ brand }).brand)).toThrow(words);
  await expect(shortLivedServer({ brand: fileOf(brand) })).rejects.toThrow(words);
});

test('a file is read as an editor on Windows saves it, and one that is not JSON is named', () => {
  expect(readBrandFile(fileOf('\uFEFF{\r\n  "name": "Zoë’s Quiz"\r\n}\r\n')).name).toBe('Zoë’s Quiz');
  expect(() => readBrandFile(fileOf('{ name: "Quiz" }'))).toThrow(/brand\.json cannot be used.*JSON/);
});

test("the page has the brand's name as text, and its logo as a file in which no script runs", async () => {
  const brand = { name: '"><script>$& %LOGO% </style>', logo: 'logo.svg', backgroundColor: '#fff' };
  const { url } = await shortLivedServer({ brand: fileOf(brand, { 'logo.svg': SVG }) });
  const html = await (await fetch(url)).text();
  expect(html).toContain('<title>&quot;&gt;&lt;script&gt;$&amp; %LOGO% &lt;/style&gt;</title>');
  expect(html).toContain('--night:#ffffff');
  const logo = await fetch(`${url}/${/name="logo" content="(.*?)"/.exec(html)[1]}`);
  expect([await logo.text(), logo.headers.get('content-type')]).toEqual([SVG, 'image/svg+xml']);
  expect(logo.headers.get('content-security-policy')).toMatch(/^default-src 'none';.* sandbox$/);
});

test("a logo on another site is allowed by the page's policy, as an image alone", async () => {
  const { url } = await shortLivedServer({ brand: fileOf({ logo: 'https://school.example/a.png' }) });
  const policy = (await fetch(url)).headers.get('content-security-policy').split('; ');
  expect(policy.filter((each) => each.includes('school.example'))).toEqual(['img-src data: https://school.example']);
});
