import { Button } from '@mantine/core';
import { useElementSize, useMediaQuery } from '@mantine/hooks';
import type { Geometry } from '@outflank/picture';
import { ZoomIn, ZoomOut } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { sizeOf } from './geometry-styles';
import classes from './grid.module.css';
import { Placed } from './placed';

/** Squares under these sizes are hard to tap, and too small to tap. */
const [SMALL_PX, TOO_SMALL_PX] = [28, 24];

interface Props {
  readonly geometry: Geometry;
  /** The square to keep in view. With none, it is the middle of the board. */
  readonly follow: string | undefined;
  readonly buttonPlace: HTMLElement | null | undefined;
  readonly children: ReactNode;
}

/** Scrolls the view alone: scrollIntoView would move the page as well. */
function bringIntoView(view: HTMLElement, square: string | undefined): void {
  const target = view.querySelector(square ? `[data-square="${square}"]` : '[role=grid]');
  if (!target) return;
  const [outer, inner] = [view.getBoundingClientRect(), target.getBoundingClientRect()];
  const left = inner.x + inner.width / 2 - (outer.x + outer.width / 2);
  const top = inner.y + inner.height / 2 - (outer.y + outer.height / 2);
  // The board stays still under the player's finger unless the square is near an edge.
  const isNearEdge = Math.abs(left) > outer.width / 2 - inner.width || Math.abs(top) > outer.height / 2 - inner.height;
  if (isNearEdge) view.scrollBy({ left, top });
}

/** Offers to enlarge a grid whose squares are small. On a touch screen, one that is too small starts enlarged. */
export function Zoom({ geometry, follow, buttonPlace, children }: Props) {
  const { ref: whole, width } = useElementSize();
  const view = useRef<HTMLDivElement>(null);
  const isTouch = useMediaQuery('(pointer: coarse)');
  const [choice, choose] = useState<boolean>();
  const side = width / geometry.width;
  const isOffered = side > 0 && side < SMALL_PX;
  const isZoomed = isOffered && (choice ?? (isTouch && side < TOO_SMALL_PX));
  const Icon = isZoomed ? ZoomOut : ZoomIn;

  useEffect(() => {
    if (isZoomed && view.current) bringIntoView(view.current, follow);
  }, [isZoomed, follow, side]);

  return (
    <div className={isOffered && !buttonPlace ? classes.withButton : undefined} style={sizeOf(geometry)}>
      <div ref={whole} className={classes.wholeWidth} />
      <div ref={view} className={isZoomed ? classes.zoomed : undefined}>
        {children}
      </div>
      {isOffered && (
        <Placed into={buttonPlace}>
          <Button
            size="xs"
            variant="default"
            display="block"
            mx="auto"
            my={3}
            leftSection={<Icon size={15} />}
            onClick={() => choose(!isZoomed)}
          >
            {isZoomed ? 'Show the whole board' : 'Zoom in'}
          </Button>
        </Placed>
      )}
    </div>
  );
}
