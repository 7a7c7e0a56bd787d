#!/bin/sh
set -e
cd "$(dirname "$0")"
# Among the game's sample bots, this shares their packages.
if [ -x ../deps/install-dependencies.sh ]; then ../deps/install-dependencies.sh; fi
PATH="../deps/venv/bin:$PATH"
exec python3 MyRobot.py
