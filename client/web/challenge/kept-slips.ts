// The links of the invitations that this browser has made, so that their slips can be printed again. Signing out wipes them.
import { keep, recall } from '../kept/store.ts';

/** By entrant's id, in the order in which they were invited. Names come from the report, so none is kept here. */
export function keptLinks(challengeId: string): Map<string, string> {
  return new Map(recall<[string, string][]>(`slips.${challengeId}`));
}

export function keepLink(challengeId: string, entrantId: string, link: string): void {
  keep(`slips.${challengeId}`, [...keptLinks(challengeId).set(entrantId, link)]);
}
