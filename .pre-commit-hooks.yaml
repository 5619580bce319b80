- id: tfmigrate
  name: tfmigrate
  description: Report TensorFlow 1 code.
  entry: tfmigrate check --force-exclude
  language: python
  types_or: [python, jupyter]
  require_serial: true  # it uses every core itself
  minimum_pre_commit_version: "2.9.2"

- id: tfmigrate-fix
  name: tfmigrate fix
  description: Rewrite TensorFlow 1 code to TensorFlow 2.
  entry: tfmigrate fix --force-exclude
  language: python
  types_or: [python, jupyter]
  require_serial: true  # a program's files must be rewritten together
  minimum_pre_commit_version: "2.9.2"
