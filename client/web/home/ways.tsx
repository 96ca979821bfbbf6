// Who plays. Every way starts a game with one press, because its names have defaults.

import type { ComponentChildren, VNode } from 'preact';
import { LIMITS } from '../../../domain/limits.ts';
import { OUTLINES } from '../../../domain/modes/outlines.ts';
import { t } from '../../../languages/t.ts';
import type { BotLevel, ModeName } from '../../sdk/index.ts';
import { BOT_OPTIONS } from '../host/bot-options.ts';
import { useKept } from '../kept/use-kept.ts';
import { Form, Select } from '../parts/forms.tsx';
import type { Seats } from './new-game.ts';

interface Props {
  readonly mode: ModeName;
  readonly botsNote: ComponentChildren;
  readonly onPlay: (seats: Seats) => void;
}

const TEAMS = [
  t('Foxes [[the name of a team]]'),
  t('Owls [[the name of a team]]'),
  t('Otters [[the name of a team]]'),
  t('Bears [[the name of a team]]'),
  t('Hares [[the name of a team]]'),
  t('Wolves [[the name of a team]]'),
  t('Herons [[the name of a team]]'),
  t('Moths [[the name of a team]]'),
];
const PLAYERS = TEAMS.map((_, seat) => t('Player {number}', { number: seat + 1 }));
const BOT_COUNTS = [1, 2, 3].map((count) => [count, String(count)] as const);

const PLAYER_WORDS: NamesProps['words'] = {
  name: (number) => t('Name of player {number}', { number }),
  fewer: t('One player fewer'),
  more: t('One player more'),
};

const TEAM_WORDS: NamesProps['words'] = {
  name: (number) => t('Name of team {number}', { number }),
  fewer: t('One team fewer'),
  more: t('One team more'),
};

export function Ways({ mode, botsNote, onPlay }: Props): VNode {
  const { min, max } = OUTLINES[mode].seats;
  const [name, setName] = useKept('name', '');
  const [bots, setBots] = useKept<{ level: BotLevel; count: number }>('bots', { level: 'normal', count: 2 });
  const [players, setPlayers] = useKept('players', ['', '']);
  const [teams, setTeams] = useKept('teams', ['', '']);
  const you = name.trim() || t('Player {number}', { number: 1 });
  const yourName = (
    <label class="field">
      <span>{t('Your name')}</span>
      <input
        value={name}
        placeholder={you}
        maxLength={LIMITS.name}
        onInput={({ currentTarget }) => setName(currentTarget.value)}
      />
    </label>
  );
  const opponents = Array.from({ length: bots.count }, () => ({ bot: bots.level }));
  return (
    <div class="ways">
      {min === 1 && (
        <Way title={t('Play alone')} onPlay={() => onPlay({ players: [you] })}>
          {yourName}
        </Way>
      )}
      {max > 1 && (
        <>
          <Way title={t('Against bots')} onPlay={() => onPlay({ players: [you, ...opponents] })}>
            {min > 1 && yourName}
            <div class="row">
              <Select
                label={t('Bots [[label: how many]]')}
                value={bots.count}
                options={BOT_COUNTS}
                onChange={(count) => setBots({ ...bots, count })}
              />
              <Select<BotLevel>
                label={t('Level [[label: how well the bots play]]')}
                value={bots.level}
                options={BOT_OPTIONS}
                onChange={(level) => setBots({ ...bots, level })}
              />
            </div>
            {botsNote}
          </Way>
          <Way title={t('At one screen')} onPlay={() => onPlay({ players: filled(players, PLAYERS) })}>
            <Names words={PLAYER_WORDS} names={players} defaults={PLAYERS} onChange={setPlayers} />
          </Way>
        </>
      )}
      <Way title={max > 1 ? t('With phones') : t('With a phone')} onPlay={() => onPlay({})}>
        <p class="aside">
          {max > 1
            ? t('This screen is the board. Up to {max} join with a code or a QR code.', { max })
            : t('This screen is the board. The player joins with a code or a QR code.')}
        </p>
      </Way>
      {max > 1 && (
        <Way title={t('In teams')} onPlay={() => onPlay({ teams: filled(teams, TEAMS) })}>
          <Names words={TEAM_WORDS} names={teams} defaults={TEAMS} onChange={setTeams} />
        </Way>
      )}
    </div>
  );
}

function filled(names: readonly string[], defaults: readonly string[]): string[] {
  return names.map((name, at) => name.trim() || (defaults[at] ?? ''));
}

function Way(props: {
  readonly title: string;
  readonly onPlay: () => void;
  readonly children: ComponentChildren;
}): VNode {
  return (
    <Form class="way" onSubmit={props.onPlay}>
      <button type="submit" class="primary">
        {props.title}
      </button>
      {props.children}
    </Form>
  );
}

interface NamesProps {
  readonly words: { name(number: number): string; readonly fewer: string; readonly more: string };
  readonly names: string[];
  readonly defaults: readonly string[];
  readonly onChange: (names: string[]) => void;
}

function Names({ words, names, defaults, onChange }: NamesProps): VNode {
  return (
    <>
      <div class="names">
        {names.map((name, at) => (
          <input
            key={at}
            aria-label={words.name(at + 1)}
            value={name}
            placeholder={defaults[at]}
            maxLength={LIMITS.name}
            onInput={({ currentTarget }) => onChange(names.with(at, currentTarget.value))}
          />
        ))}
      </div>
      <div class="row" data-repeats>
        <button
          type="button"
          class="quiet"
          aria-label={words.fewer}
          disabled={names.length <= 2}
          onClick={() => onChange(names.slice(0, -1))}
        >
          −
        </button>
        <button
          type="button"
          class="quiet"
          aria-label={words.more}
          disabled={names.length >= LIMITS.seats}
          onClick={() => onChange([...names, ''])}
        >
          +
        </button>
      </div>
    </>
  );
}
