// The backend knows an invitation by its ref, or else by its name. So a class that is invited again with refs that it
// did not have, or without those that it had, would be new to it. This finds those people among the entrants first.
import { type Person, wordsOfName } from '../../domain/challenge/person.ts';
import { sameName } from '../../domain/text/plain.ts';

export type Match =
  /** The backend can tell by itself whether they are new. */
  | { readonly kind: 'as-listed' }
  | { readonly kind: 'known'; readonly as: Person }
  /** They may be this entrant, or somebody else of that name. */
  | { readonly kind: 'unclear'; readonly like: Person };

export interface Matches {
  readonly matchOf: (person: Person) => Match;
  /** Entrants whom the list may be about to invite a second time, under a name that is not like theirs. */
  readonly unlisted: readonly Person[];
  /** People who are like no entrant. One who was removed is among them, since a removal erases the name and the ref. */
  readonly unentered: readonly Person[];
}

export function matchList(people: readonly Person[], entrants: readonly Person[]): Matches {
  const isAmong = (others: readonly Person[]): ((person: Person) => boolean) => {
    const keys = new Set(others.map(keyOf));
    return (person) => keys.has(keyOf(person));
  };
  const [isEntered, isListed] = [isAmong(entrants), isAmong(people)];
  const newcomers = byWords(
    [...new Map(people.map((each) => [keyOf(each), each])).values()].filter((each) => !isEntered(each)),
  );
  const others = byWords(entrants.filter((each) => !isListed(each)));

  const matchOf = (person: Person): Match => {
    const words = wordsOfName(person.name);
    const alike = (others.get(words) ?? []).filter(({ ref }) => (ref ?? person.ref) !== undefined);
    const [like] = alike;
    if (like === undefined || isEntered(person)) return { kind: 'as-listed' };
    const hasOtherRef = like.ref !== undefined && person.ref !== undefined;
    const isOnly = alike.length === 1 && newcomers.get(words)?.length === 1;
    // "Lee Jordan" and "Jordan Lee" can be two people. A comma says that a name was turned round.
    const isSameName = sameName(like.name, person.name) || like.name.includes(',') !== person.name.includes(',');
    return isOnly && isSameName && !hasOtherRef ? { kind: 'known', as: like } : { kind: 'unclear', like };
  };
  const unentered = unpaired(newcomers, others);
  const withRef = new Set(unentered.map(({ ref }) => ref !== undefined));
  const unlisted = unpaired(others, newcomers).filter(({ ref }) => withRef.has(ref === undefined));
  return { matchOf, unlisted, unentered };
}

function keyOf({ name, ref }: Person): string {
  return ref === undefined ? `name:${name.normalize()}` : `ref:${ref.normalize()}`;
}

type ByWords = ReadonlyMap<string, readonly Person[]>;

function byWords(people: readonly Person[]): ByWords {
  const groups = new Map<string, Person[]>();
  for (const person of people) {
    const words = wordsOfName(person.name);
    groups.set(words, [...(groups.get(words) ?? []), person]);
  }
  return groups;
}

function unpaired(these: ByWords, those: ByWords): Person[] {
  return [...these].flatMap(([words, people]) => (those.has(words) ? [] : people));
}
