// An account, what it hosts, and its lists.
import * as v from 'valibot';
import { about, hex, type Infer, line, optional, whole } from '../../../domain/fields.ts';
import { gameOptions } from '../../../domain/model/commands.ts';
import { ACCOUNT_LIMITS } from '../limits.ts';
import { after, BODY_BYTES, NO_QUERY, numeral, type Route } from '../route.ts';
import { puzzle } from './games.ts';

export const HOSTED_PER_PAGE = 100;

const A_LIST = 'must be a list';
const anyText = v.string('must be text');
const count = whole(0, Number.MAX_SAFE_INTEGER);

/** A row that cannot be played is still its author's, so nothing is asked of its text. */
const leftOut = v.strictObject({
  puzzle: v.strictObject({
    answer: anyText,
    category: v.nullish(anyText),
    clue: v.nullish(anyText),
    also: v.optional(v.array(anyText, A_LIST)),
  }),
  reason: anyText,
});

export const listFields = {
  title: line(ACCOUNT_LIMITS.listTitle),
  puzzles: v.array(puzzle, A_LIST),
  language: gameOptions.entries.language,
  alphabet: gameOptions.entries.alphabet,
  played: about('Indexes into `puzzles`, the longest ago first.', v.array(count, A_LIST)),
  leftOut: optional('Rows that are kept to be mended, and are not played.', v.array(leftOut, A_LIST)),
};

const passedOver = optional('Passed over, so that a list can be sent back as it was read.', v.unknown());

const listRequest = v.strictObject({
  ...listFields,
  played: v.optional(listFields.played),
  expectedVersion: about('The `version` that this replaces, or 0 for a new list.', count),
  id: passedOver,
  version: passedOver,
  updatedAt: passedOver,
  shareId: passedOver,
});
export type ListRequest = Infer<typeof listRequest>;

const OWN = { lambda: 'account', isSeldom: true, who: ['account'], problems: ['unavailable'] } as const;
const LIST = { ...OWN, path: '/account/lists/{id}', problems: ['not-found', 'unavailable'] } as const;
const NO_BODY = v.strictObject({});

export const accountRoutes = {
  createAccount: {
    method: 'POST',
    path: '/accounts',
    lambda: 'account',
    who: ['creator', 'operator'],
    creates: true,
    summary: 'Make an account',
    input: v.strictObject({ name: line(ACCOUNT_LIMITS.name) }),
    problems: ['forbidden', 'rate-limited'],
  },
  account: { ...OWN, method: 'GET', path: '/account', summary: 'Get the account', input: NO_QUERY },
  replaceKey: {
    ...OWN,
    method: 'POST',
    path: '/account/key',
    summary: "Replace the account's key. The old one stops at once",
    input: NO_BODY,
  },
  deleteAccount: {
    ...OWN,
    method: 'DELETE',
    path: '/account',
    summary: 'Delete the account and its lists. Its challenges stay',
    input: NO_QUERY,
  },
  hosted: {
    ...OWN,
    method: 'GET',
    path: '/account/hosted',
    summary: 'Get a page of what the account hosts, newest first',
    input: v.object({
      limit: numeral('The most rows to give. The default is the maximum.', whole(1, HOSTED_PER_PAGE)),
      after: after(/^\d{15}-[\da-f]{32}$/),
    }),
  },
  addHosted: {
    ...OWN,
    method: 'POST',
    path: '/account/hosted',
    summary: "Add a challenge to what the account hosts, by its host's token",
    input: v.strictObject({ id: hex(32), hostToken: anyText }),
    problems: ['forbidden'],
  },
  lists: {
    ...OWN,
    method: 'GET',
    path: '/account/lists',
    summary: "Get the titles and sizes of the account's lists, the last changed first",
    input: NO_QUERY,
  },
  list: { ...LIST, method: 'GET', summary: 'Get a list', input: NO_QUERY },
  putList: {
    ...LIST,
    method: 'PUT',
    summary: 'Keep a list, new or changed',
    input: listRequest,
    bodyBytes: BODY_BYTES.create,
    problems: ['stale-version', 'not-allowed-now'],
  },
  deleteList: {
    ...LIST,
    method: 'DELETE',
    summary: 'Delete a list',
    input: v.object({
      expectedVersion: numeral('Refuse with `stale-version` unless the list is at this version.', count),
    }),
    problems: ['not-found', 'stale-version', 'unavailable'],
  },
  shareList: {
    ...LIST,
    method: 'POST',
    path: '/account/lists/{id}/share',
    summary: 'Let whoever has its `shareId` read a list',
    input: NO_BODY,
  },
  unshareList: {
    ...LIST,
    method: 'DELETE',
    path: '/account/lists/{id}/share',
    summary: "Withdraw a list's `shareId` for good",
    input: NO_QUERY,
  },
  sharedList: {
    method: 'GET',
    path: '/lists/{shareId}',
    lambda: 'shared-list',
    isSeldom: true,
    who: ['anyone'],
    summary: 'Get a list that has been shared',
    input: NO_QUERY,
    problems: ['not-found', 'unavailable'],
  },
} satisfies Record<string, Route>;
