// The OpenAPI 3.1 document, made from the route table. Only the function that serves it imports this folder.

import { keysOf } from '../../../domain/tables.ts';
import manifest from '../../../package.json' with { type: 'json' };
import { routes } from '../routes.ts';
import { componentSchemas } from './components.ts';
import type { Json } from './json-schema.ts';
import { operationOf } from './operation.ts';

const DESCRIPTION = `Spin-the-wheel word games that anyone can replay and check.

Every command appends one commit to the game's log, and answers with that commit and the game that it left. A wrong
letter, a wrong solve or a late move is a commit, not an error. A refused command appends nothing.

Event types, error codes, actions and round kinds are open sets, and any reply may gain fields. A client that meets a
value that it does not know fetches the game again.

After a 429, a 5xx or a network error, send the same request again with the same \`Idempotency-Key\`. A 429 whose code is
\`rate-limited\` may ask for a wait of hours, so show it to the person instead.

Commits are also pushed. On the WebSocket at a game's \`socketUrl\`, send \`{"action":"subscribe","gameId":"…"}\`, and
receive \`{"type":"commit","commit":Commit,"game":Game,"receipt":Receipt}\`. Subscribe with a \`challengeId\` instead, and
receive \`{"type":"challenge","challenge":Challenge}\` at each change of phase. Messages may repeat, come out of order, or not come.`;

function bearer(description: string): Json {
  return { type: 'http', scheme: 'bearer', description };
}

export function openApiDocument(): Json {
  const paths: Record<string, Json> = {};
  for (const name of keysOf(routes)) {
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
      { name: 'Challenges', description: 'Many people play the same puzzles alone, and are ranked.' },
      { name: 'Series', description: 'Lasting members and a run of challenges: a class, or a daily puzzle.' },
      { name: 'Accounts', description: "A host's challenges and lists, on any device." },
      { name: 'Operator', description: "For the operator's own server." },
    ],
    paths,
    components: {
      schemas: componentSchemas(),
      securitySchemes: {
        seatToken: bearer('Moves one seat, until the seat is vacated.'),
        memberToken: bearer("A member's own, on a series and all its challenges."),
        hostToken: bearer('Rules the game, moves for whoever has the turn, and starts a rematch.'),
        createKey: {
          type: 'apiKey',
          in: 'header',
          name: 'X-Create-Key',
          description:
            "An account's key, which also hosts the account's challenges; or the deployment's create key, if it has one.",
        },
        operatorKey: {
          type: 'apiKey',
          in: 'header',
          name: 'X-Operator-Key',
          description: 'It may do all that the create key may.',
        },
      },
    },
  };
}
