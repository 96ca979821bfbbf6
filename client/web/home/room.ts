// The players of an ended game, who wait while their host picks the next. It outlasts a reload and the list's editor.
import { forget, keep, recall } from '../kept/store.ts';

export interface Room {
  readonly gameId: string;
  /** The screen that the host left, and goes back to in the next game. */
  readonly view: 'board' | 'host';
}

/** After this long, the players have gone home. */
const WAITS_MS = 3 * 60 * 60 * 1_000;

export function holdRoom(room: Room): void {
  keep('room', { ...room, until: Date.now() + WAITS_MS });
}

export function heldRoom(): Room | null {
  const room = recall<Room & { readonly until: number }>('room');
  return room && room.until > Date.now() ? room : null;
}

export function releaseRoom(): void {
  forget('room');
}
