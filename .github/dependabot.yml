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
  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: monthly
