// Makes a commit again from its command, with the functions that the server uses.

import { openingEvents } from '../game/create.ts';
import { commitCommand } from '../game/decide.ts';
import { hashedCommit } from '../model/chain.ts';
import type { Frame } from '../model/commit.ts';
import { applyCommit, initialState } from '../model/evolve.ts';
import type { GameState } from '../model/state.ts';
import { Refusal } from '../refusal.ts';
import { creationOf } from './creation.ts';
import { commitDifference } from './difference.ts';
import { AuditFault, Mismatch } from './fault.ts';
import { type ClaimedCommit, commandOf } from './form.ts';
import { type Openings, openingFault } from './openings.ts';
import { challengeSeenIn } from './seen-in.ts';
import { secretsFor } from './stand-in.ts';

export function replayFirst(claimed: ClaimedCommit, openings: Openings): Frame | AuditFault {
  const creation = creationOf(claimed);
  if (creation instanceof AuditFault) return creation;
  const { command, created } = creation;
  const { gameId, at } = claimed;
  const secrets = secretsFor(claimed.events, initialState(gameId, at, created), openings);
  const events = openingEvents(gameId, at, created, secrets);
  const commit = hashedCommit({ gameId, version: 1, at, by: { role: 'host' }, command, events, prev: null });
  return agreed({ commit, state: applyCommit(null, commit) }, claimed);
}

export function replayNext(claimed: ClaimedCommit, state: GameState, openings: Openings): Frame | AuditFault {
  const command = commandOf(claimed);
  if (command instanceof AuditFault) return command;
  const play = (standings?: GameState): Frame | Refusal =>
    commitCommand(
      command,
      state,
      secretsFor(claimed.events, state, openings, standings),
      claimed.by,
      Date.parse(claimed.at),
      { challenge: challengeSeenIn(claimed, state) },
    );
  const first = play();
  // While the seed is unopened, a finalist is read back from among the leaders that this very commit leaves.
  const mayDrawFinalist = openings.seed === null && claimed.events.some(({ kind }) => kind === 'bonus');
  const frame = mayDrawFinalist && !(first instanceof Refusal) ? play(first.state) : first;
  if (frame instanceof Refusal) {
    return new AuditFault(
      'rules',
      `Expected the rules to refuse its "${command.type}", and found it accepted. ${frame.detail}`,
    );
  }
  return openingFault(claimed.events, state, openings) ?? agreed(frame, claimed);
}

function agreed(frame: Frame, claimed: ClaimedCommit): Frame | AuditFault {
  const difference = commitDifference(frame.commit, claimed);
  return difference === null ? frame : new Mismatch('rules', difference, frame);
}
