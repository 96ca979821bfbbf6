// This container's stores. A function names only the tables that it is granted, so a table's name is read on use.

import { type Setting, setting } from '../../settings.ts';
import { ChallengeSecretStore } from './challenge-secrets.ts';
import { dynamoClient } from './client.ts';
import { GameLog } from './game-log.ts';
import { JoinCodes } from './join-codes.ts';
import { Places } from './places.ts';
import { SecretStore } from './secret-store.ts';
import { type Shelves, shelvesOn } from './shelves.ts';
import { SigningKey } from './signing-key.ts';
import { Subscriptions } from './subscriptions.ts';
import type { Table } from './table.ts';

const client = dynamoClient();

function table(variable: Setting): Table {
  return {
    client,
    get name(): string {
      return setting(variable);
    },
  };
}

export const gameLog = /* @__PURE__ */ new GameLog(/* @__PURE__ */ table('EVENTS_TABLE'));
export const secretStore = /* @__PURE__ */ new SecretStore(/* @__PURE__ */ table('SECRETS_TABLE'));
export const joinCodes = /* @__PURE__ */ new JoinCodes(/* @__PURE__ */ table('VIEWS_TABLE'));
export const subscriptions = /* @__PURE__ */ new Subscriptions(/* @__PURE__ */ table('VIEWS_TABLE'));
export const signingKey = /* @__PURE__ */ new SigningKey(/* @__PURE__ */ table('SECRETS_TABLE'));
export const challengeSecrets = /* @__PURE__ */ new ChallengeSecretStore(/* @__PURE__ */ table('SECRETS_TABLE'));
export const places = /* @__PURE__ */ new Places(/* @__PURE__ */ table('RECORDS_TABLE'));
export const shelves = /* @__PURE__ */ shelvesOn(
  /* @__PURE__ */ table('RECORDS_TABLE'),
  /* @__PURE__ */ table('VIEWS_TABLE'),
);

/** What the read side works on, whether in a function or in an operator's command. */
export interface ReadSide {
  readonly gameLog: GameLog;
  readonly shelves: Shelves;
}

export const readSide: ReadSide = { gameLog, shelves };
