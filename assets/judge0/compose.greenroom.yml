# An overlay for the docker-compose.yml of Judge0 1.13.1. Copy this file and the Dockerfile beside it:
#   docker compose -f docker-compose.yml -f compose.greenroom.yml up -d --build
#
# The token and the limits belong in judge0.conf, whose values replace any that are set here.

services:
  # Only workers run code, so only they need the frameworks.
  workers:
    image: greenroom-judge0:1.13.1
    build: .
