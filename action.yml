name: tfmigrate
description: Report TensorFlow 1 code as annotations on a pull request.
branding:
  icon: check-circle
  color: orange

inputs:
  paths:
    description: Files and directories to check, separated by spaces.
    default: "."
  baseline:
    description: A file from `tfmigrate check --write-baseline`. Only findings that it does not know fail the step.
    default: ""
  output-format:
    description: One of full, concise, json, github, gitlab, sarif and junit.
    default: github
  output-file:
    description: Write the findings to this file, such as a SARIF file to upload.
    default: ""
  args:
    description: More options for `tfmigrate check`, separated by spaces.
    default: ""

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v7
      with:
        python-version: "3.15"
        update-environment: false  # later steps keep the project's own Python
    - name: Install tfmigrate
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: '"$PYTHON" -m pip install --quiet "$GITHUB_ACTION_PATH"'
    - name: Check
      shell: bash
      # Inputs go through the environment, so that none is read as shell code.
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        PATHS: ${{ inputs.paths }}
        BASELINE: ${{ inputs.baseline }}
        FORMAT: ${{ inputs.output-format }}
        OUTPUT: ${{ inputs.output-file }}
        ARGS: ${{ inputs.args }}
      run: |
        "$PYTHON" -P -m tfmigrate check --output-format "$FORMAT" \
          ${BASELINE:+--baseline "$BASELINE"} ${OUTPUT:+--output-file "$OUTPUT"} $ARGS -- $PATHS
