import { httpHandler } from '../http/handler.ts';
import { commandEndpoint } from '../pipeline/command-endpoint.ts';

export const handler = httpHandler(commandEndpoint('solve'));
