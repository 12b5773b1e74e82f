import { uiOf, readSide } from '.';

describe('Reversi', () => {
  const read = (text) => uiOf('reversi').readMove(text.split(' '), {});

  it.each(['3 4', '34', '3d', '3D', 'd3', 'D3', '3,4', '3, 4', '3 d', 'd 3'])('reads %s as d3', (text) => {
    expect(read(text)).toBe('d3');
  });

  it('reads large boards, and never guesses between a row and a column', () => {
    expect(['10 12', '10l', 'l10'].map(read)).toEqual(['l10', 'l10', 'l10']);
    expect(() => read('110')).toThrow('Put a space');
    expect(() => read('3 27')).toThrow('no column 27');
    expect(() => read('30')).toThrow('no column 0');
    expect(() => read('3 4 d')).toThrow('not a square');
    expect(() => read('dd')).toThrow('not a square');
  });
});

describe('Santorini', () => {
  const read = (text, ...legalMoves) => uiOf('santorini').readMove(text.split(' '), { legalMoves });

  it('supplies the verb that the stage calls for', () => {
    expect(read('B2C3', 'move b2 c3')).toBe('move b2 c3');
    expect(read('c3', 'dome c3', 'build c3')).toBe('build c3');
    expect(read('c3', 'build c2', 'dome c3')).toBe('dome c3');
    expect(read('dome c3', 'build c3')).toBe('dome c3');
    expect(read('a1 c1', 'force a1 c1')).toBe('force a1 c1');
  });

  const ui = uiOf('santorini');
  const stateWith = (position, legalMoves = []) => ({
    legalMoves,
    position: {
      heights: ['000000', '000000', '000000', '000002'],
      domes: [],
      workers: {},
      powers: {},
      stage: { kind: 'place' },
      ...position,
    },
  });

  it('draws and reads a board of another size, with a third seat', () => {
    const lines = ui.draw(stateWith({ workers: { orange: ['f1'] } }), [], []);
    const texts = lines.map((line) =>
      [line]
        .flat()
        .map((span) => span.text ?? span)
        .join(''),
    );
    expect(texts.slice(-3)).toEqual([
      '1 | 0   0   0   0   0   2O |',
      `  +${'-'.repeat(24)}+`,
      '    a   b   c   d   e   f',
    ]);
    expect(read('f1g2', 'move f1 g2')).toBe('move f1 g2');
  });

  it('says who has which power, and what has been offered', () => {
    const taken = stateWith({
      powers: { blue: { card: 'circe' }, white: { card: 'pan' } },
      uses: { blue: ['circe', 'pan'], white: [] },
    });
    expect(['blue', 'white'].map((seat) => ui.seatSummary(taken, seat))).toEqual([
      'circe, with the power of pan',
      'pan, without its power',
    ]);
    const stage = { kind: 'draft', phase: 'offer', cards: ['atlas', 'zeus'], offered: ['pan'] };
    expect(ui.pendingAction(stateWith({ stage }))).toBe('offer one of atlas, zeus (offered so far: pan)');
    expect(ui.beginsMove('Zeus', stateWith({ stage }))).toBe(true);
  });

  it('takes # and @ for its two seats', () => {
    expect(['#', '@', 'Blue', 'w'].map((word) => readSide(word, 'santorini', ['blue', 'white']))).toEqual([
      'blue',
      'white',
      'blue',
      'white',
    ]);
  });
});

describe('a game without a skin', () => {
  const moves = [
    { move: 'd', picks: [['d1'], ['d2']] },
    { move: 'a1-b2', picks: [['a1', 'b2']] },
    { move: 'c3 queen', picks: [['c3']] },
    { move: 'c3 rook', picks: [['c3']] },
    { move: 'swap', picks: [] },
  ];
  const state = { board: { moves }, legalMoves: moves.map(({ move }) => move) };
  const ui = uiOf('any');
  const read = (text) => ui.readMove(text.split(' '), state, ['wall']);

  it('reads a move, or the cells that make it', () => {
    expect(['D', 'd2', 'a1 b2', 'A1B2', 'swap', 'a1', 'wall c3', 'nonsense'].map(read)).toEqual([
      ...['d', 'd', 'a1-b2', 'a1-b2', 'swap', 'a1', 'use wall c3', 'nonsense'],
    ]);
  });

  it('never guesses between moves on the same cells', () => {
    expect(() => read('c3')).toThrow(/`c3 queen`.*`c3 rook`/);
  });

  it('tells a move from a mistyped command', () => {
    expect(['z', 'e9', 'swap', 'hlep'].map((word) => ui.beginsMove(word, state))).toEqual([true, true, true, false]);
  });

  it('names a side by its place, its symbol or its name', () => {
    const sides = ['#', '@', 'l', 'Black'].map((word) => readSide(word, 'any', ['blue', 'red', 'black']));
    expect(sides).toEqual(['blue', 'red', 'black', 'black']);
  });
});
