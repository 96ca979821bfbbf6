import type { GameSummary } from '../../../infra/admin/list-games.ts';
import { plainText } from '../../words/plain-text.ts';

export function gameLine({ id, createdAt, mode, status, commits, players, challengeId }: GameSummary): string {
  const cells = [id, (createdAt ?? '?').slice(0, 16).padEnd(16), (mode ?? '?').padEnd(7), status.padEnd(8)];
  const entry = challengeId ? [`(in the challenge ${challengeId})`] : [];
  return plainText([...cells, String(commits).padStart(7), [players.join(', '), ...entry].join(' ').trim()].join('  '));
}
