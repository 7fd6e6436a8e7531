# elo with its own PostgreSQL and Redis. docs/deploying.md says what to put in .env.
name: elo

services:
  elo:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 45s # the web process stops first, and then the workers
    ports: ["127.0.0.1:${PORT:-8000}:8000"]
    env_file: .env
    environment:
      ELO_API_KEY: ${ELO_API_KEY:?set it in .env}
      ELO_DATABASE_URL: postgresql://elo:${POSTGRES_PASSWORD}@postgres/elo
      ELO_REDIS_URL: redis://redis
      ELO_CONFIG: /config
      PORT: 8000
      # The port is open only to this host, whose proxy reaches elo from Docker's gateway.
      FORWARDED_ALLOW_IPS: ${FORWARDED_ALLOW_IPS:-127.0.0.1,10.0.0.0/8,172.16.0.0/12,192.168.0.0/16}
    volumes:
      - type: bind
        source: ${ELO_CONFIG:-./config}
        target: /config
        read_only: true
      - home:/home/elo # holds the webhook secret
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_healthy}

  postgres:
    image: postgres:17
    # A failed statement and its details would put customers' text in the log.
    command: postgres -c log_min_error_statement=panic -c log_error_verbosity=terse
    restart: unless-stopped
    environment:
      POSTGRES_USER: elo
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username elo # its first-time set-up uses only a socket
      interval: 5s
      start_period: 1m

  redis:
    image: redis:8
    command: redis-server --appendonly yes --save "" --maxmemory-policy noeviction
    restart: unless-stopped
    volumes: [redis:/data]
    healthcheck:
      test: redis-cli ping | grep -q PONG
      interval: 5s
      start_period: 1m

volumes:
  home:
  postgres:
  redis:
