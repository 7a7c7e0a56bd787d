#!/bin/sh
set -e
cd "$(dirname "$0")"
# Among the game's sample bots, this shares their packages. Elsewhere it installs its own.
if [ -x ../deps/install-dependencies.sh ]; then ../deps/install-dependencies.sh; fi
[ -d ../node_modules/@robocode.dev ] || [ -d node_modules/@robocode.dev ] || npm install
PATH="node_modules/.bin:../node_modules/.bin:$PATH"
# The API runs the bot in a worker, which under some versions of Node.js reads only JavaScript.
esbuild MyRobot.ts --bundle --packages=external --format=esm --keep-names --log-level=error --outfile=MyRobot.mjs
exec node MyRobot.mjs
