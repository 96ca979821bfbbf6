// Given a challenge and these deeds, when this ruling, then this fact. It runs in memory, through the real rules.
import { createPrivateKey, createPublicKey, sign } from 'node:crypto';
import { expect } from 'vitest';
import { auditChallenge } from '../../../domain/challenge/audit/audit.ts';
import { createEntry, orderFor } from '../../../domain/challenge/entry.ts';
import { applyFact, nextFact, seenBy } from '../../../domain/challenge/log.ts';
import { ranked, scoreOf } from '../../../domain/challenge/ranking.ts';
import { decideRuling } from '../../../domain/challenge/rulings.ts';
import { digestWith, EMPTY_DIGEST, nameHashOf, sealClaim } from '../../../domain/challenge/seal.ts';
import { entrySetup } from '../../../domain/challenge/terms.ts';
import { checkedPuzzles } from '../../../domain/game/deal.ts';
import { setUp } from '../../../domain/game/setup.ts';
import { receiptOf } from '../../../domain/model/chain.ts';
import { canonicalJson, sha256Hex } from '../../../domain/model/hash.ts';
import { RULES_VERSION } from '../../../domain/model/names.ts';
import { puzzleCommitment, secretsOf, seedCommitment } from '../../../domain/model/secrets.ts';
import { publicKeyOf, receiptClaim } from '../../../domain/model/signed.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { writingIn } from '../../../domain/text/alphabets.ts';
import { iso, send } from '../../support/given.ts';
import { EPOCH, HOST, must, Table } from '../../support/table.ts';

/** In seconds from when the challenge is set. */
export const CLOSES = 3_600;
export const [ADA, BEN, CY] = ['a', 'b', 'c'].map((digit) => digit.repeat(16));
export const [ID, OTHER_ID] = ['1', '2'].map((digit) => digit.repeat(32));
export const ENTRANT = { role: 'player', seat: 0 };

const PKCS8_ED25519 = '302e020100300506032b657004220420';

/** An operator's key, which follows from the name. */
export function signer(name) {
  const key = createPrivateKey({
    key: Buffer.from(PKCS8_ED25519 + sha256Hex(name), 'hex'),
    format: 'der',
    type: 'pkcs8',
  });
  const jwk = publicKeyOf(createPublicKey(key).export({ format: 'jwk' }).x);
  const jws = (typ, claim) => {
    const parts = [{ alg: 'EdDSA', kid: jwk.kid, typ }, claim];
    const input = parts.map((part) => Buffer.from(canonicalJson(part)).toString('base64url')).join('.');
    return `${input}.${sign(null, Buffer.from(input), key).toString('base64url')}`;
  };
  return { jwk, jws };
}

export const OPERATOR = signer('operator');

export const NAMES = { [ADA]: 'Ada', [BEN]: 'Ben', [CY]: 'Cy' };
export const salted = (name) => ({ name, salt: sha256Hex(`salt:${name}`).slice(0, 32) });

class Challenge {
  now = EPOCH;
  facts = [];
  state = null;
  entries = new Map();
  /** Those that the host has given. */
  names = new Map();

  constructor(answers, { mode = 'classic', rules, rulesVersion = RULES_VERSION, seed = 'seed', ...terms }) {
    this.seed = sha256Hex(seed);
    this.isThird = rulesVersion >= 3;
    const newest = must(entrySetup(mode, rules, writingIn('en'), answers.length));
    const { currency: ___, ...older } = newest.rules;
    const setup = this.isThird
      ? newest
      : must(setUp({ mode, rules: older, players: ['Entrant'] }, { ...writingIn('en'), rulesVersion }));
    const listed = answers.map((answer) => (answer.answer ? answer : { answer, clue: `${answer.length} letters` }));
    this.puzzles = must(checkedPuzzles(setup, listed)).map((puzzle) => ({
      ...puzzle,
      salt: sha256Hex(puzzle.answer).slice(0, 32),
    }));
    const { seating: _, players: __, ...game } = setup;
    this.record({
      type: 'ChallengeSet',
      title: 'Week 1',
      ...game,
      pack: null,
      order: 'same',
      opensAt: iso(0),
      closesAt: iso(CLOSES),
      maxEntrants: 10,
      invited: false,
      leaderboard: true,
      ...(this.isThird && { rankBy: 'winnings', reveal: 'at-close' }),
      seedCommitment: seedCommitment(this.seed),
      puzzleCommitments: this.puzzles.map(puzzleCommitment),
      ...terms,
    });
  }

  /** Appends the fact, whether or not the rules allow it. */
  record(event) {
    this.facts.push(nextFact(this.state ?? ID, event, this.now));
    this.state = applyFact(this.state, this.facts.at(-1));
    return event;
  }

  /** Returns the event, null or the refusal. */
  rule(ruling) {
    const event = decideRuling(ruling, this.state, this.now);
    return event === null || event instanceof Refusal ? event : this.record(event);
  }

  /** A crooked server can give an entry another `state`, `seed` or `puzzles`, or have it read another challenge: `seen`. */
  enter(entrantId, crooked = {}) {
    const { state = this.state, seed = this.seed, isInvited, seen } = crooked;
    const { puzzles = orderFor(state.terms, seed, entrantId).map((index) => this.puzzles[index]) } = crooked;
    const first = createEntry(state, {
      gameId: entrantId.repeat(2),
      entrantId,
      receivedAt: this.now,
      seed,
      puzzles,
      isInvited,
    });
    const challengeAt = (now) => seen ?? seenBy(this.state, entrantId, now);
    const table = { frames: [first], puzzles, secrets: secretsOf(seed, puzzles), now: this.now, challengeAt };
    this.entries.set(entrantId, Object.assign(Object.create(Table.prototype), table));
    return this.entries.get(entrantId);
  }

