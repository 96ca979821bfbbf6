import type { VNode } from 'preact';
import { useLoad } from './use-load.ts';

/** No phone needs the encoder, so it is not in the first load. A blank square keeps its place, and nothing moves. */
export function QrLater({ text }: { readonly text: string }): VNode {
  const loaded = useLoad(() => import('../later.ts'));
  if (loaded.status !== 'ready') return <svg class="qr" viewBox="0 0 1 1" aria-hidden="true" />;
  const { Qr } = loaded.value;
  return <Qr text={text} />;
}
