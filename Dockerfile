# The jar is the same for every processor, so it is built once, on the builder's own.
FROM --platform=$BUILDPLATFORM maven:3-eclipse-temurin-17 AS build
WORKDIR /build
COPY pom.xml ./
COPY src/main src/main
RUN mvn -B -q -Dquick package

FROM eclipse-temurin:17-jre
RUN useradd --uid 10021 --no-create-home twentyone && install -d -m 700 -o twentyone /app/data
WORKDIR /app
COPY --from=build /build/target/quick/twentyone.jar target/
COPY twentyone ./
COPY config/jvm.options config/
# The launcher's first run makes the class archive that shortens each start.
RUN ln -s target/twentyone.jar twentyone.jar && ./twentyone --version
USER 10021
VOLUME /app/data
# The launcher hands its process over to Java, which so receives the signal to stop.
ENTRYPOINT ["/app/twentyone"]
CMD ["bot"]
