# Ubuntu 22.04's versions, as nearly as conda-forge has them. Like it, this has no toml++.
name: ubuntu-22.04
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gxx=11.4
  - binutils
  - cmake=3.22
  - ninja
  - eigen=3.4
  - libopencv=4.5
  - libgl  # OpenCV's Qt needs it, and leaves it to the system.
  - cli11=2.3
  - fmt=8.1
  - nlohmann_json=3.10
  - openssl
  - libarchive
  - icu
  - libseccomp
  - libtree-sitter=0.22
  - libtinyobjloader
  - libpng
  - zlib
  - python=3.10
  - jinja2=3.0
  - charset-normalizer=2.0
