# SPDX-License-Identifier: GPL-3.0-or-later
# The program says what may come next, and fails if that is a file.

function __tactus_cli_complete
    set -l words (commandline --current-process --tokenize --cut-at-cursor)
    set -l word (commandline --current-token --cut-at-cursor)
    set -l program (string replace --regex '^~/' "$HOME/" -- $words[1])

    $program --complete $words[2..] "$word" 2>/dev/null
end

complete --command tactus-cli --no-files --arguments '(__tactus_cli_complete)'
complete --command tactus-cli --force-files --condition 'not __tactus_cli_complete >/dev/null'
