import type { RefusalCode } from '../../../domain/refusal.ts';
import { NO_QUERY, type Route } from '../route.ts';

function file(path: string, lambda: string, summary: string, ...problems: readonly RefusalCode[]): Route {
  return { method: 'GET', path, lambda, who: ['anyone'], input: NO_QUERY, summary, problems };
}

export const siteRoutes = {
  packs: file('/packs', 'packs', "List the packs' names and sizes"),
  openapi: file('/openapi.json', 'openapi', 'Get this contract as OpenAPI 3.1'),
  health: {
    // The keys' function may read only what is public, so this needs no role of its own.
    ...file('/health', 'keys', 'Say whether the database answers, and give the version', 'unavailable'),
    isSeldom: true,
  },
  page: file('/', 'web', 'Get the web client'),
  asset: file('/assets/{file}', 'web', "Get one of the web client's files", 'not-found'),
};
