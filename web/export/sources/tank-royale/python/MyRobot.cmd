@echo off
cd /d "%~dp0"
rem Among the game's sample bots, this shares their packages.
if exist ..\deps\install-dependencies.cmd call ..\deps\install-dependencies.cmd
cd /d "%~dp0"
set "PATH=..\deps\venv\Scripts;%PATH%"
python main.py
