# Keeps docker compose -f config/compose.yaml working.
name: twentyone
include:
  - ../compose.yaml
