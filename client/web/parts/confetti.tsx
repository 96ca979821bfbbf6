import type { VNode } from 'preact';

const PIECES = 24;

export function Confetti(): VNode {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, at) => (
        <i key={at} class={`seat-${at % 8}`} style={{ '--at': at / PIECES, '--lag': ((at * 7) % 11) / 11 }} />
      ))}
    </div>
  );
}
