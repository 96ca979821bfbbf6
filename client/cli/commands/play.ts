import { Command } from 'commander';
import type { ModeName } from '../../../domain/model/names.ts';
import { addBackendOptions } from '../backend.ts';
import { addGameOptions, namesIn } from '../game/game-flags.ts';
import type { PlayFlags } from '../game/play.ts';

const EXAMPLES = `
Examples:
  fairwheel play
  fairwheel play classic --players Ada,Ben --rounds 3
  fairwheel play show --players Ada --bots normal,expert
  fairwheel play count --puzzles spelling.txt --in-order`;

export function playCommand(): Command {
  const command = new Command('play')
    .description('Play a game at this keyboard.')
    .option('--players <names>', 'the people who play, such as Ada,Ben', namesIn);
  return addGameOptions(addBackendOptions(command))
    .addHelpText('after', EXAMPLES)
    .action(async (mode: ModeName | undefined, flags: PlayFlags) =>
      (await import('../game/play.ts')).play(mode, flags),
    );
}
