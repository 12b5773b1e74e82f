# Start:        docker compose up --detach --build
# Admin token:  docker compose exec server outflank keys admin-token
# Plugins:      OUTFLANK_PLUGIN_DIR=./mine OUTFLANK_PLUGINS=./plugins/rule.mjs docker compose up --detach
name: outflank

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
    build: .
    init: true
    environment:
      DATABASE_URL: postgres://outflank@postgres:5432/outflank
      DATABASE_PASSWORD_FILE: /var/lib/outflank-secrets/database-password
      OUTFLANK_ADMIN_TOKEN: ${OUTFLANK_ADMIN_TOKEN:-}
      OUTFLANK_PLUGINS: ${OUTFLANK_PLUGINS:-}
    ports:
      - ${OUTFLANK_PUBLISH:-127.0.0.1:3000}:3000
    volumes:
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
    restart: unless-stopped

volumes:
  data:
  postgres:
  secrets:
