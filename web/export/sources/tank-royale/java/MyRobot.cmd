@echo off
cd /d "%~dp0"
javac -cp "../lib/*" -sourcepath . -d classes MyRobot.java && java -cp "../lib/*;classes" MyRobot
