import { Command, Option } from 'commander';
import { CHALLENGE_MODES } from '../../../domain/challenge/modes.ts';
import { addBackendOptions } from '../backend.ts';
import { addClassOptions } from '../class-flags.ts';
import { addRuleOptions } from '../game/game-flags.ts';
import { parseCount } from './challenge.ts';
import { keyOption } from './verify.ts';

const WHICH = "the series' id, code or link";

function sub(name: string, description: string, example: string): Command {
  return addBackendOptions(new Command(name).description(description)).addHelpText(
    'after',
    `\nExample:\n  fairwheel series ${example}`,
  );
}

/** A command on a series that exists. */
function on(name: string, description: string, example: string, which = WHICH): Command {
  const token =
    "the host's or a member's, unless this machine has kept it, or FAIRWHEEL_CREATE_KEY is the key of an account that hosts it";
  return sub(name, description, example)
    .argument('<series>', which)
    .addOption(new Option('--token <token>', token).env('FAIRWHEEL_TOKEN'));
}

function overPeriod(command: Command): Command {
  return command.option('--period <period>', 'a month such as 2027-01, or a week such as 2027-W03; all unless given');
}

const results = (): Promise<typeof import('../series/results.ts')> => import('../series/results.ts');
const proof = (): Promise<typeof import('../series/proof.ts')> => import('../series/proof.ts');

export function seriesCommand(): Command {
  const create = sub(
    'create',
    'Start a class, or with --every a daily or weekly puzzle.',
    'create --title "Word of the day" --every day --at 06:00 --puzzles year.csv --open',
  )
    .option('--title <title>', 'what members see it called')
    .option('--zone <zone>', "an IANA time zone; this machine's unless given")
    .addOption(
      new Option('--every <period>', 'set a challenge by itself, from --puzzles or --pack').choices(['day', 'week']),
    )
    .option('--at <HH:MM>', 'when each opens; 00:00 unless given')
    .option('--starts <date>', 'the date of the first; so that one is open now, unless given')
    .option('--ends <date>', 'the last date on which one may open')
    .addOption(new Option('--pack <name>', "deal from one of the backend's packs").conflicts('puzzles'))
    .option('--puzzles <file>', 'your own list, which is played in order')
    .addOption(new Option('--mode <mode>', 'classic unless given').choices(CHALLENGE_MODES))
    .option('--open', 'anybody with the link can join; without it, only those whom you invite')
    .option('--max-entrants <n>', 'how many members it may have', parseCount)
    .addOption(
      new Option('--rank-by <what>', 'after puzzles solved; winnings unless given').choices(['winnings', 'misses']),
    )
    .option('--no-leaderboard', 'a member sees only their own row')
    .option('--json', 'print { series, code, hostToken, link }');
  return new Command('series')
    .description('Run and check series: a class for a term, or a daily puzzle.')
    .addHelpText('after', '\nExample:\n  fairwheel series create --title "5 Blue"')
    .addCommand(addRuleOptions(create).action(async (flags) => (await import('../series/create.ts')).create(flags)))
    .addCommand(
      addClassOptions(
        on(
          'invite',
          'Add each name as a member, and print their link and code as CSV.',
          'invite K7PX2M class.csv > slips.csv',
        ),
      )
        .argument('[names]', "one name a line, or a gradebook's CSV or .xlsx; - or nothing reads standard input")
        .action(async (which, names, flags) => (await import('../series/invite.ts')).invite(which, names, flags)),
    )
    .addCommand(
      overPeriod(on('standings', 'Show the standings over its closed challenges.', 'standings K7PX2M --period 2027-01'))
        .option('--limit <n>', 'only the first so many', parseCount)
        .option('--json', 'print { standings, you }')
        .action(async (which, flags) => (await results()).standings(which, flags)),
    )
    .addCommand(
      overPeriod(on('report', 'Show the host each member by each closed challenge.', 'report K7PX2M --csv > marks.csv'))
        .addOption(new Option('--json', 'print { challenges, members }').conflicts('csv'))
        .option('--csv', 'print one row a member, with a percentage for each challenge')
        .action(async (which, flags) => (await results()).report(which, flags)),
    )
    .addCommand(
      overPeriod(
        on('export', 'Print a period with all its challenges, to keep or to verify.', 'export K7PX2M > term.jsonl'),
      ).action(async (which, flags) => (await proof()).exportSeries(which, flags)),
    )
    .addCommand(
      overPeriod(
        on(
          'verify',
          'Verify each challenge, and add them up again. It exits as "fairwheel verify" does.',
          'verify term.jsonl --key https://games.example.com',
          `${WHICH}, or an exported file; - reads standard input`,
        ),
      )
        .addOption(keyOption())
        .option('--json', 'print the verdict as JSON')
        .action(async (which, flags) => (await proof()).verify(which, flags)),
    );
}
