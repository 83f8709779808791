# Shared by ./play and ./check. Each step is skipped when its inputs have not changed.

CLIENT=src/chiche/server/client

fail() {
  echo "$*" >&2
  exit 1
}

# True when the stamp $1 exists and none of the other paths is newer.
is_fresh() {
  local stamp=$1
  shift
  [ -e "$stamp" ] && [ -z "$(find "$@" -name node_modules -prune -o -type f -newer "$stamp" -print -quit)" ]
}

find_python() {
  local name found=""
  for name in python3 python3.13 python3.12 python3.11 python; do
    command -v "$name" >/dev/null || continue
    if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      PYTHON=$name
      return
    fi
    found=${found:-$("$name" --version 2>&1)}
  done
  fail "Chiche needs Python 3.11 or newer, and found ${found:-none}. Get it from python.org."
}

require_node() {
  local version major minor
  version=$(node --version 2>/dev/null) ||
    fail "Chiche needs Node.js 20.19 or newer to build its page, and found none. Get it from nodejs.org."
  IFS=. read -r major minor _ <<<"${version#v}"
  ((major > 20 || (major == 20 && minor >= 19))) ||
    fail "Chiche needs Node.js 20.19 or newer to build its page, and found $version. Get it from nodejs.org."
  command -v npm >/dev/null || fail "Chiche needs npm, which comes with Node.js, and found none."
}

has_venv() {
  # A venv stops working when its folder moves or its Python goes.
  [ -x .venv/bin/python ] && [ "$(cat .venv/.home 2>/dev/null)" = "$PWD" ]
}

set_up_client() {
  if ! is_fresh web/node_modules/.package-lock.json web/package-lock.json; then
    require_node
    echo "Installing the page's packages..."
    (cd web && npm ci --no-audit --no-fund --loglevel=error) || fail "npm could not install them."
  fi
  if ! is_fresh "$CLIENT/index.html" web src/chiche/locales; then
    require_node
    echo "Building the page..."
    (cd web && npm run --silent build -- --logLevel error) || fail "The page did not build."
  fi
}

# $1 names the stamp; the rest goes to pip.
set_up_python() {
  local stamp=.venv/.installed-$1
  shift
  if ! has_venv; then
    "$PYTHON" -m venv .venv ||
      fail "Python could not make a virtual environment. On Debian or Ubuntu, install python3-venv."
    rm -f .venv/.installed-*
    echo "$PWD" >.venv/.home
  fi
  is_fresh "$stamp" pyproject.toml && return
  echo "Installing Python packages..."
  .venv/bin/python -m pip install --quiet "pip>=25.1" &&
    .venv/bin/python -m pip install --quiet "$@" || fail "pip could not install them."
  # So that starting is quick even where Python is told not to keep its bytecode.
  .venv/bin/python -m compileall -q src
  touch "$stamp"
}

set_up() {
  has_venv || find_python
  set_up_client
  set_up_python "$@"
}
