@echo off
cd /d "%~dp0"
rem Among the game's sample bots, this shares their packages. Elsewhere it installs its own.
if exist ..\deps\install-dependencies.cmd call ..\deps\install-dependencies.cmd
cd /d "%~dp0"
if not exist ..\node_modules\@robocode.dev if not exist node_modules\@robocode.dev call npm install
set "PATH=node_modules\.bin;..\node_modules\.bin;%PATH%"
rem The API runs the bot in a worker, which under some versions of Node.js reads only JavaScript.
call esbuild MyRobot.ts --bundle --packages=external --format=esm --keep-names --log-level=error --outfile=MyRobot.mjs && node MyRobot.mjs
