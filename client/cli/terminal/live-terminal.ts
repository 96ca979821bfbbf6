import { createInterface, emitKeypressEvents, type Key } from 'node:readline';
import { PassThrough, Writable } from 'node:stream';
import stringWidth from 'fast-string-width';
import { wrapAnsi } from 'fast-wrap-ansi';
import { plainText } from '../../words/plain-text.ts';
import type { Keyboard } from './keyboard.ts';
import { paint } from './paint.ts';
import { BLANK, columns, type Terminal } from './terminal.ts';

/** Those who lose a race to the buzzer press their keys a moment later, which must not land in the winner's answer. */
const LATE_PRESS_MS = 600;

/**
 * For a person: the panel and the line being typed stay at the foot of the screen, and what is printed scrolls by
 * above them. Readline only edits the line. All drawing is done here, so nothing can land in the middle of it.
 */
export function liveTerminal(keyboard: Keyboard): Terminal {
  const { stdin, stdout } = process;
  const nowhere = new Writable({ write: (_chunk, _encoding, done): void => done() });
  const editor = createInterface({ input: new PassThrough(), output: nowhere, terminal: true });
  let footer = BLANK;
  /** The rows on the screen above the cursor's own, and how far along that one it stands. */
  let drawn: { rows: readonly string[]; column: number; text: string } = { rows: [], column: 0, text: '' };
  let lastHot = { hotKey: footer.hotKey, until: 0 };

  function fold(line: string): string[] {
    return wrapAnsi(line, columns() - 1, { hard: true, trim: false }).split('\n');
  }

  /** A line too long for one row slides sideways, so that the cursor is always on the last row. */
  function inputRows(): { rows: string[]; column: number } {
    const rows = fold(`${footer.prompt ?? (editor.line === '' ? '' : '>')} `.trimStart());
    if (stringWidth(rows.at(-1) ?? '') > columns() - 16) rows.push('> ');
    const prompt = rows.pop() ?? '';
    const room = Math.max(1, columns() - 1 - stringWidth(prompt));
    const before = Array.from(plainText(editor.line.slice(0, editor.cursor))).slice(-room);
    const after = Array.from(plainText(editor.line.slice(editor.cursor))).slice(0, room);
    while (stringWidth(before.join('')) > room) before.shift();
    while (stringWidth([...before, ...after].join('')) > room) after.pop();
    const upToCursor = prompt + before.join('');
    return { rows: [...rows, upToCursor + after.join('')], column: stringWidth(upToCursor) };
  }

  function draw(printed: readonly string[] = []): void {
    const input = inputRows();
    const rows = [...footer.panel.flatMap(fold), ...input.rows].slice(-Math.max(1, (stdout.rows || 24) - 1));
    const text = `${rows.join('\n')}\x1b[${input.column + 1}G`;
    if (printed.length === 0 && text === drawn.text) return;
    // A window that has been made narrower has wrapped the rows that were drawn for the wider one.
    const height = drawn.rows.reduce((sum, row) => sum + Math.max(1, Math.ceil(stringWidth(row) / columns())), 0);
    const up = height + Math.floor(drawn.column / columns());
    // The terminal wraps what is printed by itself, so that a long command can still be copied as one line.
    const above = printed.map((row) => `${row}\n`);
    // Erasing below from the top left corner makes some terminals copy the screen to their scrollback.
    stdout.write(`${up > 0 ? `\x1b[${up}A` : ''}\r\x1b[K\x1b[2G\x1b[J\r${above.join('')}${text}`);
    drawn = { rows: rows.slice(0, -1), column: input.column, text };
  }

  function dropTyping(): void {
    editor.write(null, { ctrl: true, name: 'e' });
    editor.write(null, { ctrl: true, name: 'u' });
  }

  function pressed(char: string | undefined, key: Key): void {
    const hot = footer.hotKey?.(char ?? '', editor.line) ?? null;
    const late = Date.now() < lastHot.until && editor.line === '' && lastHot.hotKey?.(char ?? '', '');
    if (key.ctrl && key.name === 'c') keyboard.interrupt();
    else if (key.ctrl && key.name === 'd' && editor.line === '') keyboard.end();
    else if (late || (key.ctrl && key.name === 'z')) return;
    else if (hot === null) editor.write(char ?? null, key);
    else {
      lastHot = { hotKey: footer.hotKey, until: Date.now() + LATE_PRESS_MS };
      dropTyping();
      keyboard.enter(hot);
    }
    draw();
  }

  const redraw = (): void => draw();
  editor.on('line', (line) => keyboard.enter(line));
  emitKeypressEvents(stdin);
  stdin.setRawMode(true);
  stdin.on('keypress', pressed).on('end', () => keyboard.end());
  stdout.on('resize', redraw);

  return {
    live: true,
    keyboard,
    print: (...lines): void => draw(lines),
    show(next): void {
      footer = next;
      draw();
    },
    take(): string {
      const line = keyboard.take();
      draw([paint('dim', `> ${plainText(line)}`)]);
      return line;
    },
    dropTyping,
    close(): void {
      footer = BLANK;
      dropTyping();
      draw();
      stdout.off('resize', redraw);
      stdin.off('keypress', pressed).setRawMode(false).pause();
      editor.close();
    },
  };
}
