// An engine that plays the first legal move, and fails on request. It has rules of its own, to check the commands.
const { spawn } = require('node:child_process');
const { writeFileSync } = require('node:fs');
const { createInterface } = require('node:readline');
const { parseArgs } = require('node:util');

const text = { type: 'string' };
const { values } = parseArgs({
  options: {
    nboard: { type: 'boolean' },
    'only-8': { type: 'boolean' },
    fault: text,
    after: text,
    report: text,
    quirk: text,
  },
});
const DIRECTIONS = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => [down, right]));
let [side, cells, turn, searches] = [8, [], 'X', 0];

const written = (line) => (values.quirk === 'no-space' ? line.replace(/^([=?]) /, '$1') : line);
const say = (...lines) => process.stdout.write(lines.map((line) => `${written(line)}\r\n`).join(''));
const nameOf = (index) => String.fromCharCode(97 + (index % side)) + (Math.floor(index / side) + 1);
const discOf = (colour) => (colour === 'black' ? 'X' : 'O');

function flipsOf(index, disc) {
  if (cells[index] !== '-') return [];
  return DIRECTIONS.flatMap(([down, right]) => {
    const line = [];
    for (let [row, column] = [Math.floor(index / side), index % side]; ; line.push(row * side + column)) {
      [row, column] = [row + down, column + right];
      const cell = column >= 0 && column < side ? (cells[row * side + column] ?? '-') : '-';
      if (cell === '-') return [];
      if (cell === disc) return line;
    }
  });
}

function play(move, disc) {
  const index = cells.findIndex((_, at) => nameOf(at) === move);
  const flips = flipsOf(index, disc);
  if (flips.length > 0) for (const at of [index, ...flips]) cells[at] = disc;
  return flips.length > 0;
}

function clear() {
  cells = Array(side * side).fill('-');
  const corner = (side / 2 - 1) * (side + 1);
  [cells[corner], cells[corner + 1], cells[corner + side], cells[corner + side + 1]] = 'OXXO';
}

const FAULTS = {
  crash: () => process.stderr.write('book is \x1b[31mbroken\n', () => process.exit(7)),
  hang: () => undefined,
  flood: () => process.stdout.write('thinking hard\n'.repeat(10_000), FAULTS.flood),
  illegal: (answer) => answer('a1'),
  garbage: (answer) => answer('\x1b[2Jbanana'),
  resign: (answer) => answer('resign'),
};

function search(disc, answer) {
  if (values.fault && searches++ >= Number(values.after ?? 0)) return FAULTS[values.fault](answer);
  return answer(nameOf(cells.findIndex((_, index) => flipsOf(index, disc).length > 0)));
}

function gtp(command, first, second) {
  if (command === 'name') return say('= Fake GTP', '');
  if (command === 'list_commands') return say('= play', 'genmove', 'time_settings', 'time_left', '');
  if (command === 'play') return say(play(second, discOf(first)) ? '=' : '? illegal move', '');
  if (command === 'genmove')
    return search(discOf(first), (move) => {
      play(move, discOf(first));
      say('searching...', `= ${move.toUpperCase()}`, '');
    });
  if (command === 'boardsize' && !values['only-8']) side = Number(first);
  if (command === 'clear_board') clear();
  if (/^(boardsize|clear_board|time_|protocol_version)/.test(command)) return say('=', '');
  return values.quirk === 'strict' ? process.exit(2) : say('? unknown command', '');
}

function nboard(line) {
  const [, size, board, mover] = /^set game \(;GM\[Othello].*BO\[(\d+) ([-*O]+) ([*O])];\)$/.exec(line) ?? [];
  if (board) [side, cells, turn] = [Number(size), [...board.replaceAll('*', 'X')], mover === '*' ? 'X' : 'O'];
  if (line.startsWith('set depth ')) say('', `set myname Fake${line.slice(10)}`);
  if (line.startsWith('ping ')) say(line.replace('ping', 'pong'));
  if (line !== 'go') return;
  say('status thinking', 'nodestats 1 0.00');
  search(turn, (move) => say(turn === 'X' ? `=== ${move.toUpperCase()}/-1.00/0.1` : `=== ${move} -1.00 0.1`, 'status'));
}

if (values.report) {
  // Neither it nor its helper ends when asked to. The timers end them if a test fails to.
  const helper = spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60000)'], { stdio: 'ignore' });
  setTimeout(() => process.exit(), 60_000);
  writeFileSync(values.report, JSON.stringify({ pids: [process.pid, helper.pid], env: process.env }));
}
say(values.quirk === 'banner' ? '= A fake engine =' : '==== A fake engine ====', '');
createInterface({ input: process.stdin }).on('line', (line) =>
  values.nboard ? nboard(line) : gtp(...line.split(' ')),
);
