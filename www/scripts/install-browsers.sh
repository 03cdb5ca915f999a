#!/bin/sh
# Makes sure that the tests have a Chromium, or says what to install.
set -e
cd "$(dirname "$0")/../.."

has() { node www/scripts/browsers.js "$1" >/dev/null; }
apt_install() {
  command -v apt-get >/dev/null && [ "$(id -u)" = 0 ] && apt-get update && apt-get install --yes "$@"
}

has chromium || apt_install chromium || node_modules/.bin/playwright install chromium || true
has chromium || {
  echo "The tests need Chromium or Chrome. Install it (Debian: sudo apt-get install chromium;" >&2
  echo "macOS: brew install --cask google-chrome), or set CHROMIUM to its path." >&2
  exit 1
}
