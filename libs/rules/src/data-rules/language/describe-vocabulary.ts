import type { VocabularyMetadata, WordMetadata } from '../../expressions/metadata';
import { RULE_SYNTAX_WORDS, SYNTAX_WORDS } from '../../expressions/syntax-words';
import { commonFunctions, commonViewpoints } from './common-words';
import type { AnyWord, Bounds, Vocabulary } from './vocabulary';

const about = ({ name, summary, needs }: AnyWord) => ({ name, summary, ...(needs !== undefined && { needs }) });

/** All that a game's expressions can say, for an editor. A function is listed once for each set of arguments. */
export function describeVocabulary<C, B extends Bounds>(vocabulary: Vocabulary<C, B>): VocabularyMetadata {
  const { variables, functions, viewpoints, types, needs, placeType, seatType } = vocabulary;
  const words: WordMetadata[] = [
    ...variables.map((word) => ({ ...about(word), kind: 'variable' as const, gives: word.gives })),
    ...[...functions, ...commonFunctions(vocabulary)].map((word) => ({
      ...about(word),
      kind: 'function' as const,
      takes: word.takes,
      gives: word.gives,
      chains: true,
    })),
    ...[...viewpoints, ...commonViewpoints(vocabulary)].map((word) => ({
      ...about(word),
      kind: 'function' as const,
      takes: { ...word.takes, value: 'T' },
      gives: 'T',
    })),
    ...types.flatMap(({ name: gives, examples, summary }) =>
      examples.map((name) => ({ name, kind: 'value' as const, gives, summary })),
    ),
    ...SYNTAX_WORDS,
    ...RULE_SYNTAX_WORDS,
  ];
  return { words, needs, placeType, seatType };
}
