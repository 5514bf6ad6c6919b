# docker compose up -d --build, with DISCORD_TOKEN and any settings in the shell or in a file .env beside this one.
name: twentyone

services:
  bot:
    build: .
    environment:
      TWENTYONE_HTTP_PORT: ${TWENTYONE_HTTP_PORT:-8080}
      # To the bot, an empty one is not set.
      DISCORD_API_URL: ${DISCORD_API_URL:-}
      DISCORD_TOKEN: ${DISCORD_TOKEN:-}
      DISCORD_TOKEN_FILE: ${DISCORD_TOKEN_FILE:-}
      JAVA_OPTS: ${JAVA_OPTS:-}
      TWENTYONE_CONFIG: ${TWENTYONE_CONFIG:-}
      TWENTYONE_DATABASE: ${TWENTYONE_DATABASE:-}
      TWENTYONE_HTTP_HOST: ${TWENTYONE_HTTP_HOST:-}
      TWENTYONE_LANGUAGE: ${TWENTYONE_LANGUAGE:-}
      TWENTYONE_LEVEL: ${TWENTYONE_LEVEL:-}
      TWENTYONE_LOG_LEVEL: ${TWENTYONE_LOG_LEVEL:-}
      TWENTYONE_MAX: ${TWENTYONE_MAX:-}
      TWENTYONE_MISTAKES: ${TWENTYONE_MISTAKES:-}
      TWENTYONE_SECONDS: ${TWENTYONE_SECONDS:-}
      TWENTYONE_SHARDS: ${TWENTYONE_SHARDS:-}
      TWENTYONE_STARS: ${TWENTYONE_STARS:-}
      TWENTYONE_TARGET: ${TWENTYONE_TARGET:-}
    # All of it, so that the bot can name a variable that is mistyped there.
    env_file:
      - path: .env
        required: false
    volumes:
      - data:/app/data
      - ./config/twentyone.toml:/app/config/twentyone.toml:ro
    # Safe in a crash loop: the bot spaces out its logins when Discord's daily allowance runs low.
    restart: unless-stopped
    healthcheck:
      # Bash's own sockets, because a JRE image need not have curl.
      test:
        - CMD
        - bash
        - -c
        - exec 3<>/dev/tcp/127.0.0.1/$$TWENTYONE_HTTP_PORT && printf 'GET /readyz HTTP/1.0\r\n\r\n' >&3 && head -1 <&3 | grep -q ' 200 '
      interval: 30s
      timeout: 5s
      start_period: 1m

volumes:
  data:
