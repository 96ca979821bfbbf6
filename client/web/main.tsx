import { render } from 'preact';
import { App } from './app.tsx';
import { ignoreDoubleTaps } from './double-tap.ts';
import { wakeSound } from './game/sound.ts';
import { watchHands } from './parts/settling.tsx';

ignoreDoubleTaps();
watchHands();
addEventListener('click', wakeSound);
addEventListener('keyup', wakeSound);

const root = document.getElementById('app');
root?.replaceChildren();
if (root) render(<App />, root);
