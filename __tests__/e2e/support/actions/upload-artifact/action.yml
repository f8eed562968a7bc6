name: Stand-in for actions/upload-artifact
description: Artifacts do not work offline, so this copies one file to a folder that the jobs share.
inputs:
  name:
    description: The artifact.
  path:
    description: The file.
runs:
  using: composite
  steps:
    - run: install -D --target-directory "$ARTIFACT_STORE/$NAME" "$FILE"
      shell: bash
      env:
        NAME: ${{ inputs.name }}
        FILE: ${{ inputs.path }}
