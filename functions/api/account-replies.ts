// What the accounts' routes answer.
import * as v from 'valibot';
import { about, hex, type Infer, integer, oneOf, time } from '../../domain/fields.ts';
import { listFields } from './routes/accounts.ts';

export const account = v.object({ id: hex(16), name: v.string(), createdAt: time });
export type Account = Infer<typeof account>;

export const hosted = v.object({
  kind: oneOf(['challenge', 'series']),
  id: hex(32),
  title: v.string(),
  createdAt: time,
});
export type Hosted = Infer<typeof hosted>;

const kept = {
  id: v.string(),
  version: about('It rises by one with each `PUT` to this id, even after a `DELETE`.', integer),
  updatedAt: time,
  shareId: about('Null unless the list is shared.', v.nullable(v.string())),
};

export const list = v.object({ ...kept, ...listFields });
export type List = Infer<typeof list>;

export const listSummary = v.object({
  ...kept,
  title: v.string(),
  size: about('How many puzzles it has.', integer),
});
export type ListSummary = Infer<typeof listSummary>;

const { title, puzzles, language, alphabet } = listFields;
export const sharedList = v.object({ title, puzzles, language, alphabet, version: kept.version });
export type SharedList = Infer<typeof sharedList>;

const key = about('Send it as `X-Create-Key`. Only its hash is stored, so it cannot be shown again.', v.string());
const deleted = v.literal(true);

export const ACCOUNT_REPLIES = {
  createAccount: v.object({ account, key }),
  account: v.object({ account }),
  replaceKey: v.object({ key }),
  deleteAccount: v.object({ deleted }),
  hosted: v.object({
    hosted: v.array(hosted),
    next: about('The next `after`, or null at the end.', v.nullable(v.string())),
  }),
  addHosted: v.object({ hosted }),
  lists: v.object({ lists: v.array(listSummary) }),
  list: v.object({ list }),
  putList: v.object({ list }),
  deleteList: v.object({ deleted }),
  shareList: v.object({ shareId: v.string() }),
  unshareList: v.object({ shareId: v.null() }),
  sharedList: v.object({ list: sharedList }),
};
