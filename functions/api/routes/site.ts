// What a deployment serves from its own files.
import type { ProblemCode } from '../problems.ts';
import type { Route } from '../route.ts';

function file(path: string, lambda: string, summary: string, ...problems: readonly ProblemCode[]): Route {
  return { method: 'GET', path, lambda, token: 'none', summary, problems };
}

export const siteRoutes = {
  packs: file('/packs', 'packs', "List the packs' names and sizes"),
  openapi: file('/openapi.json', 'openapi', 'Get this contract as OpenAPI 3.1'),
  page: file('/', 'web', 'Get the web client'),
  asset: file('/assets/{file}', 'web', "Get one of the web client's files", 'not-found'),
};
