import { UsageError } from '../../../failure';
import { EngineFault, type EngineProcess } from './engine-process';
import { Gtp, gtpReader } from './gtp';
import { isPong, nameIn, NBoard } from './nboard';
import { type Protocol, PROTOCOLS } from './protocol';

export const DEFAULT_DEPTH = 12;

export interface ProtocolOptions {
  readonly protocol?: keyof typeof PROTOCOLS;
  readonly depth?: number;
}

/** Finds out what the program speaks: GTP answers both greetings, if only to refuse them, and NBoard only the `ping`. */
export async function openProtocol(
  process: EngineProcess,
  { protocol, depth }: ProtocolOptions,
  limitMs: number,
): Promise<Protocol> {
  const readGtp = gtpReader();
  let answers = 0;
  let name: string | undefined;
  const greetings = [protocol === 'gtp' ? 'protocol_version' : 'nboard 2', 'ping 1'];
  const spoken = await process.ask(greetings, limitMs, (line) => {
    name = nameIn(line) ?? name;
    if (isPong(line, 1)) return 'nboard';
    return readGtp(line) && ++answers === greetings.length ? 'gtp' : undefined;
  });
  if (protocol !== undefined && protocol !== spoken)
    throw new EngineFault(`speaks ${PROTOCOLS[spoken]}, not ${PROTOCOLS[protocol]}. Leave out --protocol`);
  if (spoken === 'nboard') return NBoard.open(process, limitMs, depth ?? DEFAULT_DEPTH, name);
  if (depth !== undefined)
    throw new UsageError("GTP has no command for --depth. Set the engine's strength in its own arguments.");
  return Gtp.open(process, limitMs);
}
