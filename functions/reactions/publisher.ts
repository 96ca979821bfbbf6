// Sends new commits to the event bus. It reads the stream apart from the reactor, so a slow bus delays no push or timer.
import { streamHandler } from '../games/stream.ts';
import { PUBLISH_MS, publish } from '../webhooks/bus.ts';

export const handler = streamHandler('publish', PUBLISH_MS + 6_000, publish);
