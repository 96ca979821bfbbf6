#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command, CommanderError } from 'commander';
import { packageRoot } from '../../infra/bundles.ts';
import { messageOf } from '../words/message-of.ts';
import { plainText } from '../words/plain-text.ts';
import { adminCommand } from './commands/admin.ts';
import { challengeCommand } from './commands/challenge.ts';
import { exportCommand } from './commands/export.ts';
import { hostCommand } from './commands/host.ts';
import { joinCommand } from './commands/join.ts';
import { playCommand } from './commands/play.ts';
import { puzzlesCommand } from './commands/puzzles.ts';
import { replayCommand } from './commands/replay.ts';
import { resultsCommand } from './commands/results.ts';
import { seriesCommand } from './commands/series.ts';
import { serveCommand } from './commands/serve.ts';
import { smokeCommand } from './commands/smoke.ts';
import { verifyCommand } from './commands/verify.ts';
import { watchCommand } from './commands/watch.ts';
import { adviceOnKey } from './create-key.ts';
import { CliError } from './errors.ts';

/** A wrong flag or argument. It is not 1, which `verify` keeps for a log that is unsound. */
const USAGE_EXIT_CODE = 2;

const commands: readonly Command[] = [
  playCommand(),
  hostCommand(),
  joinCommand(),
  watchCommand(),
  serveCommand(),
  replayCommand(),
  exportCommand(),
  verifyCommand(),
  challengeCommand(),
  seriesCommand(),
  resultsCommand(),
  puzzlesCommand(),
  smokeCommand(),
  adminCommand(),
];

function reportInOneLine(command: Command): void {
  command.exitOverride().configureOutput({
    outputError: (message, write) =>
      write(
        `fairwheel: ${plainText(
          message
            .replace(/^error: /, '')
            .replace(/\s+/g, ' ')
            .trim(),
        )}\n`,
      ),
  });
  command.commands.forEach(reportInOneLine);
}

const { version }: { version: string } = JSON.parse(readFileSync(join(packageRoot(), 'package.json'), 'utf8'));
const program = new Command('fairwheel')
  .description('Spin-the-wheel word games that anyone can replay and check.')
  .version(version)
  .addHelpText('after', '\nExample:\n  fairwheel play');
for (const command of commands) program.addCommand(command);
reportInOneLine(program);

// A reader such as `head` may close the pipe before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : USAGE_EXIT_CODE;
  } else {
    console.error(`fairwheel: ${plainText(adviceOnKey(error) ?? messageOf(error))}`);
    process.exitCode = error instanceof CliError ? error.exitCode : 1;
  }
}
