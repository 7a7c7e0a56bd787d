// Whole Tank Royale bots, on a machine without the game.
import { spawn } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { royaleBot } from '../../../web/export/tank-royale.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { fixture, scratchFile } from '../command.ts';
import { mockServer } from '../recorded/mock-server.ts';
import { linesForBot } from '../replays.ts';
import { royaleHome } from '../tank-royale.ts';
import { compileJava, hasJava, run } from './programs.ts';
import { champion, orbiter } from './royale-games.ts';
import { write, writeFiles } from './write-files.ts';

const sceneWith = (bot) =>
  parseScene({ version: 1, rules: 'tank-royale', bots: [{ name: 'Teal', ...bot }] });

const pythonApi = join(royaleHome, 'python');
if (!existsSync(pythonApi))
  console.warn(`Skipping the Python bot: it needs its API in ${pythonApi}.`);

test.skipIf(!existsSync(pythonApi))(
  'the Python bot starts on the real bot API, and plays a recorded game',
  async () => {
    const root = scratchFile('my bots');
    writeFiles(root, royaleBot(sceneWith(orbiter), 0, 'python').files);
    const server = await mockServer({
      greeting: { name: 'Tests', variant: 'Tank Royale', gameTypes: [] },
    });
    const env = { ...process.env, PYTHONPATH: pythonApi, SERVER_URL: server.url };
    const bot = spawn(join(root, 'TealBot/TealBot'), {
      env,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    onTestFinished(() => void bot.kill());

    const { send, next } = await server.client();
    expect(server.handshakes).toMatchObject([{ name: 'TealBot', platform: 'Python' }]);
    const intents = [];
    for (const line of linesForBot()) {
      const { type, botState } = JSON.parse(line);
      if (type === 'RoundEndedEventForBot' || botState?.energy <= 0) break;
      send(line);
      if (type === 'GameStartedEventForBot' || botState) intents.push(await next());
    }
    expect(intents.filter(({ stdErr }) => stdErr)).toEqual([]);
    for (const order of ['targetSpeed', 'turnRate', 'gunTurnRate', 'radarTurnRate']) {
      expect(intents.filter((it) => it[order]).length, order).toBeGreaterThan(20);
    }
  },
);

const place = 'double getX(), double getY(), double getDirection()';
const motion = `${place}, double getSpeed(), double getEnergy()`;

/** What the Java bots use of each class of the API, beside `Bot`. */
const signatures = {
  BotState: `${motion}, double getGunDirection(), double getRadarDirection(), double getGunHeat(), int getEnemyCount()`,
  BulletState: `${place}, double getPower(), int getOwnerId()`,
  BotEvent: 'int getTurnNumber()',
  TickEvent: 'int getRoundNumber(), BotState getBotState(), Iterable<BotEvent> getEvents()',
  ScannedBotEvent: `${motion}, int getScannedBotId()`,
  HitBotEvent: `${place}, int getVictimId(), boolean isRammed()`,
  BotDeathEvent: 'int getVictimId()',
  BulletHitBotEvent: 'int getVictimId(), BulletState getBullet()',
  HitByBulletEvent: 'BulletState getBullet()',
  BulletHitBulletEvent: 'BulletState getHitBullet()',
  HitWallEvent: '',
  SkippedTurnEvent: '',
  GameStartedEvent: '',
};

function writeStandIns(folder) {
  const api = 'dev.robocode.tankroyale.botapi';
  for (const [name, methods] of Object.entries(signatures)) {
    const isEvent = name.endsWith('Event');
    const parent = isEvent && name !== 'BotEvent' ? 'extends BotEvent' : '';
    const body = methods ? `${methods.replaceAll(',', ';')};` : '';
    const header = `package ${api}${isEvent ? '.events' : ''}; import ${api}.*;`;
    write(folder, `${name}.java`, `${header} public interface ${name} ${parent} { ${body} }`);
  }
  const bot = readFileSync(fixture('export/java/Bot.java'), 'utf8');
  write(folder, 'Bot.java', bot.replace('class Bot', 'class Bot implements WholeBot'));
  cpSync(fixture('export/whole-bot'), folder, { recursive: true });
}

test.skipIf(!hasJava).each(['full', 'java'])(
  'the %s bot compiles against a stand-in for the bot API, and starts under a path with a space',
  (form) => {
    const folder = scratchFile(`my ${form} bots`);
    writeStandIns(folder);
    writeFiles(folder, royaleBot(sceneWith(champion), 0, form).files);
    compileJava(folder);
    // The stand-in's start() returns at once. By then a whole bot has warmed up.
    if (form === 'full') return void run(folder, ['java', 'TealBot']);
    mkdirSync(join(folder, 'lib'));
    run(folder, ['jar', 'cf', 'lib/api.jar', 'dev']);
    run('/', [join(folder, 'TealBot/TealBot')]);
  },
);
