import { useMemo } from 'react';
import { encode } from 'uqr';

/** Black on white in either theme, since some cameras read no other. */
export function QrCode({ link, className }: { link: string; className?: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(link, { border: 3 });
    const squares = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])));
    return { size, path: squares.join('') };
  }, [link]);
  return (
    <svg
      role="img"
      aria-label="QR code of the entry link"
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={className}
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}
