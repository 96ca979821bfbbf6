import { httpHandler } from '../http/handler.ts';
import { createEndpoint } from '../pipeline/create-endpoint.ts';

export const handler = httpHandler(createEndpoint);
