@echo off
cd /d "%~dp0"
javac --release 11 -J-XX:TieredStopAtLevel=1 -cp "../lib/*" -sourcepath . -d classes MyRobot.java && java -cp "../lib/*;classes" MyRobot
