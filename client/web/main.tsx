import { render } from 'preact';
import { IS_EMBEDDED } from './address.ts';
import { App } from './app.tsx';
import { ignoreDoubleTaps } from './double-tap.ts';
import { embed } from './frame/embed.ts';
import { wakeSound } from './game/sound.ts';
import { watchHands } from './parts/settling.tsx';

ignoreDoubleTaps();
watchHands();
addEventListener('click', wakeSound);
addEventListener('keyup', wakeSound);

const root = document.getElementById('app');
root?.replaceChildren();
if (root && IS_EMBEDDED) embed(root);
if (root) render(<App />, root);
