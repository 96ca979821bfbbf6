import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { forFrame } from '../../../../client/web/frame/styles.ts';

test('a frame is laid out as a screen 640 pixels high', () => {
  expect(forFrame('a{top:2.5vh;height:100dvh;width:50vmax;left:3vw}')).toBe(
    'a{top:16px;height:640px;width:max(50vw,320px);left:3vw}',
  );
  expect(forFrame('@media(height<44rem)and (height<28rem)and (orientation:landscape){}@container(height<3rem){}')).toBe(
    '@media(width>=0)and (width<0)and (width>640px){}@container(height<3rem){}',
  );
});

test.each(readdirSync('client/web/styles'))("nothing in %s reads a frame's height", (name) => {
  const css = forFrame(readFileSync(`client/web/styles/${name}`, 'utf8'));
  expect(css.match(/\d[dsl]?v(h|b|min|max)\b|@media[^{]*(height|orientation|aspect-ratio)/g)).toBeNull();
});
