// What --key names: a JWKS file, a deployment's URL, or a key's thumbprint.
import { existsSync } from 'node:fs';
import { jwksIn, readValues } from '../../../domain/audit/export.ts';
import { AuditFault } from '../../../domain/audit/fault.ts';
import { usableKeys } from '../../../domain/audit/jws.ts';
import type { Trust } from '../../../domain/audit/verdict.ts';
import { Fairwheel } from '../../sdk/client.ts';
import { CliError } from '../errors.ts';
import { causeOf, readText } from './files.ts';

/** Undefined without --key. */
export async function trustIn(named: readonly string[] | undefined): Promise<Trust | undefined> {
  if (named === undefined) return undefined;
  const thumbprints = named.filter((name) => /^[\w-]{43}$/.test(name) && !existsSync(name));
  const keys = await Promise.all(named.filter((name) => !thumbprints.includes(name)).map(keysAt));
  return { keys: keys.flat(), thumbprints, required: true };
}

/** Null unless it names a deployment. */
export function backendNamedBy(name: string): string | null {
  return /^https?:\/\//i.test(name) ? name.replace(/\/(\.well-known\/jwks\.json|#.*)$/, '') : null;
}

async function keysAt(name: string): Promise<readonly unknown[]> {
  const url = backendNamedBy(name);
  try {
    const listed = url ? await new Fairwheel({ url }).keys() : await keysInFile(name);
    // A deployment that has signed nothing yet lists no key, and its games are then unsigned.
    if (usableKeys(listed).length > 0 || (url && listed.length === 0)) return listed;
    throw new Error(`${name} holds no Ed25519 key ("kty": "OKP", "crv": "Ed25519"), and only those sign.`);
  } catch (error) {
    throw new CliError(
      `--key: ${causeOf(error, name, 'There is no such file, and it is neither a URL nor a thumbprint of 43 characters.')}`,
      2,
    );
  }
}

async function keysInFile(path: string): Promise<readonly unknown[]> {
  const values = readValues(await readText(path));
  if (values instanceof AuditFault) throw new Error(`${path} is not a JWKS in JSON.`);
  return values.flatMap((value) => (jwksIn(value).length > 0 ? jwksIn(value) : [value]));
}
