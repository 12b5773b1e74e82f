import type { Schemas } from '@outflank/client';
import { Text } from '@mantine/core';
import { Ban, CircleAlert } from 'lucide-react';
import { TextWithCode } from '../../forms/text-with-code';
import { withoutAdvice } from '../../game/refusal-words';
import { RuleLink } from './rule-link';
import classes from './trial.module.css';

interface Props {
  readonly stopped: Schemas['BarredMoveDto'];
  readonly legalMoves: readonly string[];
}

/** Why the trial stops short of a move. */
export function Refusal({ stopped: { move, code, message, rule, path }, legalMoves }: Props) {
  const isBreach = code === 'contract-violated';
  const Icon = isBreach ? CircleAlert : Ban;
  return (
    <div className={classes.refusal}>
      <Icon size={17} aria-hidden />
      <Text size="sm">
        <b>{move}</b> {isBreach ? `breaks ${rule === null ? 'a' : 'the'} contract` : 'is refused'}
        {rule === null ? (
          !isBreach && ' by the game itself'
        ) : (
          <>
            {isBreach ? ' of ' : ' by '}
            <RuleLink rule={rule} path={path} />
          </>
        )}
        . <TextWithCode>{withoutAdvice(message, legalMoves)}</TextWithCode>
      </Text>
    </div>
  );
}
