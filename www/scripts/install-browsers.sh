#!/bin/sh
# Installs each named browser that is missing, or says how to. The names are headless, chromium, firefox and webkit.
set -e
cd "$(dirname "$0")/../.."

has() { node www/scripts/browsers.js "$1" >/dev/null; }
apt_install() {
  command -v apt-get >/dev/null && [ "$(id -u)" = 0 ] && apt-get update && apt-get install --yes "$@"
}
# Exits unless a browser is there. Takes its name, its Debian package, its Homebrew cask, and the variable for its path.
require() {
  has "$1" && return
  echo "The tests need $2. Install it (Debian: sudo apt-get install $2; macOS: brew install --cask $3)," >&2
  echo "or set $4 to its path." >&2
  exit 1
}

has_webkit() { has webkit && has xvfb && has xauth; }

for browser in "$@"; do
  case $browser in
  headless)
    has shell || apt_install chromium-headless-shell || has headless || node_modules/.bin/playwright install chromium || true
    require headless chromium-headless-shell google-chrome CHROMIUM
    ;;
  chromium)
    has chromium || apt_install chromium || node_modules/.bin/playwright install chromium || true
    require chromium chromium google-chrome CHROMIUM
    ;;
  firefox)
    has firefox || apt_install firefox-esr || true
    require firefox firefox-esr firefox FIREFOX
    ;;
  webkit)
    has_webkit || apt_install --no-install-recommends webkit2gtk-driver xvfb xauth ||
      echo "The WebKit test will be skipped. It runs on Linux (Debian: sudo apt-get install webkit2gtk-driver xvfb xauth)." >&2
    ;;
  esac
done
