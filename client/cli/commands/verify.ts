import { Command, Option } from 'commander';
import { AuditFault } from '../../../domain/audit/fault.ts';
import { verdictLines } from '../../words/verdict-sections.ts';
import { EXIT_CODES } from '../audit/exit-codes.ts';
import { addBackendOptions, type BackendFlags } from '../backend.ts';
import { CliError } from '../errors.ts';

interface VerifyFlags extends BackendFlags {
  readonly receipt?: readonly string[];
  readonly key?: readonly string[];
  readonly json?: boolean;
}

const HELP = `
Exit codes:
  0  sound
  1  unsound, or at odds with a receipt
  2  unreadable, of a newer version, sound so far but unfinished, or with --key unsigned

Examples:
  fairwheel verify 3f9c2b7e5d1a48c6b0e4a7d2c8f1e593
  fairwheel verify game.jsonl --receipt 27:HASH --json
  fairwheel verify game.json --key https://games.example.com`;

export function verifyCommand(): Command {
  const command = new Command('verify')
    .description('Check that a game was played by its rules, and that its log is unaltered.')
    .argument('[game]', "a game's id, or an exported file; - or nothing reads standard input")
    .option('--receipt <version:hash>', 'a receipt that the log must agree with, or its JWS; may be repeated', collect)
    .addOption(keyOption())
    .option('--json', 'print the verdict as JSON');
  return addBackendOptions(command)
    .addHelpText('after', HELP)
    .action(async (source: string | undefined, flags: VerifyFlags) => {
      const { examineSource } = await import('../audit/source.ts');
      const { asciiJson } = await import('../../../domain/audit/export.ts');
      const { receiptIn } = await import('../../../domain/audit/receipt-text.ts');
      const { trustIn } = await import('../audit/trust.ts');
      const receipts = (flags.receipt ?? []).map((text) => {
        const receipt = receiptIn(text);
        if (receipt instanceof AuditFault) throw new CliError(`--receipt: ${receipt.detail}`, 2);
        return receipt;
      });
      const examined = await examineSource(source, flags, { receipts, trust: await trustIn(flags.key) });
      const { verdict } = examined;
      process.exitCode = EXIT_CODES[verdict.status];
      if (flags.json) console.log(asciiJson(verdict, 2));
      else if (verdict.status === 'unreadable') console.error(`fairwheel: ${verdictLines(examined).join(' ')}`);
      else console.log(verdictLines(examined).join('\n'));
    });
}

function collect(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}

export function keyOption(): Option {
  return new Option(
    '--key <key>',
    "demand a signature by this key: a deployment's URL, a JWKS file or a thumbprint",
  ).argParser(collect);
}
