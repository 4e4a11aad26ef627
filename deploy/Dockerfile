# Build from the repository's root: docker build -f deploy/Dockerfile -t tabletope .

FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETOS TARGETARCH
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH \
        go build -trimpath -ldflags='-s -w' -o /out/tabletope ./cmd/tabletope \
    && mkdir /out/data

FROM scratch
# For TLS to PostgreSQL.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/tabletope /usr/local/bin/tabletope
# A new volume takes its owner from this folder.
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
ENV TABLETOPE_ADDR=:2568 TABLETOPE_DATA=/data
VOLUME /data
EXPOSE 2568
ENTRYPOINT ["tabletope"]
CMD ["serve"]
