import { commandHandler } from '../http/command-endpoint.ts';

export const handler = commandHandler(['pass']);
