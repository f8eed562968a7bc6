name: Stand-in for actions/setup-node
description: The real action downloads Node. This one checks that the version asked for is the one on PATH.
inputs:
  node-version:
    description: A major version.
runs:
  using: composite
  steps:
    - run: node --version | grep "^v$VERSION\."
      shell: bash
      env:
        VERSION: ${{ inputs.node-version }}
