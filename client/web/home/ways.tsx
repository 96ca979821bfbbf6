// Who plays. Every way starts a game with one press, because its names have defaults.
import type { ComponentChildren, VNode } from 'preact';
import { LIMITS } from '../../../domain/limits.ts';
import { modes } from '../../../domain/modes/modes.ts';
import type { BotLevel, ModeName } from '../../sdk/index.ts';
import { BOT_OPTIONS } from '../host/bot-options.ts';
import { useKept } from '../kept/use-kept.ts';
import { Form, Select } from '../parts/forms.tsx';
import type { Seats } from './new-game.ts';

interface Props {
  readonly mode: ModeName;
  readonly onPlay: (seats: Seats) => void;
}

const TEAMS = ['Foxes', 'Owls', 'Otters', 'Bears', 'Hares', 'Wolves', 'Herons', 'Moths'];
const PLAYERS = TEAMS.map((_, seat) => `Player ${seat + 1}`);
const BOT_COUNTS = [1, 2, 3].map((count) => [count, String(count)] as const);

export function Ways({ mode, onPlay }: Props): VNode {
  const { min, max } = modes[mode].seats;
  const [name, setName] = useKept('name', '');
  const [bots, setBots] = useKept<{ level: BotLevel; count: number }>('bots', { level: 'normal', count: 2 });
  const [players, setPlayers] = useKept('players', ['', '']);
  const [teams, setTeams] = useKept('teams', ['', '']);
  const you = name.trim() || 'Player 1';
  const yourName = (
    <label class="field">
      <span>Your name</span>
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
        <Way title="Play alone" onPlay={() => onPlay({ players: [you] })}>
          {yourName}
        </Way>
      )}
      {max > 1 && (
        <>
          <Way title="Against bots" onPlay={() => onPlay({ players: [you, ...opponents] })}>
            {min > 1 && yourName}
            <div class="row">
              <Select
                label="Bots"
                value={bots.count}
                options={BOT_COUNTS}
                onChange={(count) => setBots({ ...bots, count })}
              />
              <Select<BotLevel>
                label="Level"
                value={bots.level}
                options={BOT_OPTIONS}
                onChange={(level) => setBots({ ...bots, level })}
              />
            </div>
          </Way>
          <Way title="At one screen" onPlay={() => onPlay({ players: filled(players, PLAYERS) })}>
            <Names noun="player" names={players} defaults={PLAYERS} onChange={setPlayers} />
          </Way>
        </>
      )}
      <Way title={max > 1 ? 'With phones' : 'With a phone'} onPlay={() => onPlay({})}>
        <p class="aside">
          This screen is the board. {max > 1 ? `Up to ${max} join` : 'The player joins'} with a code or a QR code.
        </p>
      </Way>
      {max > 1 && (
        <Way title="In teams" onPlay={() => onPlay({ teams: filled(teams, TEAMS) })}>
          <Names noun="team" names={teams} defaults={TEAMS} onChange={setTeams} />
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
  readonly noun: string;
  readonly names: string[];
  readonly defaults: readonly string[];
  readonly onChange: (names: string[]) => void;
}

function Names({ noun, names, defaults, onChange }: NamesProps): VNode {
  return (
    <>
      <div class="names">
        {names.map((name, at) => (
          <input
            key={at}
            aria-label={`Name of ${noun} ${at + 1}`}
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
          aria-label={`One ${noun} fewer`}
          disabled={names.length <= 2}
          onClick={() => onChange(names.slice(0, -1))}
        >
          −
        </button>
        <button
          type="button"
          class="quiet"
          aria-label={`One ${noun} more`}
          disabled={names.length >= LIMITS.seats}
          onClick={() => onChange([...names, ''])}
        >
          +
        </button>
      </div>
    </>
  );
}
