#!/bin/sh
cd "$(dirname "$0")" && exec dotnet run -c Release
