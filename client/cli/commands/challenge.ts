import { Command, InvalidArgumentError, Option } from 'commander';
import { CHALLENGE_MODES } from '../../../domain/challenge/modes.ts';
import { addBackendOptions } from '../backend.ts';
import { addClassOptions } from '../class-flags.ts';
import { parseLocalTime } from '../dates.ts';
import { addRuleOptions } from '../game/game-flags.ts';
import { keyOption } from './verify.ts';

const WHICH = "the challenge's id, code or link";

function sub(name: string, description: string, example: string): Command {
  return addBackendOptions(new Command(name).description(description)).addHelpText(
    'after',
    `\nExample:\n  fairwheel challenge ${example}`,
  );
}

/** A command on a challenge that exists. */
function on(name: string, description: string, example: string, which = WHICH): Command {
  return sub(name, description, example)
    .argument('<challenge>', which)
    .addOption(
      new Option(
        '--token <token>',
        "the host's or an entry's, unless this machine has kept it, or FAIRWHEEL_CREATE_KEY is the key of an account that hosts it",
      ).env('FAIRWHEEL_TOKEN'),
    );
}

export function parseCount(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number.');
}

const hosting = (): Promise<typeof import('../challenge/hosting.ts')> => import('../challenge/hosting.ts');
const results = (): Promise<typeof import('../challenge/results.ts')> => import('../challenge/results.ts');
const proof = (): Promise<typeof import('../challenge/proof.ts')> => import('../challenge/proof.ts');

export function challengeCommand(): Command {
  const create = sub(
    'create',
    'Set puzzles for many people to play alone.',
    'create --title "Week 3" --puzzles spelling.txt --closes 2027-01-15T18:00',
  )
    .option('--title <title>', 'what entrants see it called')
    .option('--series <series>', "set it for that series' members")
    .addOption(
      new Option('--token <token>', "with --series, its host's, unless this machine has kept it").env(
        'FAIRWHEEL_TOKEN',
      ),
    )
    .addOption(new Option('--pack <name>', "deal from one of the backend's packs").conflicts('puzzles'))
    .option('--puzzles <file>', 'your own list')
    .addOption(new Option('--mode <mode>', 'classic unless given').choices(CHALLENGE_MODES))
    .addOption(new Option('--order <order>', 'the same for everybody unless given').choices(['same', 'shuffled']))
    .option('--opens <time>', 'in your time zone, unless it has one; now unless given', (text) =>
      parseLocalTime(text, '00:00'),
    )
    .option('--closes <time>', 'the same; a week after it opens unless given', (text) =>
      parseLocalTime(text, '23:59:59'),
    )
    .option('--max-entrants <n>', 'how many may enter without an invitation; 500 unless given', parseCount)
    .option('--per-address <n>', 'entries a day that strangers on one network may make; 200 unless given', parseCount)
    .option('--invited', 'only those whom you invite can enter')
    .addOption(
      new Option(
        '--rank-by <what>',
        'after puzzles solved; winnings unless given, or unless entrants meet different puzzles',
      ).choices(['winnings', 'misses']),
    )
    .addOption(
      new Option('--reveal <when>', 'when an entrant sees an answer that they missed; at-close unless given').choices([
        'at-close',
        'at-once',
      ]),
    )
    .option('--no-leaderboard', 'an entrant sees only their own row')
    .option('--json', 'print { challenge, code, hostToken, link }');
  return new Command('challenge')
    .description('Set, play and check challenges: the same puzzles for many people, each at their own pace.')
    .addHelpText('after', '\nExample:\n  fairwheel challenge create --title "Week 3" --puzzles spelling.txt')
    .addCommand(addRuleOptions(create).action(async (flags) => (await hosting()).create(flags)))
    .addCommand(
      addClassOptions(
        on('invite', 'Make an entry for each name, and print its link as CSV.', 'invite K7PX2M class.csv > links.csv'),
      )
        .argument('[names]', "one name a line, or a gradebook's CSV or .xlsx; - or nothing reads standard input")
        .action(async (which, names, flags) => (await import('../challenge/invite.ts')).invite(which, names, flags)),
    )
    .addCommand(
      on('limit', 'Change how many may enter without an invitation.', 'limit K7PX2M 0')
        .argument('<most>', '0 lets in only those whom you invite', parseCount)
        .action(async (which, most, flags) => (await hosting()).limit(which, most, flags)),
    )
    .addCommand(
      on(
        'play',
        'Enter a challenge and play it, or come back to your entry.',
        'play K7PX2M --name Ada',
        `${WHICH}, or your invitation's link`,
      )
        .option('--name <name>', 'your name; without it, you are asked')
        .action(async (which, flags) => (await import('../challenge/play.ts')).play(which, flags)),
    )
    .addCommand(
      on('standings', 'Show the standings.', 'standings K7PX2M')
        .option('--limit <n>', 'only the first so many', parseCount)
        .option('--json', 'print { standings, you, seal }')
        .action(async (which, flags) => (await results()).standings(which, flags)),
    )
    .addCommand(
      on('report', 'Show the host how each entrant and each puzzle fared.', 'report K7PX2M --csv > report.csv')
        .addOption(new Option('--json', 'print { entrants, puzzles }').conflicts('csv'))
        .option('--csv', 'print one row an entrant, by each puzzle')
        .action(async (which, flags) => (await results()).report(which, flags)),
    )
    .addCommand(
      on('close', 'Close it now, and wait for its seal.', 'close K7PX2M').action(async (which, flags) =>
        (await hosting()).close(which, flags),
      ),
    )
    .addCommand(
      on(
        'export',
        'Print a closed challenge, one entry a line, to keep or to verify.',
        'export K7PX2M > challenge.jsonl',
      ).action(async (which, flags) => (await proof()).exportChallenge(which, flags)),
    )
    .addCommand(
      on(
        'verify',
        'Replay every entry, and rank them again. It exits as "fairwheel verify" does.',
        'verify challenge.jsonl --key https://games.example.com',
        `${WHICH}, or an exported file; - reads standard input`,
      )
        .addOption(keyOption())
        .option('--entry <file>', "an entrant's own signed export, which the seal must include")
        .option('--json', 'print the verdict as JSON')
        .action(async (which, flags) => (await proof()).verify(which, flags)),
    );
}
