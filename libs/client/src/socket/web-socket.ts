// In Node this is `ws`. Node's own WebSocket cannot be cut off, so a dead peer would keep the program from exiting.
import { WebSocket } from '#web-socket';

export interface Channel {
  send(text: string): void;
  close(): void;
}

/** `onEnd` is given the close code, or 0, and a reason. It may be called twice. */
export function openChannel(
  url: string,
  onText: (text: string) => void,
  onEnd: (code: number, reason: unknown) => void,
): Channel {
  const socket = new WebSocket(url);
  socket.onmessage = ({ data }) => onText(typeof data === 'string' ? data : '');
  socket.onerror = (event) => onEnd(0, ('error' in event && event.error) || 'the socket failed');
  socket.onclose = ({ code, reason }) => onEnd(code, reason || 'the socket was closed');
  return {
    send(text) {
      // A browser logs an error for a send on a socket that is closing. `onEnd` is about to be called.
      if (socket.readyState === socket.OPEN) socket.send(text);
    },
    close() {
      socket.close(1000);
      (socket as { terminate?: () => void }).terminate?.();
    },
  };
}
