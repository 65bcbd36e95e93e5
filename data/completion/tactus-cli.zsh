#compdef tactus-cli
# SPDX-License-Identifier: GPL-3.0-or-later
# The program says what may come next, and fails if that is a file.

local output line
local -a finished unfinished

if ! output=$(${~words[1]} --complete "${(@Q)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null); then
  _files
  return
fi

for line in ${(f)output}; do
  if [[ ${line%%$'\t'*} == *= ]]; then
    unfinished+=("${line/$'\t'/:}")
  else
    finished+=("${${line%$'\t'}/$'\t'/:}")
  fi
done

_describe argument finished -- unfinished -S ''
