# Judge0 CE with the test frameworks that Greenroom's unit mode needs. See docs/judge0.md.
#
# Judge0's own toolchains are too old for them, and its Debian release no longer gets packages, so
# the runtimes come from conda-forge. Everything is under /usr, the only place that a job can see.

FROM mambaorg/micromamba:2 AS runtimes
USER root
RUN micromamba create --yes --always-copy --prefix /usr/local/greenroom \
      --override-channels --channel conda-forge python=3.12 pip nodejs=20 openjdk=17 php=8

FROM judge0/judge0:1.13.1
USER root
COPY --from=runtimes /usr/local/greenroom /usr/local/greenroom
WORKDIR /usr/local/greenroom

RUN bin/python3 -m venv python && python/bin/pip install --no-cache-dir pytest==9.2.0

# swc unpacks 30 MB on first use, which no job may write. The unpacked addon takes its place.
RUN export PATH="$PWD/bin:$PATH" SWC_NATIVE_BINDING_CACHE=/root/swc \
 && npm install --prefix node jest@30.5.2 @swc/core@1.16.32 typescript@5.9.3 \
 && mkdir -m 700 /root/swc \
 && node -e 'require("./node/node_modules/@swc/core")' \
 && find /root/swc -name '*.node' -exec sh -c \
      'cat "$0" >node/node_modules/@swc/core-linux-x64-gnu/swc.linux-x64-gnu.node' {} \; \
 && rm -r /root/swc

RUN curl -fsSL -o /usr/bin/phpunit https://phar.phpunit.de/phpunit-9.6.22.phar \
 && curl -fsSL --create-dirs -o /usr/share/java/junit-platform-console-standalone.jar \
      https://repo1.maven.org/maven2/org/junit/platform/junit-platform-console-standalone/1.9.1/junit-platform-console-standalone-1.9.1.jar

RUN curl -fsSL https://github.com/google/googletest/archive/refs/tags/release-1.12.1.tar.gz | tar -xz \
 && source=googletest-release-1.12.1/googletest \
 && g++ -std=c++17 -O2 -pthread -I$source -I$source/include -c $source/src/gtest-all.cc \
 && ar rcs /usr/lib/libgtest.a gtest-all.o \
 && cp -r $source/include/gtest /usr/include/ \
 && rm -r googletest-release-1.12.1 gtest-all.o

RUN chmod -R a+rX /usr/local/greenroom /usr/share/java /usr/include/gtest /usr/bin/phpunit
WORKDIR /api
USER judge0
