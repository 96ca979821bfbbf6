import { commandHandler } from '../games/command-endpoint.ts';

export const handler = commandHandler(['next']);
