import { sameName } from '../../../domain/text/plain.ts';
import { randomHex } from '../../sdk/random.ts';
import { forget, keep, recall } from '../kept/store.ts';

interface Attempt {
  /** The challenge's or the series'. */
  readonly id: string;
  readonly name: string;
  /** Who has entered it from this browser already. */
  readonly kept: readonly { readonly name: string }[];
}

/** The key is kept first. If the reply is lost, giving the name again finds the same place, and not "name taken". */
export async function enterOnce<Place>(
  { id, name, kept }: Attempt,
  enterAndKeep: (idempotencyKey: string) => Promise<Place>,
): Promise<Place> {
  const tried = recall<{ id: string; name: string; key: string }>('entering');
  const isKept = kept.some((each) => sameName(each.name, name));
  const key = tried?.id === id && tried.name === name && !isKept ? tried.key : randomHex();
  keep('entering', { id, name, key });
  const place = await enterAndKeep(key);
  keep('name', name);
  // From here on the key would open this place to whoever typed the same name.
  forget('entering');
  return place;
}
