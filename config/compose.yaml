# From the checkout: DISCORD_TOKEN=... docker compose -f config/compose.yaml up -d
name: twentyone

services:
  bot:
    build: ..
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Set DISCORD_TOKEN to the token of the bot}
      TWENTYONE_HTTP_PORT: "8080"
    volumes:
      - data:/app/data
      - ./twentyone.toml:/app/config/twentyone.toml:ro
    # Safe in a crash loop: the bot spaces out its logins when Discord's daily allowance runs low.
    restart: unless-stopped
    healthcheck:
      # Bash's own sockets, because a JRE image need not have curl.
      test:
        - CMD
        - bash
        - -c
        - exec 3<>/dev/tcp/127.0.0.1/8080 && printf 'GET /readyz HTTP/1.0\r\n\r\n' >&3 && head -1 <&3 | grep -q ' 200 '
      interval: 30s
      timeout: 5s
      start_period: 1m

volumes:
  data:
