import { createInterface } from 'node:readline';
import { plainText } from '../../words/plain-text.ts';
import type { Keyboard } from './keyboard.ts';
import type { Terminal } from './terminal.ts';

/** Reading stops this far ahead of the game, so that an endless pipe cannot fill the memory. */
const MOST_LINES_AHEAD = 1_000;

/** For pipes: a transcript, in which the panel is printed again whenever it changes. */
export function plainTerminal(keyboard: Keyboard): Terminal {
  const { stdin, stdout } = process;
  const reader = createInterface({ input: stdin, terminal: false, crlfDelay: Number.POSITIVE_INFINITY });
  reader.on('close', () => keyboard.end());
  reader.on('line', (line) => {
    keyboard.enter(line);
    if (keyboard.backlog > MOST_LINES_AHEAD) stdin.pause();
  });
  let lastPanel = '';
  let openPrompt: string | null = null;

  function print(...lines: readonly string[]): void {
    if (lines.length === 0) return;
    closePrompt();
    stdout.write(`${lines.join('\n')}\n`);
  }

  function closePrompt(): void {
    if (openPrompt !== null) stdout.write('\n');
    openPrompt = null;
  }

  return {
    live: false,
    keyboard,
    print,
    show({ panel, prompt }): void {
      if (panel.join('\n') !== lastPanel) print(...panel);
      lastPanel = panel.join('\n');
      if (prompt === openPrompt) return;
      closePrompt();
      if (prompt !== null) stdout.write(`${prompt} `);
      openPrompt = prompt;
    },
    take(): string {
      const line = keyboard.take();
      if (keyboard.backlog === 0) stdin.resume();
      const echoed = stdin.isTTY && stdout.isTTY;
      if (!echoed) stdout.write(`${openPrompt === null ? '> ' : ''}${plainText(line)}\n`);
      openPrompt = null;
      return line;
    },
    dropTyping(): void {},
    close(): void {
      closePrompt();
      reader.close();
      stdin.destroy();
    },
  };
}
