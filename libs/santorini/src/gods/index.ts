import type { RuleModule } from '@outflank/rules';
import { SIMPLE } from '../tags';
import { aphrodite } from './aphrodite';
import { apollo } from './apollo';
import { ares } from './ares';
import { artemis } from './artemis';
import { athena } from './athena';
import { atlas } from './atlas';
import { bia } from './bia';
import { chaosAmong } from './chaos';
import { charon } from './charon';
import { chronus } from './chronus';
import { circe } from './circe';
import { demeter } from './demeter';
import { dionysus } from './dionysus';
import { eros } from './eros';
import { hephaestus } from './hephaestus';
import { hera } from './hera';
import { hermes } from './hermes';
import { hestia } from './hestia';
import { hypnus } from './hypnus';
import { limus } from './limus';
import { medusa } from './medusa';
import { minotaur } from './minotaur';
import { morpheus } from './morpheus';
import { pan } from './pan';
import { persephone } from './persephone';
import { poseidon } from './poseidon';
import { prometheus } from './prometheus';
import { selene } from './selene';
import { triton } from './triton';
import { zeus } from './zeus';

/** Those that leave the powers and the turns where they are. */
export const plainGods: readonly RuleModule[] = [
  aphrodite,
  apollo,
  ares,
  artemis,
  athena,
  atlas,
  bia,
  charon,
  chronus,
  demeter,
  eros,
  hephaestus,
  hera,
  hermes,
  hestia,
  hypnus,
  limus,
  medusa,
  minotaur,
  morpheus,
  pan,
  persephone,
  poseidon,
  prometheus,
  selene,
  triton,
  zeus,
];

export const chaos = chaosAmong(plainGods.flatMap(({ id, tags }) => (tags?.includes(SIMPLE) ? [id] : [])));

export const gods: readonly RuleModule[] = [...plainGods, chaos, circe, dionysus].sort((a, b) =>
  a.id < b.id ? -1 : 1,
);
