import { httpHandler } from '../http/handler.ts';
import { commandEndpoint } from '../pipeline/command-endpoint.ts';

const RULINGS = [
  'start',
  'pause',
  'resume',
  'turn',
  'adjust',
  'accept',
  'skip',
  'remove',
  'lock',
  'unlock',
  'bot',
  'end',
] as const;

export const handler = httpHandler(
  ...RULINGS.map((ruling) => commandEndpoint(ruling)),
  commandEndpoint('peek', ({ commit, secrets }) => {
    const viewed = commit.events.find((event) => event.type === 'AnswerViewed');
    return { answer: viewed && secrets.puzzles[viewed.puzzle]?.answer };
  }),
);
