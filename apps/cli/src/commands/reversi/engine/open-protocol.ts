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

const NBOARD_GREETING = ['nboard 2', 'ping 1'];

export async function openProtocol(
  process: EngineProcess,
  { protocol, depth }: ProtocolOptions,
  limitMs: number,
): Promise<Protocol> {
  if (protocol === 'gtp') await process.ask(['protocol_version'], limitMs, gtpReader());
  else {
    const { spoken, name } = await detect(process, limitMs).catch((error: unknown) => {
      if (protocol !== undefined || !(error instanceof EngineFault) || !process.hasStarted) throw error;
      const advice = 'If it speaks GTP but does not refuse unknown commands, add --protocol gtp';
      throw new EngineFault(`${error.message}. ${advice}`);
    });
    if (spoken === 'nboard') return NBoard.open(process, limitMs, depth ?? DEFAULT_DEPTH, name);
    if (protocol !== undefined)
      throw new EngineFault(`speaks ${PROTOCOLS[spoken]}, not ${PROTOCOLS[protocol]}. Leave out --protocol`);
  }
  if (depth !== undefined)
    throw new UsageError("GTP has no command for --depth. Set the engine's strength in its own arguments.");
  return Gtp.open(process, limitMs);
}

/** GTP answers both lines of NBoard's greeting, if only to refuse them, and NBoard only the `ping`. */
async function detect(process: EngineProcess, limitMs: number) {
  const readGtp = gtpReader();
  let answers = 0;
  let name: string | undefined;
  const read = (line: string): keyof typeof PROTOCOLS | undefined => {
    name = nameIn(line) ?? name;
    if (isPong(line, 1)) return 'nboard';
    return readGtp(line) && ++answers === NBOARD_GREETING.length ? 'gtp' : undefined;
  };
  const spoken = await process.ask(NBOARD_GREETING, limitMs, Object.assign(read, { advice: readGtp.advice }));
  return { spoken, name };
}
