# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# The program says what may come next, and fails if that is a file.

_tactus_cli () {
  local words=() lines line i kept

  # Bash makes a word of each "=", and replaces only what follows the last.
  for ((i = 1; i <= COMP_CWORD; i++)); do
    if ((i > 1)) && [[ ${COMP_WORDS[i]} == = || ${COMP_WORDS[i - 1]} == = ]]; then
      words[${#words[@]} - 1]+=${COMP_WORDS[i]}
    else
      words+=("${COMP_WORDS[i]}")
    fi
  done
  kept=${words[${#words[@]} - 1]%"$2"}

  COMPREPLY=()
  if ! lines=$("${1/#\~\//$HOME/}" --complete "${words[@]}" 2>/dev/null); then
    compopt -o default 2>/dev/null
    return 0
  fi

  while IFS=$'\t' read -r line _; do
    [[ $line ]] && COMPREPLY+=("${line#"$kept"}")
  done <<<"$lines"

  if [[ ${COMPREPLY[0]-} == *= ]]; then compopt -o nospace 2>/dev/null; fi
  return 0
}

complete -F _tactus_cli tactus-cli
