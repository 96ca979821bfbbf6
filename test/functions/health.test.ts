import { expect, test } from 'vitest';
import { openEmbeddedDatabase } from '../../infra/local/dynalite/embedded-database.ts';
import manifest from '../../package.json' with { type: 'json' };
import { apiAt } from '../support/http.ts';
import { shortLivedServer } from '../support/scratch.ts';

test('/health gives the version while the database answers, and a problem once it has stopped', async () => {
  const database = await openEmbeddedDatabase();
  const server = await shortLivedServer({ dynamodb: database.endpoint });
  const api = apiAt(server.url);
  const well = await api.get('/health').finally(database.close);
  expect([well.status, well.body]).toEqual([200, { status: 'ok', version: manifest.version }]);

  const down = await api.get('/health');
  expect([down.status, down.body.code]).toEqual([503, 'unavailable']);
  expect(down.headers.get('content-type')).toBe('application/problem+json');
  expect(down.text).not.toContain(new URL(database.endpoint).host);
  for (const { headers } of [well, down]) expect(headers.get('cache-control')).toBe('no-store');
});
