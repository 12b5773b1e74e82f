import { Star } from 'lucide-react';
import classes from './suggestion.module.css';

export const GOLD = { color: '#ffd43b', fill: '#ffd43b' };

/** Names a suggested move that a star on a cell would not explain. It goes among a grid's children. */
export const Suggestion = ({ move, isLow }: { move: string; isLow: boolean }) => (
  <span className={classes.suggestion} data-low={isLow || undefined}>
    <Star size={14} {...GOLD} role="img" aria-label="Suggested:" /> {move}
  </span>
);
