name: Windows

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  smoke:
    runs-on: windows-latest
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v6
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: mvn -B -q -Dquick package && cp target/quick/twentyone.jar .
      - name: Win a game
        run: printf '1 2 3 4\r\n' | java -jar twentyone.jar play --first me --target 5 --max 4 | grep 'You win'
      - name: Load SQLite and open a database
        run: |
          java -jar twentyone.jar restore src/test/resources/format-1.db
          java -jar twentyone.jar backup backups/
