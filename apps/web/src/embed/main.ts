import './embed.css';
import { scenesOf, type Replay } from '@outflank/picture';
import { addControls } from './controls';
import { follow } from './follow';
import { Playback } from './playback';
import { createView } from './view';

const replay = JSON.parse(document.getElementById('replay')?.textContent ?? '') as Replay;
const view = createView(replay.id);
const playback = new Playback(scenesOf(replay.changes), replay.status, view.show);

addControls(view.controls, playback);
playback.open(new URLSearchParams(location.search).get('ply'));
void follow(replay, playback);
