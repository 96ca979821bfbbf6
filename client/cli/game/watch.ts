import type { BackendFlags } from '../backend.ts';
import { sit } from './sitting.ts';
import { withVenue } from './venue.ts';

export function watch(idOrCode: string, flags: BackendFlags): Promise<void> {
  return withVenue(flags, 'guest', async (venue) => {
    const main = await venue.client.open(idOrCode);
    await sit(venue, { main, seats: [] }, { seats: [], presides: false, guest: false, owner: false });
  });
}
