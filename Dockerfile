FROM maven:3-eclipse-temurin-17 AS build
WORKDIR /build
COPY pom.xml ./
COPY src/main src/main
RUN mvn -B -q -Dquick package

FROM eclipse-temurin:17-jre
RUN useradd --uid 10021 --no-create-home twentyone && install -d -o twentyone /app/data
WORKDIR /app
COPY --from=build /build/target/quick/twentyone.jar ./
USER 10021
VOLUME /app/data
# The exec form makes Java the first process, so that it receives the signal to stop.
ENTRYPOINT ["java", "-jar", "/app/twentyone.jar"]
CMD ["bot"]
