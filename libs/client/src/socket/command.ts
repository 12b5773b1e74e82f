import type { Sockets } from './sockets';

export interface SocketCommand {
  readonly command: string;
  readonly gameId?: string;
  readonly body?: object;
  readonly idempotencyKey?: string | undefined;
}

/** The parts of a connection that decide how a command goes. */
interface Sender {
  readonly sockets: Sockets;
  readonly transport: 'auto' | 'socket' | 'http';
  readonly options: { readonly token?: string | undefined };
}

/** In characters. A message over 1 MB would close the socket, where HTTP refuses only the request. */
const MAX_LENGTH = 300_000;
/** A retry may go by HTTP, whose headers would trim or refuse some other keys. */
const PLAIN_KEY = /^[!-~]*$/;

/** The command's answer, or null where it should go by HTTP, which also words the refusal of a token. */
export async function commandBySocket(
  { sockets, transport, options: { token } }: Sender,
  command: SocketCommand,
  signal: AbortSignal,
): Promise<object | null> {
  if (transport === 'http' || token === undefined || signal.aborted) return null;
  if (!PLAIN_KEY.test(command.idempotencyKey ?? '')) return null;
  const socket = transport === 'socket' ? sockets.open(token, command.gameId) : sockets.find(token);
  if (!socket || socket.isInDoubt || JSON.stringify(command).length > MAX_LENGTH) return null;
  if (transport === 'auto' ? socket.caller !== 'accepted' : socket.caller === 'refused') return null;
  try {
    const { type: _type, id: _id, ...answer } = await socket.ask({ type: 'command', ...command }, signal);
    return answer;
  } catch (error) {
    if (socket.caller === 'refused' || socket.hasLostCaller) return null;
    throw error;
  }
}
