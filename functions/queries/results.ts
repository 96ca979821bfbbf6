import { rows } from '../adapters/dynamodb/own-stores.ts';
import { operatorRoutes } from '../api/routes/operator.ts';
import { apiHandler } from '../http/api-handler.ts';
import { endpoint, json } from '../http/handler.ts';
import { listResults } from '../results/listing.ts';

export const handler = apiHandler(
  endpoint(operatorRoutes, 'results', async ({ input }, { signal }) => json(await listResults(rows, input, signal))),
);
