ARG NODE_IMAGE=node:24-trixie

FROM ${NODE_IMAGE} AS build
WORKDIR /build
COPY package.json package-lock.json ./
# Only SQLite's install script runs, on the image's own headers, so nothing is fetched from outside the npm registry.
RUN npm ci --ignore-scripts \
  && npm_config_build_from_source=true npm_config_nodedir=/usr/local npm rebuild better-sqlite3
COPY . .
# The image holds what the package holds, with the locked versions of its dependencies.
RUN npm pack \
  && tar -xzf rootrank-*.tgz \
  && npm prune --omit=dev --ignore-scripts \
  && mv node_modules package/

FROM ${NODE_IMAGE}-slim
COPY --from=build /build/package /opt/rootrank
RUN ln -s /opt/rootrank/dist/cli/main.js /usr/local/bin/rootrank \
  && install -d -o node -g node -m 700 /data
ENV NODE_ENV=production ROOTRANK_DATA=/data ROOTRANK_HOST=0.0.0.0 ROOTRANK_PORT=7470
# The user "node", by number so that Kubernetes can tell that it is not root.
USER 1000:1000
WORKDIR /data
VOLUME /data
EXPOSE 7470
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
  CMD ["node", "-e", "http.get(`http://127.0.0.1:${process.env.ROOTRANK_PORT}/healthz`, (r) => process.exit(r.statusCode === 200 ? 0 : 1))"]
# With no shell or npm in between, SIGTERM reaches the bot.
ENTRYPOINT ["rootrank"]
CMD ["serve"]
