// How long `tanklab join` takes over a turn, from the server's text to its answer.
import { botMessages } from '../../web/recorded/tank-royale/bot-messages.ts';
import { Guest, guestScene } from '../../web/recorded/tank-royale/guest.ts';
import { warmUp } from '../../web/recorded/tank-royale/join.ts';
import { known, parseMessage } from '../../web/recorded/tank-royale/messages.ts';
import { parseScene } from '../../web/scene/parse.ts';
import { examples } from '../../web/scripting/examples.ts';
import { linesForBot } from '../web/replays.ts';
import { champion } from './champion-bots.ts';
import { report, secondsFor } from './report.ts';

const bots = {
  champion: champion(),
  script: { movement: { type: 'script', source: examples.smoothing.source } },
};
const lines = linesForBot();
const { myId, gameSetup } = lines.map(parseMessage).find((message) => message.myId);
const arena = { width: gameSetup.arenaWidth, height: gameSetup.arenaHeight };
const settings = { seed: 1, arena, gunCoolingRate: gameSetup.gunCoolingRate };

for (const [name, written] of Object.entries(bots)) {
  const [bot] = parseScene({ version: 1, bots: [written] }).bots;
  await warmUp(bot, settings);
  const guest = await Guest.create(guestScene(bot, settings), myId);
  const answer = (line) => {
    const message = known(botMessages, parseMessage(line));
    return JSON.stringify(guest.intentFor(message));
  };
  // The recorded bot went another way, so a surfer must plan again on every turn.
  const times = lines
    .filter((line) => line.includes('"TickEventForBot"'))
    .map((line) => 1000 * secondsFor(() => answer(line)))
    .sort((a, b) => a - b);
  guest.dispose();
  report(`A joined ${name}'s turn, median`, `${times[times.length >> 1].toFixed(2)} ms`);
  report(`A joined ${name}'s turn, slowest`, `${times.at(-1).toFixed(1)} ms`, 'limit: 30 ms');
}
