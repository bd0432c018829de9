# What the scripts share: installing packages and configuring. Source it in bash.
#
# A package is NAME, or NAME:PROGRAM if that program will do wherever it came
# from.

build_packages=(
  g++:c++ cmake:cmake ninja-build:ninja python3:python3
  llvm-dev tao-pegtl-dev libfmt-dev libgtest-dev
  zlib1g-dev libzstd-dev liblzma-dev libbz2-dev
)

# Tests that need one of these are skipped without it.
test_packages=(
  git:git jq:jq python3-jsonschema dpkg-dev:dpkg-shlibdeps file:file
  zstd:zstd make:make
)
large_test_packages=(
  clang:clang nodejs:node default-jdk-headless:javac chromium:chromium rustc g++-multilib
)

bench_packages=(
  libbenchmark-dev libpcre2-dev re2c:re2c liblognorm-utils:lognormalizer time
  nodejs:node default-jdk-headless:javac rustc:rustc
)

fuzz_packages=(clang:clang libclang-rt-dev)

lint_packages=(
  clang-format:clang-format clang-tidy:run-clang-tidy flake8:flake8 mypy:mypy
)

is_installed() {
  if [[ $1 == *:* ]]; then
    command -v "${1#*:}" >/dev/null
  else
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
  fi
}

install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "There is no apt-get, so install the equivalents of: ${*%%:*}"
    return
  fi

  local entry missing=() as_root=()
  for entry; do
    is_installed "$entry" || missing+=("${entry%%:*}")
  done
  ((${#missing[@]})) || return 0

  echo "Installing missing packages: ${missing[*]}"
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends "${missing[@]}"
}

# Debian has no DuckDB, so this takes conda-forge's, if there is a micromamba.
install_duckdb() {
  local folder=$PWD/build-duckdb
  command -v duckdb >/dev/null && return
  if ! command -v micromamba >/dev/null; then
    echo "There is no micromamba, so put duckdb on the PATH to run its test."
    return
  fi
  [[ -x $folder/bin/duckdb ]] ||
    micromamba create -q -y -p "$folder" -c conda-forge duckdb-cli
  PATH=$PATH:$folder/bin
}

# configure BUILD_DIR [CMAKE_OPTION...]: with Ninja, unless the folder already
# has a generator.
configure() {
  CMAKE_GENERATOR=Ninja cmake -S . -B "$@" --log-level=WARNING
}
