// The OpenAPI 3.1 document, made from the route table. Only the function that serves it imports this folder.
import manifest from '../../../package.json' with { type: 'json' };
import { type RouteName, routes } from '../routes.ts';
import { operationOf } from './operation.ts';
import { OUTCOMES } from './outcomes.ts';
import { gatewayError, problem } from './replies.ts';
import { componentsOf, type Json } from './schema.ts';

const DESCRIPTION = `Spin-the-wheel word games that anyone can replay and check.

Every command appends one commit to the game's log, and answers with that commit and the game that it left. A wrong
letter, a wrong solve or a late move is a commit, not an error. A refused command appends nothing.

Event types, error codes, actions and round kinds are open sets, and any reply may gain fields. A client that meets a
value that it does not know fetches the game again.

After a 429, a 5xx or a network error, send the same request again with the same \`Idempotency-Key\`.

Commits are also pushed. On the WebSocket at a game's \`socketUrl\`, send \`{"action":"subscribe","gameId":"…"}\`, and
receive \`{"type":"commit","commit":Commit,"game":Game}\`. Messages may repeat, come out of order, or not come.`;

function bearer(description: string): Json {
  return { type: 'http', scheme: 'bearer', description };
}

export function openApiDocument(): Json {
  const paths: Record<string, Json> = {};
  for (const name of Object.keys(routes).filter((key): key is RouteName => key in routes)) {
    const { path, method } = routes[name];
    paths[path] = { ...paths[path], [method.toLowerCase()]: operationOf(name) };
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Fairwheel',
      version: manifest.version,
      description: DESCRIPTION,
      license: { name: manifest.license, identifier: manifest.license },
    },
    servers: [{ url: '/', description: 'Wherever this document is served.' }],
    tags: [
      { name: 'Playing', description: 'Creating a game, taking a seat, and moves.' },
      { name: 'Reading', description: 'No token is needed.' },
      { name: 'Rulings', description: 'What a host can put right. Each is an event that everyone sees.' },
    ],
    paths,
    components: {
      schemas: componentsOf([...Object.values(OUTCOMES).map(({ reply }) => reply), problem, gatewayError]),
      securitySchemes: {
        seatToken: bearer('Moves one seat, until the seat is vacated.'),
        hostToken: bearer('Rules the game, moves for whoever has the turn, and starts a rematch.'),
        createKey: { type: 'apiKey', in: 'header', name: 'X-Create-Key', description: 'If the deployment has one.' },
      },
    },
  };
}
