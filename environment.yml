# conda env create -f environment.yml. The dependencies are listed once, in pyproject.toml.
name: farmwidgets
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - pip
  - pip:
      - -e .
