FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
# The build needs Vite's native parts, which are optional packages. The image leaves those out, and with them the
# embedded Postgres.
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
# Copied files keep the modes that the clone's umask gave them, and the server does not run as their owner.
RUN npm run build \
  && npm ci --omit=dev --omit=optional --ignore-scripts --no-audit --no-fund \
  && chmod -R u=rwX,go=rX package.json LICENSE dist examples

# Compose's two-nodes profile. A mounted nginx.conf would keep the clone's mode.
FROM nginx:1.28 AS proxy
COPY nginx.conf /etc/nginx/nginx.conf
RUN chmod u=rw,go=r /etc/nginx/nginx.conf

FROM node:22-bookworm-slim
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 OUTFLANK_DATA_DIR=/var/lib/outflank OUTFLANK_LOG_FORMAT=json
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
# The studio's gallery is read from these.
COPY --from=build /app/examples examples
# A new volume takes its owner from the folder that it is mounted on.
RUN ln -s /app/dist/apps/cli/src/main.js /usr/local/bin/outflank \
  && install -d -o node -g node /var/lib/outflank /var/lib/outflank-secrets
USER node
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health/ready`).then((r) => process.exit(r.ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["outflank"]
CMD ["serve"]
