import 'reflect-metadata';
import { DtoReader } from './dto-reader';
import { IntegerField, ObjectField, TextField, TextListField } from './fields';

class SampleDto {
  @IntegerField({ optional: true })
  version?: number;

  @TextField({ optional: true, maxLength: 2 })
  move?: string;

  @TextListField({ optional: true, maxItems: 2 })
  moves?: string[];

  @ObjectField({ optional: true })
  rules?: object;
}

const [body, query] = [new DtoReader('body', SampleDto), new DtoReader('query', SampleDto)];

function problemsOf(input) {
  try {
    body.read(input);
    return [];
  } catch (error) {
    return error.fields.problems;
  }
}

it.each([
  ['version', [null, '1', 1.5, -1, 2 ** 31, 1e21, true, [1]]],
  ['move', [null, '', 'abc', 1, ['a']]],
  ['moves', [null, 'a', [null], [['a']], ['a', 'b', 'c']]],
  ['rules', [null, [], 'a']],
])('refuses each wrong value of %s, null included', (path, values) => {
  for (const value of values) expect(problemsOf({ [path]: value })).toMatchObject([{ code: 'invalid-value', path }]);
});

it('reports every field at fault', () => {
  expect(problemsOf({ colour: 1, version: -1, move: 1 }).map(({ message }) => message)).toEqual([
    'Unknown field "colour". This route takes version, move, moves, rules.',
    'version must be a whole number from 0 to 2147483647.',
    'move must be text of 1 to 2 characters.',
  ]);
});

it('passes a good body on unchanged, whatever the keys of a free-form object', () => {
  const input = { version: 0, move: '😀😀', moves: ['a,b'], rules: { constructor: 1, toString: { a: null } } };
  expect(JSON.stringify(body.read(input))).toBe(JSON.stringify(input));
  expect(body.read({})).toEqual({});
});

it('reads numbers and lists from the text of a query', () => {
  expect(query.read({ version: '12', move: '12', moves: 'a,b' })).toEqual({
    version: 12,
    move: '12',
    moves: ['a', 'b'],
  });
});
