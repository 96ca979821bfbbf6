import { Refusal } from '../../domain/refusal.ts';
import { shelves } from '../adapters/dynamodb/stores.ts';
import { operatorRoutes } from '../api/routes/operator.ts';
import { httpHandler, json } from '../http/handler.ts';
import { operatorRefused } from '../http/keys.ts';
import { parse } from '../http/request.ts';
import { listResults } from '../results/listing.ts';

export const handler = httpHandler(operatorRoutes, {
  route: 'results',
  async serve(event, { signal }) {
    const query =
      operatorRefused(event, true) ?? parse(operatorRoutes.results.query, event.queryStringParameters ?? {});
    return query instanceof Refusal ? query : json(await listResults(shelves, query, signal));
  },
});
