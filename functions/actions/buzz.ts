import { commandHandler } from '../http/command-endpoint.ts';

export const handler = commandHandler(['buzz']);
