FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY Cargo.toml Cargo.lock askama.toml build.rs ./
COPY benches/measure benches/measure
COPY locales locales
COPY migrations migrations
COPY src src
COPY static static
COPY templates templates
RUN cargo build --release --locked

FROM debian:bookworm-slim
RUN useradd --system --uid 10001 stratego && install -d -o stratego -m 700 /data
COPY --from=build /source/target/release/human-stratego /usr/local/bin/
USER 10001
ENV HUMAN_STRATEGO_LISTEN=0.0.0.0:8420 HUMAN_STRATEGO_DATA_DIR=/data HUMAN_STRATEGO_NO_OPEN=true
VOLUME /data
EXPOSE 8420
HEALTHCHECK --interval=30s --timeout=5s CMD ["human-stratego", "health"]
ENTRYPOINT ["human-stratego"]
