import { join } from 'node:path';
import { z } from 'zod';
import { messageOf } from '../failure';
import { stopSignal } from '../stop-signal';
import { completions, runLine } from './run-line';
import { readPrivate, writePrivate } from './private-file';
import { Prompt } from './prompt';
import type { Session } from './session';

/** The shell's exit code for a program ended by Ctrl-C. */
const EXIT_INTERRUPTED = 130;

/** `new #` starts a built-in game, so those of plugins are pointed out. */
const pluginGameLines = ({ context }: Session): string[] =>
  context.catalogue.gameTypes.flatMap(({ title, hasSkin, variants: [plain] }) =>
    hasSkin || !plain?.name ? [] : `For ${title}: new # --variant ${plain.name} --bot mcts`,
  );

/** Reads and runs lines until `exit`, the end of the input or a signal. */
export async function runPromptLoop(session: Session): Promise<void> {
  const { screen, preferences, interactive, configDir } = session.context;
  const historyPath = join(configDir, 'history.json');
  const history = (interactive && readPrivate(historyPath, z.array(z.string()))) || [];
  let isLeaving = false;

  const stop = (): void => {
    session.isFinished = true;
    session.interruption.abort();
    prompt.close();
  };
  const onInterrupt = (isBusy: boolean): void => {
    if (isBusy) session.interruption.abort();
    else if (isLeaving) stop();
    else screen.info(`Press Ctrl-C again, or Ctrl-D, to exit.${session.mode ? ' q quits only the replay.' : ''}`);
    isLeaving = !isBusy;
  };
  const complete = (before: readonly string[]) => completions(session, before);
  const prompt = new Prompt({
    input: process.stdin,
    output: process.stdout,
    interactive,
    history,
    complete,
    onInterrupt,
  });
  screen.around = (write) => prompt.above(write);
  void stopSignal().then((signal) => {
    if (signal === 'SIGINT') process.exitCode = EXIT_INTERRUPTED;
    stop();
  });

  if (interactive && preferences.welcome) screen.print(preferences.welcome.split('\n'), 'info');
  if (interactive) screen.print(pluginGameLines(session), 'info');
  for (const warning of preferences.warnings) screen.warn(warning);
  try {
    while (!session.isFinished) {
      const line = await prompt.read(screen.format(session.mode?.prompt() ?? preferences.prompt, 'prompt'));
      if (line === null) break;
      isLeaving = false;
      await runLine(session, line);
    }
  } finally {
    prompt.close();
    // A writer that keeps the pipe open would keep this process alive.
    process.stdin.destroy();
    await session.close();
  }
  try {
    if (interactive) writePrivate(historyPath, history);
  } catch (error) {
    screen.warn(messageOf(error));
  }
}
