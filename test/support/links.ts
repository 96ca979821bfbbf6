import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The manual's pages in a checkout, or in an installed package. */
export const pagesIn = (root) =>
  ['README.md', 'CHANGELOG.md', 'CONTRIBUTING.md']
    .concat(readdirSync(join(root, 'docs'), { recursive: true }).map((name) => `docs/${name}`))
    .filter((name) => name.endsWith('.md'));

const anchorsOf = (page) =>
  Array.from(readFileSync(page, 'utf8').matchAll(/^#+ (.*)$/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

/** A page's links and pictures whose file or heading is not there. */
export function brokenLinksIn(page) {
  const links = readFileSync(page, 'utf8').matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]*)(?:#([^)]+))?[)"]/g);
  const broken = [...links].filter(([, file, anchor]) => {
    const target = file === '' ? page : join(dirname(page), file);
    return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  });
  return broken.map(([link]) => link);
}
