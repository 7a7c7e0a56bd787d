#!/bin/sh
set -e
cd "$(dirname "$0")"
# Among the game's sample bots, this shares their packages. Elsewhere it installs its own.
if [ -x ../deps/install-dependencies.sh ]; then ../deps/install-dependencies.sh; fi
[ -d ../node_modules/@robocode.dev ] || [ -d node_modules/@robocode.dev ] || npm install
PATH="node_modules/.bin:../node_modules/.bin:$PATH"
exec tsx MyRobot.ts
