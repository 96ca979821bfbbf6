import { packSummaries } from '../adapters/pack-files.ts';
import type { PacksReply } from '../api/replies.ts';
import { httpHandler, json } from '../http/handler.ts';

export const handler = httpHandler({
  route: 'packs',
  serve: async () => json({ packs: packSummaries() } satisfies PacksReply),
});
