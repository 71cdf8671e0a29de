# Greenroom with every language's tools, for hosting interviews on a server. docs/install.md says
# how to run it.

FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --profile dist --locked

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install --yes --no-install-recommends \
        ca-certificates clangd default-jdk-headless g++ golang-go gopls junit5 libgtest-dev \
        nodejs npm openssh-client php-cli phpunit python3 python3-venv rustc \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home greenroom \
    && install --directory --owner greenroom /opt/greenroom
COPY --from=build /source/target/dist/greenroom /usr/local/bin/

# The tools lie outside the home folder, so that a volume mounted there holds only the user's data.
ENV GREENROOM_TOOLS=/opt/greenroom LANG=C.UTF-8
USER greenroom
WORKDIR /home/greenroom
RUN for language in python javascript typescript php java cpp go rust; do \
        greenroom setup "$language" || exit; \
    done \
    && rm -rf .cache .npm

EXPOSE 2222
ENTRYPOINT ["greenroom"]
