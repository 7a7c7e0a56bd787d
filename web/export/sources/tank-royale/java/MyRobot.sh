#!/bin/sh
set -e
cd "$(dirname "$0")"
# Each start compiles into a folder of its own, so that two of this bot can start at once.
classes=$(mktemp -d)
trap 'rm -rf "$classes"' EXIT
trap exit INT TERM
javac -J-XX:TieredStopAtLevel=1 -cp "../lib/*" -sourcepath . -d "$classes" MyRobot.java
java -cp "../lib/*:$classes" MyRobot
