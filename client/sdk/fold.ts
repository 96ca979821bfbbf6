// Loaded only when a watcher has many commits to catch up on, since it brings the games' rules with it.

import { viewOf } from '../../domain/game/view.ts';
import { FORMAT } from '../../domain/model/chain.ts';
import type { Commit } from '../../domain/model/commit.ts';
import { applyCommit } from '../../domain/model/evolve.ts';
import { RULES_VERSION } from '../../domain/model/names.ts';
import type { GameState } from '../../domain/model/state.ts';
import type { Game } from '../../domain/model/view.ts';

export class Fold {
  #state: GameState | null = null;
  #isLost = false;

  /** The game after the next commit. Null from the first one that this version of the SDK does not understand. */
  next(commit: Commit): Game | null {
    if (this.#isLost) return null;
    try {
      this.#state = applyCommit(this.#state, commit);
      if (commit.format === FORMAT && this.#state.rulesVersion <= RULES_VERSION) return viewOf(this.#state);
    } catch {
      // An event, a mode or a kind of round from a newer server.
    }
    this.#isLost = true;
    return null;
  }
}
