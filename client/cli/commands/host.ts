import { Command, Option } from 'commander';
import type { ModeName } from '../../../domain/model/names.ts';
import { addBackendOptions } from '../backend.ts';
import { addGameOptions, namesIn } from '../game/game-flags.ts';
import type { HostFlags } from '../game/host.ts';

const EXAMPLES = `
Examples:
  fairwheel host show
  fairwheel host classic --teams Red,Blue --rounds 5 --puzzles vocabulary.csv
  fairwheel host --resume K7PX2M`;

export function hostCommand(): Command {
  const command = new Command('host')
    .description('Open a lobby that others join with a code, and rule the game.')
    .option('--teams <names>', 'seats that any number of people join, such as Red,Blue', namesIn)
    .addOption(new Option('--resume <code>', 'come back to your game, by its code or id').conflicts(['teams', 'bots']));
  return addGameOptions(addBackendOptions(command))
    .addHelpText('after', EXAMPLES)
    .action(async (mode: ModeName | undefined, flags: HostFlags) =>
      (await import('../game/host.ts')).host(mode, flags),
    );
}
