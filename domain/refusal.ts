export type RefusalCode =
  | 'invalid-request'
  | 'forbidden'
  | 'not-your-turn'
  | 'not-allowed-now'
  | 'insufficient-funds'
  | 'already-called'
  | 'no-consonants-left'
  | 'no-vowels-left'
  | 'game-over'
  | 'game-full'
  | 'challenge-full'
  | 'name-taken'
  | 'stale-version'
  | 'not-due'
  | 'not-a-letter'
  | 'not-a-consonant'
  | 'not-a-vowel'
  | 'invalid-puzzle';

/** A no, with its reason. It is returned, never thrown, and `detail` is written for a player to read. */
export class Refusal<Code extends string = RefusalCode> {
  readonly code: Code;
  readonly detail: string;
  /** The field of the request that is at fault, if one is. */
  readonly field: string | undefined;

  constructor(code: Code, detail: string, field?: string) {
    this.code = code;
    this.detail = detail;
    this.field = field;
  }
}

export function refuse(code: RefusalCode, detail: string, field?: string): Refusal {
  return new Refusal(code, detail, field);
}

/** `wrong` reads on from the field's name: "seat" + " is required". */
export function badField(field: string, wrong: string): Refusal {
  return refuse('invalid-request', `${JSON.stringify(field)} ${wrong}.`, field);
}
