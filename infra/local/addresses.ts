import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { LOOPBACK } from './servers.ts';

/** Interfaces that containers, virtual machines and VPNs add. A phone on the Wi-Fi reaches none of them. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|vEthernet|VirtualBox|VMware|u?tun|tap|wg|tailscale)/i;

export interface Addresses {
  /** For this machine. */
  readonly url: string;
  /** For other devices, the likeliest first. There are none on loopback. */
  readonly networkUrls: readonly string[];
}

export function isLoopbackHost(host: string): boolean {
  return /^(localhost|127\..*|::1)$/i.test(host);
}

export function addressesOf(host: string, port: number, interfaces = networkInterfaces): Addresses {
  const urlOf = (name: string): string => `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;
  if (isLoopbackHost(host)) return { url: urlOf(host), networkUrls: [] };
  if (host !== '0.0.0.0' && host !== '::') return { url: urlOf(host), networkUrls: [urlOf(host)] };
  const networkUrls = Object.entries(interfaces())
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    .map(({ address }) => urlOf(address));
  return { url: urlOf(LOOPBACK), networkUrls };
}
