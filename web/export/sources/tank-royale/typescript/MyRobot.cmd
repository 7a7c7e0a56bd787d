@echo off
cd /d "%~dp0"
rem Among the game's sample bots, this shares their packages. Elsewhere it installs its own.
if exist ..\deps\install-dependencies.cmd call ..\deps\install-dependencies.cmd
cd /d "%~dp0"
if not exist ..\node_modules\@robocode.dev if not exist node_modules\@robocode.dev call npm install
set "PATH=node_modules\.bin;..\node_modules\.bin;%PATH%"
tsx MyRobot.ts
