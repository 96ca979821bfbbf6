import { Command, InvalidArgumentError } from 'commander';
import type { Receipt } from '../../../domain/model/commit.ts';
import { verdictLines } from '../../words/verdict.ts';
import { EXIT_CODES } from '../audit/exit-codes.ts';
import { addBackendOptions, type BackendFlags } from '../backend.ts';

interface VerifyFlags extends BackendFlags {
  readonly receipt?: readonly Receipt[];
  readonly json?: boolean;
}

const HELP = `
Exit codes:
  0  sound
  1  unsound, or at odds with a receipt
  2  unreadable, of a newer version, or sound so far but unfinished

Examples:
  fairwheel verify 3f9c2b7e5d1a48c6b0e4a7d2c8f1e593
  fairwheel verify game.jsonl --receipt 27:HASH --json`;

export function verifyCommand(): Command {
  const command = new Command('verify')
    .description('Check that a game was played by its rules, and that its log is unaltered.')
    .argument('[game]', "a game's id, or an exported file; - or nothing reads standard input")
    .option('--receipt <version:hash>', 'a receipt that the log must agree with; may be repeated', addReceipt)
    .option('--json', 'print the verdict as JSON');
  return addBackendOptions(command)
    .addHelpText('after', HELP)
    .action(async (source: string | undefined, flags: VerifyFlags) => {
      const { examineSource } = await import('../audit/source.ts');
      const { asciiJson } = await import('../../../domain/audit/export.ts');
      const { verdict } = await examineSource(source, flags, flags.receipt);
      process.exitCode = EXIT_CODES[verdict.status];
      if (flags.json) console.log(asciiJson(verdict, 2));
      else if (verdict.status === 'unreadable') console.error(`fairwheel: ${verdictLines(verdict).join(' ')}`);
      else console.log(verdictLines(verdict).join('\n'));
    });
}

/** A mistyped receipt is a wrong argument. Taken as given, it would make an honest log look forged. */
function addReceipt(text: string, earlier: readonly Receipt[] = []): Receipt[] {
  const [, version, hash] = /^([1-9]\d{0,8}):([\da-f]{64})$/.exec(text.trim().toLowerCase()) ?? [];
  if (hash === undefined)
    throw new InvalidArgumentError('A receipt is a version, a colon and all 64 hex digits of a hash.');
  return [...earlier, { version: Number(version), hash }];
}
