import { addList } from '../../sdk/add-list.ts';
import { type Cell, csvOf } from '../../words/csv.ts';
import { listedWords } from '../../words/hosting.ts';
import { messageOf } from '../../words/message-of.ts';
import { plainText } from '../../words/plain-text.ts';
import { loadClassFile } from '../class-file.ts';
import type { ClassFlags } from '../class-flags.ts';
import { CliError } from '../errors.ts';
import { type SeriesFlags, withSeries } from './open.ts';

export function invite(which: string, path: string | undefined, flags: SeriesFlags & ClassFlags): Promise<void> {
  if (path === undefined && process.stdin.isTTY)
    throw new CliError("Name a file with one name a line, or a gradebook's export.", 2);
  return withSeries(which, flags, 'host', async (host) => {
    const { people, nameless } = await loadClassFile(path, flags, host.series.defaults.language ?? 'en');
    if (nameless.length > 0) process.exitCode = 1;
    const rows: Cell[][] = [['name', 'link', 'code', 'memberId', 'ref']];
    try {
      for await (const line of addList(host, people, await host.members())) {
        const note = listedWords(line, messageOf);
        if (note !== null) console.error(plainText(`fairwheel: ${note}`));
        if (line.outcome === 'invited') {
          const { name, link, code, entrantId, ref } = line.invited;
          rows.push([name, link, code, entrantId, ref]);
        } else if (line.outcome !== 'removed') process.exitCode = 1;
      }
    } finally {
      process.stdout.write(csvOf(rows));
    }
    if (flags.url === undefined)
      console.error(
        'These links are for this machine. For links that others can open, give --url the address that they use.',
      );
  });
}
