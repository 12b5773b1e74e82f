import { uiOf } from '../game-types';
import type { PlayCommand } from './command';

export const rules: PlayCommand = {
  name: 'rules',
  summary: 'Says how this game is played, and what its variant changes.',
  async run(session) {
    const game = session.requireGame();
    const { title, about, rules: texts, moveSyntax = 'it as `target` lists it' } = await game.guide();
    session.screen.info(title);
    session.screen.print([
      ...new Set(about.flatMap((text) => text ?? [])),
      ...texts.map((rule) => `- ${rule.title}: ${rule.text}`),
      ...(uiOf(game.state.gameType).moveHelp ?? [`For a move, write ${moveSyntax}.`]),
    ]);
  },
};
