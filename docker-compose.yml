# docs/deployment.md has the steps. It needs Compose 2.24 or later.
name: rootrank

x-logging: &logging
  driver: json-file
  options: { max-size: 10m, max-file: "5" }

services:
  rootrank:
    build: .
    restart: unless-stopped
    env_file:
      - { path: .env, required: false }
    # These outrank .env, so that it cannot move the data off the volume.
    environment:
      ROOTRANK_DATA: /data
      ROOTRANK_HOST: 0.0.0.0
      ROOTRANK_PORT: ${ROOTRANK_PORT:-7470}
    # The same number inside and out, so that sign-in links are right.
    ports:
      - 127.0.0.1:${ROOTRANK_PORT:-7470}:${ROOTRANK_PORT:-7470}
    volumes:
      - data:/data
      - ./config:/etc/rootrank:ro,z
    init: true
    # The bot takes up to 20 s to finish what it is sending.
    stop_grace_period: 30s
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging: *logging

  # A homeserver for trying Matrix on this machine. It is not set up for production.
  synapse:
    profiles: [matrix]
    image: matrixdotorg/synapse:latest
    restart: unless-stopped
    environment:
      SYNAPSE_SERVER_NAME: localhost
      SYNAPSE_REPORT_STATS: "no"
    # The image will not start until its config has been generated.
    entrypoint: [sh, -ec, "test -f /data/homeserver.yaml || /start.py generate; exec /start.py run"]
    ports:
      - 127.0.0.1:8008:8008
    volumes:
      - synapse:/data
    logging: *logging

volumes:
  data:
  synapse:
