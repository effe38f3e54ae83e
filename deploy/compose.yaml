# A self-serve server with HTTPS: DOMAIN=stratego.example.org docker compose up --build --detach
name: human-stratego

services:
  stratego:
    build: ..
    restart: unless-stopped
    environment:
      HUMAN_STRATEGO_SELF_SERVE: "true"
      HUMAN_STRATEGO_KEEP_DAYS: ${KEEP_DAYS:-30}
      HUMAN_STRATEGO_PUBLIC_URL: https://${DOMAIN:?set DOMAIN to the name that points at this computer}
      HUMAN_STRATEGO_TRUSTED_PROXY: &proxy-address 172.29.84.2
    networks: [inside]
    volumes:
      - games:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on: [stratego]
    environment:
      DOMAIN: ${DOMAIN}
    # IPv4 only: Docker relays IPv6 to an IPv4 network under its own address, which all those visitors would share.
    ports:
      - "0.0.0.0:80:80"
      - "0.0.0.0:443:443"
      # HTTP/3, which Caddy offers to browsers.
      - "0.0.0.0:443:443/udp"
    networks:
      outside:
      inside:
        ipv4_address: *proxy-address
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

networks:
  outside:
  inside:
    internal: true
    ipam:
      config:
        # Docker hands out addresses only from ip_range, which leaves Caddy's free.
        - subnet: 172.29.84.0/24
          ip_range: 172.29.84.128/25

volumes:
  games:
  certificates:
