services:
  tablejudge:
    build: .
    env_file: .env
    environment:
      # These win over .env, which may be written for running outside the container.
      TABLEJUDGE_DATA: /data
      TABLEJUDGE_HEALTH_PORT: "9464"
    volumes:
      - data:/data
    init: true
    restart: unless-stopped
    # On SIGTERM the bot takes up to 25 seconds to finish the answers in flight.
    stop_grace_period: 30s

volumes:
  data:
