import { describeModule } from '@outflank/rules';
import { parse } from 'yaml';
import { catalogue } from '../../../test/sheets';
import { withPartInYaml } from './add-to-yaml';

const rule = describeModule(catalogue.module('reversi', 'rule'));
const HEAD = 'rules:\n  rule:x:\n    summary: Mine. # Stays.\n';
const BLANK = `${HEAD}    # About bans,\n    # at length.\n    bans:\n      # Try this.\n      - when: false\n`;

function adding(title, text) {
  const part = rule.parameters['x-parts'].find((each) => each.title === title);
  return withPartInYaml({ text, definition: parse(text) }, [rule], 'rule:x', part);
}

it.each(['An ending', 'A bonus', 'A ban'])('puts %s in the place of a blank ban and its comments', (title) => {
  expect(adding(title, BLANK)).toEqual(adding(title, HEAD));
});

it.each([
  ['State', BLANK],
  ['An ending', `${BLANK}        message: Turned off for now.\n`],
  ['An ending', `${BLANK}      - when: isCorner\n`],
  ['An ending', BLANK.replace('false', 'isEdge')],
])('keeps the bans when it adds %s to %j', (title, text) => {
  expect(adding(title, text).text).toContain(text.slice(HEAD.length));
});
