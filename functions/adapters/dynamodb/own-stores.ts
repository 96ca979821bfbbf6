// This container's stores. A function names only the tables that it is granted, so a table's name is read on use.
import { setting, TABLE_SETTINGS } from '../../settings.ts';
import { ChallengeSecretStore } from './challenge-secrets.ts';
import { dynamoClient } from './client.ts';
import { Counts } from './counts.ts';
import { Finishers } from './finishers.ts';
import { JoinCodes } from './join-codes.ts';
import type { TableName } from './kinds.ts';
import { Places } from './places.ts';
import { SecretStore } from './secret-store.ts';
import { SigningKey } from './signing-key.ts';
import { storesOn } from './stores.ts';
import { Subscriptions } from './subscriptions.ts';
import type { Table } from './table.ts';

const client = dynamoClient();

export function table(name: TableName): Table {
  return {
    client,
    get name(): string {
      return setting(TABLE_SETTINGS[name]);
    },
  };
}

export const stores = storesOn(table);
export const { gameLog, challengeLog, rows } = stores;
export const secretStore = /* @__PURE__ */ new SecretStore(/* @__PURE__ */ table('secrets'));
export const signingKey = /* @__PURE__ */ new SigningKey(/* @__PURE__ */ table('secrets'));
export const challengeSecrets = /* @__PURE__ */ new ChallengeSecretStore(/* @__PURE__ */ table('secrets'));
export const places = /* @__PURE__ */ new Places(/* @__PURE__ */ table('records'));
export const counts = /* @__PURE__ */ new Counts(/* @__PURE__ */ table('views'));
export const finishers = /* @__PURE__ */ new Finishers(/* @__PURE__ */ table('views'));
export const joinCodes = /* @__PURE__ */ new JoinCodes(/* @__PURE__ */ table('views'));
export const subscriptions = /* @__PURE__ */ new Subscriptions(/* @__PURE__ */ table('views'));
