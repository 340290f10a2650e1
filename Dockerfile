# rastercheck for any host with Docker: see docs/install.md. All comes from Debian's packages or
# from source, so it names no processor.
FROM debian:12-slim AS build
COPY . /source
RUN bash /source/ci/package /package

FROM debian:12-slim
RUN --mount=from=build,source=/package,target=/package \
    apt-get update \
    && apt-get install -y --no-install-recommends /package/*.deb mold \
    && rm -rf /var/lib/apt/lists/*
ENV XDG_CACHE_HOME=/var/cache LANG=C.UTF-8
RUN chmod o-rx /usr/share/rastercheck/golden && bash /usr/share/rastercheck/ci/warm-cache /usr
WORKDIR /work
ENTRYPOINT ["rastercheck"]
CMD ["--help"]
