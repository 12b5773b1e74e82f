/** Stops the reading of a file. `readGames` turns it into a fault. */
export class Unreadable extends Error {
  constructor(
    message: string,
    readonly line: number | null = null,
  ) {
    super(message);
  }
}
