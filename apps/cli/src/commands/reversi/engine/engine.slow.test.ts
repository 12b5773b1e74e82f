import { fake } from '../../../../test/engines/fake';
import { Engine, type EngineOptions } from './engine';
import { EngineProcess } from './engine-process';
import { usualStart } from './game-record';

/** The program's name, and its first move. */
async function firstMoveOf([program, ...args]: string[], options: EngineOptions = {}): Promise<string[]> {
  const process = new EngineProcess(program, args, false);
  try {
    const engine = await Engine.open(process, program, options);
    return [engine.name, await engine.choose({ start: usualStart(8), moves: [] }, null)];
  } finally {
    await process.close();
  }
}

/** A shell starts at once, so a short limit is safe. It prints this, and nothing more. */
const printing = (text: string): string[] => ['sh', '-c', 'printf "$0"; cat >/dev/null', text];
const SOON = { moveSeconds: 2 };

it.each([
  ['GTP', fake(), {}, 'Fake GTP'],
  ['NBoard', fake('--nboard'), {}, 'Fake12'],
  ['GTP after a banner that looks like an answer', fake('--quirk', 'banner'), {}, 'Fake GTP'],
  ['GTP with no space after the sign', fake('--quirk', 'no-space'), {}, 'Fake GTP'],
  ['GTP that stops at an unknown command, once told so', fake('--quirk', 'strict'), { protocol: 'gtp' }, 'Fake GTP'],
] as const)('speaks %s', async (_, program, options, name) => {
  expect(await firstMoveOf(program, options)).toEqual([name, 'd3']);
});

it.concurrent.each([
  ['is missing', ['no-such-engine; echo'], {}, /there is no such program.* a word of its own$/],
  ['stops at an unknown command', fake('--quirk', 'strict'), {}, /exit code 2\. .* add --protocol gtp$/],
  ['prints nothing', printing(''), SOON, /check that it flushes its output/],
  ['leaves out the empty line', printing('? what\\n? what\\n'), SOON, /must end with an empty line/],
  ['is no engine', ['cat'], SOON, /did not answer `ping 1` within 2 s \(the last that it printed was `ping 1`\)/],
  ['is not GTP', ['cat'], { ...SOON, protocol: 'gtp' }, /did not answer `protocol_version`/],
  ['is not NBoard', fake(), { protocol: 'nboard' }, /speaks GTP, not NBoard's protocol/],
  ['floods', fake('--fault', 'flood'), {}, /flooded its output with `thinking hard`/],
  ['plays an illegal move', fake('--fault', 'illegal'), {}, /played the illegal move `a1`/],
  ['answers nonsense', fake('--nboard', '--fault', 'garbage'), {}, /gave `\S+BANANA` as its move/],
] as const)('says why a program fails that %s', async (_, program, options, message) => {
  await expect(firstMoveOf([...program], options)).rejects.toThrow(message);
});