  #named(entrantId) {
    if (this.state.removed.includes(entrantId)) return null;
    return salted(this.names.get(entrantId) ?? NAMES[entrantId] ?? 'Somebody');
  }

  /** Does what closing does, and returns the lines of the export. */
  sealed() {
    if (this.state.stage === 'closed') return this.exported();
    this.now = Math.max(this.now, Date.parse(this.state.closesAt) + 1);
    if (this.state.stage === 'set') must(this.rule({ type: 'close' }));
    this.held = [...this.entries.keys()].sort().map((entrantId) => {
      const table = this.entries.get(entrantId);
      table.now = this.now;
      if (table.state.status !== 'ended') must(end()(table));
      if (this.isThird && !table.state.opened) must(open()(table));
      const named = this.#named(entrantId);
      const name = this.isThird && { nameHash: named && nameHashOf(named) };
      return { entrantId, gameId: table.state.id, ...name, ...signedExport(table) };
    });
    this.record({
      type: 'ChallengeClosed',
      entries: this.held.length,
      digest: this.held.reduce(digestWith, EMPTY_DIGEST),
    });
    return this.exported();
  }

  /** The lines of a closed challenge's export, as it is now. */
  exported() {
    const rows = ranked(
      this.held
        .filter(({ entrantId }) => this.#named(entrantId))
        .map(({ entrantId }) => ({
          entrantId,
          ...(this.isThird ? this.#named(entrantId) : { name: this.#named(entrantId).name }),
          ...scoreOf(this.entries.get(entrantId).state.attempts, this.state),
        })),
      this.state.terms,
    );
    return [
      {
        facts: [...this.facts],
        seal: OPERATOR.jws('fairwheel-standings', sealClaim(this.state)),
        keys: [OPERATOR.jwk],
      },
      ...this.held.map(({ gameId: _, ...line }) => ({
        ...line,
        standing: rows.find((row) => row.entrantId === line.entrantId) ?? null,
      })),
    ];
  }
}

/** What `export --signed` gives an entrant. */
export function signedExport({ state, commits }, by = OPERATOR) {
  return { commits, receipt: { ...receiptOf(state), signature: by.jws('fairwheel-receipt', receiptClaim(state)) } };
}

export const challenge = (answers = ['CAT', 'DOG'], terms = {}) => new Challenge(answers, terms);
export const challengesOf = (rulesVersion) => (answers, terms) => challenge(answers, { rulesVersion, ...terms });

// A deed does something to a challenge. `at` of support/given.ts times one, as it does a move.
export const close = () => (set) => set.rule({ type: 'close' });
export const moveClosing = (seconds) => (set) => set.rule({ type: 'move', closesAt: iso(seconds) });
export const remove =
  (entrantId, reason = 'Rude') =>
  (set) =>
    set.rule({ type: 'remove', entrantId, reason });
export const removeMany =
  (...entrantIds) =>
  (set) =>
    set.rule({ type: 'remove-many', entrantIds, reason: 'Rude' });
export const limit = (maxEntrants) => (set) => set.rule({ type: 'limit', maxEntrants });
export const rename =
  (entrantId, name = NAMES[entrantId]) =>
  (set) => {
    set.names.set(entrantId, name);
    return set.rule({ type: 'rename', entrantId, nameHash: nameHashOf(salted(name)) });
  };
export const link = (entrantId) => (set) => set.rule({ type: 'link', entrantId });
export const recorded = (type, fields) => (set) => set.record({ type, ...fields });
export const sealed = () => (set) => set.sealed();

// These are done at an entry's table.
export const start = () => send({ type: 'start' }, ENTRANT);
export const next = () => send({ type: 'next' }, ENTRANT);
export const end = () => send({ type: 'end' }, HOST);
export const open = () => send({ type: 'open' }, HOST);

/** An entrant who has entered makes these moves. */
export const plays =
  (entrantId, ...moves) =>
  (set) => {
    for (const move of moves) must(move(set.entries.get(entrantId)));
  };

/** The entrant enters, and makes these moves. */
export const enters =
  (entrantId, moves = [], crooked = {}) =>
  (set) => {
    const table = set.enter(entrantId, crooked);
    for (const move of moves) must(move(table));
  };

export function given(set, ...deeds) {
  for (const deed of deeds.flat()) must(deed(set));
  let [outcome, before] = [undefined, set.facts.length];
  const scenario = {
    set,
    when(deed) {
      before = set.facts.length;
      outcome = deed(set);
      return scenario;
    },
    /** Exactly these facts' events were appended, and nothing was refused. */
    thenFacts(...events) {
      must(outcome);
      expect(set.facts.slice(before).map(({ event }) => event)).toEqual(events);
      return scenario;
    },
    thenState(fields) {
      expect(set.state).toMatchObject(fields);
      return scenario;
    },
    thenRefused(reason, values = {}) {
      expect(outcome).toMatchObject({ reason, values });
      return scenario;
    },
  };
  return scenario;
}

export const exportOf = (set, ...deeds) => given(set, ...deeds).set.sealed();

export async function expectFault(lines, code, entrantId, detail, options) {
  const status = code === 'unreadable' || code === 'newer' ? code : 'unsound';
  const fault = { code, entrantId, detail: expect.stringContaining(detail) };
  expect(await auditChallenge(lines, options)).toMatchObject({ status, fault, standings: [] });
}
