import { Command, InvalidArgumentError } from 'commander';
import { addBackendOptions, type BackendFlags, withBackend } from '../backend.ts';
import { creatorAt } from '../create-key.ts';

interface Flags extends BackendFlags {
  readonly wait: number;
}

export function smokeCommand(): Command {
  return addBackendOptions(new Command('smoke'))
    .description('Check a backend: play and verify a game of each mode, and try push, deadlines and bots.')
    .option('--wait <seconds>', 'how long a push, a deadline or a bot may take', parseSeconds, 30)
    .addHelpText(
      'after',
      '\nIt exits 0 if every check passes, and 1 if not. Its games stay in the log, and reach no webhook, results or event bus.\n' +
        "Where creating needs a key, set FAIRWHEEL_CREATE_KEY to an account's, or the backend's own.\n\n" +
        'Example:\n  fairwheel smoke --url http://127.0.0.1:4680',
    )
    .action(async (flags: Flags) => {
      const { smoke } = await import('../smoke/run.ts');
      await withBackend(flags, async (url) => smoke(await creatorAt(url, flags), flags.wait));
    });
}

function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= 600) return seconds;
  throw new InvalidArgumentError('It must be a number of seconds, above 0 and at most 600.');
}
