# docker compose -f deploy/compose.yaml up -d --build
name: tabletope

services:
  tabletope:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    ports:
      # Loopback only: a port that Docker publishes more widely gets past the host's firewall.
      - "127.0.0.1:2568:2568"
    volumes:
      - data:/data
    environment:
      # Passed on from your shell or from deploy/.env, if set there.
      - TABLETOPE_ORIGIN
      - TABLETOPE_TRUSTED_PROXY
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    ulimits:
      nofile: 65536
    stop_grace_period: 30s

volumes:
  data:
