// A rename's fact holds only the name's hash. So the name is proposed on its person's row first, and whoever finds the
// hash in the log can give it, whatever dies or is sent again.
import { nameHashOf } from '../../domain/challenge/seal.ts';
import { Refusal } from '../../domain/refusal.ts';
import { tidy } from '../../domain/text/plain.ts';
import { rows } from '../adapters/dynamodb/own-stores.ts';
import type { Joined, Proposal } from '../adapters/dynamodb/rows.ts';
import { randomHex } from '../log/fingerprint.ts';
import { claimName, releaseName } from './names.ts';
import type { People, Roll } from './roll.ts';

export const RENAMES_REMEMBERED = 32;

/** Puts a name among a row's proposals, or takes it out. Returns the row as it was. */
export function setProposed(
  roll: People,
  id: string,
  proposal: Proposal,
  isProposed: boolean,
  signal: AbortSignal,
): Promise<Joined | null> {
  const proposing = ({ proposed = [] }: Joined): Proposal[] =>
    [...proposed.filter(({ salt }) => salt !== proposal.salt), ...(isProposed ? [proposal] : [])].slice(
      -RENAMES_REMEMBERED,
    );
  return rows(roll.people).update(roll, id, (was) => ({ ...was, proposed: proposing(was) }), signal);
}

/** Claims the name for the fact of this version, which is about to be appended. */
type Propose = (roll: Roll, version: number) => Promise<Refusal | null>;

/** `rule` records the fact, and gives the name. A proposal that is left over afterwards is withdrawn. */
export async function renaming<Ruled>(
  roll: People,
  entrantId: string,
  name: string,
  rule: (nameHash: string, propose: Propose) => Promise<Ruled | Refusal>,
  signal: AbortSignal,
): Promise<Ruled | Refusal> {
  const proposal = { name: tidy(name), salt: randomHex(16) };
  let isProposed = false;
  const ruled = await rule(nameHashOf(proposal), async (now, version) => {
    isProposed = true;
    const was = await setProposed(roll, entrantId, proposal, true, signal);
    return claimName(rows, now, { entrantId, version, hasId: was?.hasId }, proposal.name, signal);
  });
  // It was refused, or another try of this request won.
  if (isProposed) await setProposed(roll, entrantId, proposal, false, signal);
  if (isProposed && ruled instanceof Refusal) await releaseName(rows, roll, entrantId, proposal.name, signal);
  return ruled;
}

/** Gives the name that the fact of this version is for, unless a later one has been given. */
export async function giveProposed(
  roll: People,
  id: string,
  nameHash: string,
  version: number,
  signal: AbortSignal,
): Promise<void> {
  const chosenIn = (row: Joined | null): Proposal | undefined =>
    row?.proposed?.find((each) => nameHashOf(each) === nameHash);
  const renamed = <Row extends Joined>(row: Row): Row => {
    const chosen = chosenIn(row);
    if (chosen === undefined) return row;
    const proposed = row.proposed?.filter((each) => each !== chosen);
    return (row.version ?? 0) >= version ? { ...row, proposed } : { ...row, ...chosen, version, proposed };
  };
  const was = await rows(roll.people).update(roll, id, renamed, signal);
  const chosen = chosenIn(was);
  for (const unused of chosen ? [chosen.name, was?.name ?? chosen.name] : [])
    await releaseName(rows, roll, id, unused, signal, version);
}
