# Start:        docker compose up --detach --build
# Admin token:  docker compose exec server outflank keys admin-token
# Plugins:      OUTFLANK_PLUGIN_DIR=./mine OUTFLANK_PLUGINS=./plugins/rule.mjs docker compose up --detach
# Host proxy:   OUTFLANK_TRUST_PROXY=uniquelocal docker compose up --detach
# Two nodes:    docker compose up --detach --build proxy
name: outflank

x-environment: &environment
  DATABASE_URL: postgres://outflank@postgres:5432/outflank
  DATABASE_PASSWORD_FILE: /var/lib/outflank-secrets/database-password
  OUTFLANK_ADMIN_TOKEN: ${OUTFLANK_ADMIN_TOKEN:-}
  OUTFLANK_PLUGINS: ${OUTFLANK_PLUGINS:-}
  OUTFLANK_RATE_LIMIT: ${OUTFLANK_RATE_LIMIT:-}
  OUTFLANK_TRUST_PROXY: ${OUTFLANK_TRUST_PROXY:-}
  OUTFLANK_CORS_ORIGINS: ${OUTFLANK_CORS_ORIGINS:-}
  OUTFLANK_LOG_LEVEL: ${OUTFLANK_LOG_LEVEL:-}
  OUTFLANK_LOG_FORMAT: ${OUTFLANK_LOG_FORMAT:-json}

x-outflank: &outflank
  build: .
  init: true
  volumes:
    # Shared, so that every node has the admin token that the first one made.
    - data:/var/lib/outflank
    # The default exists in every clone: Docker would create a missing folder, as root's.
    - ${OUTFLANK_PLUGIN_DIR:-./examples/plugin}:/app/plugins:ro
    - secrets:/var/lib/outflank-secrets:ro
  depends_on:
    postgres:
      condition: service_healthy
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  stop_grace_period: 30s
  # Each socket or stream takes one.
  ulimits:
    nofile: 32768
  restart: unless-stopped

services:
  # Makes the database's password at the first start. Only these containers mount its volume.
  password:
    build: .
    entrypoint: [sh, -ec]
    command:
      - |
        cd /var/lib/outflank-secrets
        if [ ! -s database-password ]; then
          node -p "crypto.randomBytes(24).toString('hex')" > draft
          mv draft database-password
        fi
    healthcheck:
      disable: true
    network_mode: none
    volumes:
      - secrets:/var/lib/outflank-secrets

  postgres:
    image: postgres:17-bookworm
    user: postgres
    environment:
      POSTGRES_USER: outflank
      POSTGRES_DB: outflank
      POSTGRES_PASSWORD_FILE: /var/lib/outflank-secrets/database-password
    volumes:
      - postgres:/var/lib/postgresql/data
      - secrets:/var/lib/outflank-secrets:ro
    depends_on:
      password:
        condition: service_completed_successfully
    healthcheck:
      # Over TCP, because during set-up a temporary server answers on the socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=outflank]
      interval: 5s
      timeout: 5s
      start_period: 30s
    shm_size: 256mb
    stop_grace_period: 30s
    restart: unless-stopped

  server:
    <<: *outflank
    environment: *environment
    ports:
      - ${OUTFLANK_PUBLISH:-127.0.0.1:3000}:3000

  node-1: &node
    <<: *outflank
    profiles: [two-nodes]
    environment:
      <<: *environment
      # The nodes publish no port, so whoever reaches them is on Compose's private network.
      OUTFLANK_TRUST_PROXY: ${OUTFLANK_TRUST_PROXY:-uniquelocal}

  node-2: *node

  proxy:
    build: { context: ., target: proxy }
    profiles: [two-nodes]
    user: nginx
    ports:
      - ${OUTFLANK_PROXY_PUBLISH:-127.0.0.1:8080}:8080
    # nginx looks the nodes up when it starts, and a node that is made anew may get another address.
    depends_on:
      node-1: { condition: service_healthy, restart: true }
      node-2: { condition: service_healthy, restart: true }
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    # What nginx.conf asks for, which an ordinary user cannot grant itself.
    ulimits:
      nofile: 65536
    restart: unless-stopped

volumes:
  data:
  postgres:
  secrets:
