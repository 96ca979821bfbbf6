import type { VNode } from 'preact';
import type { Finding } from '../../words/challenge-verdict.ts';

export function FindingText({ meaning, detail }: Finding): VNode {
  return (
    <p>
      <b>{meaning}</b>{' '}
      {detail && (
        <span lang="en" translate={false}>
          {detail}
        </span>
      )}
    </p>
  );
}
