import { playerTag } from '@outflank/client';
import { isolated } from '@outflank/safe-text';
import { Link } from 'wouter';
import type { NamedPlayer } from './namesakes';
import classes from './player-name.module.css';

export { namesakes } from './namesakes';

interface Props {
  readonly player: NamedPlayer & { readonly engine?: boolean | undefined };
  /** Shows the tag that tells namesakes apart. */
  readonly tag?: boolean | undefined;
  /** Links to the player's profile. */
  readonly link?: boolean | undefined;
}

/** Takes its size and weight from the text around it. Where room is short, the name is cut and its marks stay. */
export function PlayerName({ player, tag, link }: Props) {
  const { id, name } = player;
  const shown = isolated(name ?? 'Anonymous');
  const text = { className: classes.name, title: shown, children: shown };
  return (
    <span className={classes.player}>
      {link && id ? <Link href={`~/players/${id}`} {...text} /> : <span {...text} />}
      <PlayerMarks player={player} tag={tag} />
    </span>
  );
}

export function PlayerMarks({ player: { id, engine }, tag }: Omit<Props, 'link'>) {
  return (
    <>
      {tag && id && <span className={classes.tag}> #{playerTag(id)}</span>}
      {engine && <span className={classes.engine}> engine</span>}
    </>
  );
}
