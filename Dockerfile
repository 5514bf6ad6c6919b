FROM maven:3-eclipse-temurin-17 AS build
WORKDIR /build
COPY pom.xml ./
COPY src/main src/main
RUN mvn -B -q -Dquick package

FROM eclipse-temurin:17-jre
RUN useradd --uid 10021 --no-create-home twentyone && install -d -o twentyone /app/data
WORKDIR /app
COPY --from=build /build/target/quick/twentyone.jar ./
COPY config/jvm.options ./
# An archive of ready-made classes halves the time of each start.
RUN java @jvm.options -XX:ArchiveClassesAtExit=twentyone.jsa -cp /app/twentyone.jar twentyone.app.Rehearsal
USER 10021
VOLUME /app/data
# The exec form makes Java the first process, so that it receives the signal to stop.
ENTRYPOINT ["java", "@/app/jvm.options", "-XX:SharedArchiveFile=/app/twentyone.jsa", "-jar", "/app/twentyone.jar"]
CMD ["bot"]
