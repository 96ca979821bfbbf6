import type { Wedge } from '../model/rules.ts';
import { roundOf } from '../model/state.ts';
import { choose, emit, nothing, type Step, sequence } from '../model/step.ts';

export function spin(seat: number, entropy: string, landed: (wedge: Wedge) => Step = () => nothing): Step {
  return choose((state, secrets) => {
    const wheel = roundOf(state).plan.wheel ?? [];
    const n = state.spins + 1;
    const text =
      state.rules.spins === 'shared'
        ? `spin:${secrets.commitment(roundOf(state).puzzle)}:${roundOf(state).spins + 1}`
        : `spin:${n}:${entropy}`;
    const index = secrets.draw(text, wheel.length);
    const wedge = wheel[index];
    if (wedge === undefined) throw new Error(`The wheel has no wedge ${index}.`);
    return sequence(emit({ type: 'Spun', seat, n, entropy, index, wedge }), landed(wedge));
  });
}
