// Places the web client beside the function that serves it, with its scripts compressed.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { bundleFolder } from '../../infra/bundles.ts';
import { ENGLISH, readCatalogues } from '../messages/catalogues.ts';
import { bundlePage } from './page.ts';

export async function buildWeb(): Promise<void> {
  const { html, assets, first } = await bundlePage([ENGLISH, ...readCatalogues()]);
  const folder = bundleFolder('web');
  await mkdir(join(folder, 'assets'), { recursive: true });
  await writeFile(join(folder, 'index.html'), html);
  await Promise.all(
    Array.from(assets, async ([name, contents]) => {
      const target = join(folder, 'assets', name);
      if (!name.endsWith('.js')) return writeFile(target, contents);
      // Brotli's best takes a second for each large file, so only a first load gets it.
      const params = { [constants.BROTLI_PARAM_QUALITY]: first.has(name) ? 11 : 6 };
      await writeFile(`${target}.gz`, await promisify(gzip)(contents, { level: 9 }));
      await writeFile(`${target}.br`, await promisify(brotliCompress)(contents, { params }));
    }),
  );
}
