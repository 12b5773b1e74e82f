import { printable, printJson, printTable, warn } from './terminal';

function written(stream, action) {
  const write = jest.spyOn(stream, 'write').mockReturnValue(true);
  try {
    action();
    return write.mock.calls.map(([text]) => text).join('');
  } finally {
    write.mockRestore();
  }
}

describe('the terminal', () => {
  const hostile = 'a\u001b[2J\u009b\r\n\u202eb';

  it('shows control characters instead of obeying them, and leaves other text alone', () => {
    expect(printable(hostile)).toBe('a\\u001b[2J\\u009b\\u000d\\u000a\\u202eb');
    expect(printable('Zoë 黒 🂡')).toBe('Zoë 黒 🂡');
  });

  it('prints JSON that is safe to show and reads back the same', () => {
    const text = written(process.stdout, () => printJson({ name: hostile }));
    expect(text).toMatch(/^[ -~\n]+$/);
    expect(JSON.parse(text)).toEqual({ name: hostile });
  });

  it('aligns a table by what is shown', () => {
    const rows = [
      ['A', 'B'],
      ['\t', 'x'],
    ];
    expect(written(process.stdout, () => printTable(rows))).toBe('A       B\n\\u0009  x\n');
  });

  it('keeps a warning to one line, and passwords out of it', () => {
    const message = 'Tried:\n  postgres://ada:p@ss@db/x\n  or postgres:///x?password=secret&host=db\n';
    expect(written(process.stderr, () => warn(message))).toBe(
      'Tried: postgres://ada:***@db/x; or postgres:///x?password=***&host=db\n',
    );
  });
});
