# Shared by ./play and ./check.

# Prints the name of a Python that is new enough for Chiche.
find_python() {
  local name found=""
  for name in python3 python $(compgen -c python3.); do
    [[ $name =~ ^python[0-9.]*$ ]] && command -v "$name" >/dev/null || continue
    if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      echo "$name"
      return
    fi
    found=${found:-$("$name" --version 2>&1)}
  done
  echo "Chiche needs Python 3.11 or newer, and found ${found:-none}. Get it from python.org." >&2
  return 1
}
