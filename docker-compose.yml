# The Neo4j that graphrec would start by itself, in a container. See docs/database.md.
# Choose a password of 8 or more characters, without "/", first: export NEO4J_PASSWORD=...
name: graphrec

services:
  neo4j:
    image: neo4j:5.26.30-community
    restart: unless-stopped
    stop_grace_period: 2m
    ports:
      - "127.0.0.1:7474:7474" # Browser
      - "127.0.0.1:7687:7687" # Bolt
    volumes:
      - data:/data
    environment:
      NEO4J_AUTH: "neo4j/${NEO4J_PASSWORD:?choose a password of 8 or more characters, without a slash}"
      NEO4J_server_memory_heap_max__size: 2g
      NEO4J_server_memory_pagecache_size: 1g
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
      NEO4J_server_bolt_telemetry_enabled: "false"
      NEO4J_dbms_security_allow__csv__import__from__file__urls: "false"
      NEO4J_dbms_security_http__static__content__security__policy__header: >-
        default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline';
        font-src 'self' data:; connect-src 'self' ws://127.0.0.1:* ws://localhost:*;
        base-uri 'none'; object-src 'none'; frame-ancestors 'none'
      NEO4J_db_tx__log_preallocate: "false"
      NEO4J_db_tx__log_rotation_size: 32m
      NEO4J_db_tx__log_rotation_retention__policy: keep_none
      NEO4J_db_checkpoint: volume
      NEO4J_db_checkpoint_interval_volume: 250m
    healthcheck:
      test: ["CMD", "wget", "--quiet", "--spider", "http://localhost:7474"]
      interval: 5s
      retries: 24

volumes:
  data:
