version: 2
updates:
  - package-ecosystem: maven
    directory: /
    schedule:
      interval: monthly
    # Several libraries come in parts that must have one version.
    groups:
      libraries:
        patterns: ['*']
    # The tests stay on JUnit 5.
    ignore:
      - dependency-name: 'org.junit*'
        update-types: ['version-update:semver-major']
  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: monthly
