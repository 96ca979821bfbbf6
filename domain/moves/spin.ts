import type { Wedge } from '../model/rules.ts';
import { roundOf } from '../model/state.ts';
import { choose, emit, nothing, type Step, sequence } from '../model/step.ts';

export function spin(seat: number, entropy: string, landed: (wedge: Wedge) => Step = () => nothing): Step {
  return choose((state, secrets) => {
    const wheel = roundOf(state).plan.wheel ?? [];
    const n = state.spins + 1;
    const index = secrets.draw(`spin:${n}:${entropy}`, wheel.length);
    const wedge = wheel[index];
    if (wedge === undefined) throw new Error(`The wheel has no wedge ${index}.`);
    return sequence(emit({ type: 'Spun', seat, n, entropy, index, wedge }), landed(wedge));
  });
}
