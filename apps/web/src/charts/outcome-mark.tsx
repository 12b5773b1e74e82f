import { SeatMark } from '../boards/seats';
import { seatOf } from './shares';

export const OutcomeMark = ({ outcome }: { outcome: string }) => <SeatMark seat={seatOf(outcome)} size={10} />;
