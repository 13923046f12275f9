# When binder/ exists, repo2docker reads its configuration only from here. It builds this environment
# before it copies the repository, so postBuild installs farmwidgets and the dependencies of pyproject.toml.
channels:
  - conda-forge
dependencies:
  - python=3.12
  - pip
