import { challengeEditionOf } from '../../../domain/challenge/editions.ts';
import { type Invited, inviteList } from '../../sdk/invite-list.ts';
import { invitationsCsv } from '../../words/challenges.ts';
import { listedWords, STRANGERS_CAN_ENTER, takesStrangers, warningsBeforeInviting } from '../../words/hosting.ts';
import { messageOf } from '../../words/message-of.ts';
import { plainText } from '../../words/plain-text.ts';
import { loadClassFile } from '../class-file.ts';
import type { ClassFlags } from '../class-flags.ts';
import { accountKey } from '../create-key.ts';
import { CliError } from '../errors.ts';
import { type ChallengeFlags, withChallenge } from './open.ts';

export function invite(which: string, path: string | undefined, flags: ChallengeFlags & ClassFlags): Promise<void> {
  if (path === undefined && process.stdin.isTTY)
    throw new CliError("Name a file with one name a line, or a gradebook's export.", 2);
  return withChallenge(which, flags, 'host', async (host) => {
    const { language } = host.challenge;
    const { people, nameless } = await loadClassFile(path, flags, language === 'und' ? 'en' : language);
    if (nameless.length > 0) process.exitCode = 1;
    const { entrants } = await host.report();
    for (const warning of warningsBeforeInviting(host.challenge, people, entrants)) console.error(plainText(warning));
    const invited: Invited[] = [];
    try {
      for await (const line of inviteList(host, people, { entrants, accountKey: accountKey() })) {
        const note = listedWords(line, messageOf);
        if (note !== null) console.error(plainText(`fairwheel: ${note}`));
        if (line.outcome === 'invited') invited.push(line.invited);
        else if (line.outcome !== 'removed') process.exitCode = 1;
      }
    } finally {
      process.stdout.write(invitationsCsv(invited));
    }
    const { challenge } = host;
    if (takesStrangers(challenge)) {
      console.error(STRANGERS_CAN_ENTER);
      if (challengeEditionOf(challenge).capsOnlyStrangers)
        console.error(`To let in only those whom you invite, run "fairwheel challenge limit ${challenge.code} 0".`);
    }
    if (flags.url === undefined)
      console.error(
        'These links are for this machine. For links that others can open, give --url the address that they use.',
      );
  });
}
