import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const pages = [
  'README.md',
  'CHANGELOG.md',
  'CONTRIBUTING.md',
  ...readdirSync('docs', { recursive: true }).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

const anchorsOf = (page) =>
  Array.from(readFileSync(page, 'utf8').matchAll(/^#+ (.*)$/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(pages)('every link in %s leads somewhere', (page) => {
  const links = readFileSync(page, 'utf8').matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]*)(?:#([^)]+))?[)"]/g);
  const broken = [...links].filter(([, file, anchor]) => {
    const target = file === '' ? page : join(dirname(page), file);
    return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
