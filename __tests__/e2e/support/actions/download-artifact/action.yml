name: Stand-in for actions/download-artifact
description: Copies back what the stand-in for actions/upload-artifact stored.
inputs:
  name:
    description: The artifact.
  path:
    description: The folder to put it in.
runs:
  using: composite
  steps:
    - run: install -D --target-directory "$FOLDER" "$ARTIFACT_STORE/$NAME"/*
      shell: bash
      env:
        NAME: ${{ inputs.name }}
        FOLDER: ${{ inputs.path }}
