import { Command } from 'commander';
import { EXIT_CODES } from '../audit/exit-codes.ts';
import { addBackendOptions, type BackendFlags } from '../backend.ts';
import { CliError } from '../errors.ts';

const EXAMPLES = `
Examples:
  fairwheel export 3f9c2b7e5d1a48c6b0e4a7d2c8f1e593 > game.jsonl
  fairwheel export 3f9c2b7e5d1a48c6b0e4a7d2c8f1e593 --signed --url https://games.example.com > game.json`;

export function exportCommand(): Command {
  const command = new Command('export')
    .description("Print a game's log, one commit a line, to keep or to verify.")
    .argument('<id>', "the game's id")
    .option('--signed', 'print one object, { commits, receipt, keys }, which a third party can check');
  return addBackendOptions(command)
    .addHelpText('after', EXAMPLES)
    .action(async (id: string, flags: BackendFlags & { readonly signed?: boolean }) => {
      const { fromBackend, gameIdIn } = await import('../audit/source.ts');
      const { writeExport } = await import('../../../domain/audit/export.ts');
      const gameId = gameIdIn(id);
      if (gameId === null)
        throw new CliError(`${id} is not a game's id, which has 32 hex digits.`, EXIT_CODES.unreadable);
      // Nothing is checked here: a forged log is evidence, and is kept as it was served.
      process.stdout.write(
        writeExport(
          await fromBackend(gameId, flags, async (client) =>
            flags.signed ? [await client.export(gameId)] : client.history(gameId),
          ),
        ),
      );
    });
}
