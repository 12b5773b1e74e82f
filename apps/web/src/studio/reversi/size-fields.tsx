import { NativeSelect } from '@mantine/core';
import { hexagonOf } from '@outflank/coordinates';
import { HEXAGON_SIDES, SIDES, type Size } from './size';

interface Props {
  readonly size: Size;
  readonly onChange: (size: Size) => void;
}

interface LengthProps {
  readonly label: string;
  readonly limits: typeof SIDES;
  readonly value: number;
  readonly onChange: (length: number) => void;
}

function Length({ label, limits: { least, most }, value, onChange }: LengthProps) {
  const lengths = Array.from({ length: most - least + 1 }, (_, index) => least + index);
  return (
    <NativeSelect
      label={label}
      size="xs"
      w="4.5rem"
      data={[...new Set([Math.min(value, least), ...lengths])].map(String)}
      value={value}
      onChange={({ target }) => onChange(Number(target.value))}
    />
  );
}

export function SizeFields({ size, onChange }: Props) {
  const { rows, columns, side } = size;
  const other = side ? { rows: SIDES.usual, columns: SIDES.usual } : hexagonOf(HEXAGON_SIDES.usual);
  return (
    <>
      <NativeSelect
        label="Shape"
        size="xs"
        data={['Squares', 'Hexagon']}
        value={side ? 'Hexagon' : 'Squares'}
        onChange={() => onChange(other)}
      />
      {side ? (
        <Length label="Side" limits={HEXAGON_SIDES} value={side} onChange={(to) => onChange(hexagonOf(to))} />
      ) : (
        <>
          <Length label="Rows" limits={SIDES} value={rows} onChange={(to) => onChange({ rows: to, columns })} />
          <Length label="Columns" limits={SIDES} value={columns} onChange={(to) => onChange({ rows, columns: to })} />
        </>
      )}
    </>
  );
}
