rules:
  unpinned-uses:
    config:
      policies:
        # The examples name this project by its release tag, since a file cannot hold the hash of its own commit.
        # Every other action must be pinned to a commit.
        OWNER/reflectdiff: ref-pin
        '*': hash-pin
