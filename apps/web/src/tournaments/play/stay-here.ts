import { useEffect } from 'react';
import { ObservedValue } from '../../session/observed-value';

export const mustStay = new ObservedValue(false);

/** While it holds, a tournament offers the player their game and does not take them to it. */
export function useStayHere(holds: boolean): void {
  useEffect(() => {
    mustStay.set(holds);
    return () => mustStay.set(false);
  }, [holds]);
}
