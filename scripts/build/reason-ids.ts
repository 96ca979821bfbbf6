// The page words refusals itself, so its first load needs only each reason's code. The English sentences, which an
// audit quotes, come with client/web/later.ts.
import type { Plugin } from 'esbuild';
import { REASONS } from '../../domain/reasons.ts';

export const reasonIds: Plugin = {
  name: 'reason-ids',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\.\/reasons\.ts$/ }, ({ importer }) =>
      /domain[\\/]refusal\.ts$/.test(importer) ? { path: 'reasons', namespace: 'reason-ids' } : undefined,
    );
    onLoad({ filter: /^reasons$/, namespace: 'reason-ids' }, () => ({
      contents: `export const REASONS = ${JSON.stringify(REASONS, (_, value) => (typeof value === 'string' ? '' : value))};`,
    }));
  },
};
