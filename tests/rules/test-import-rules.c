/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tactus-format.h"
#include "support/tactus-test-files.h"
#include "support/tactus-test-rules.h"

#define PLAIN "#BPM 120\n#WAV01 a\n#00011:01\n"

static TactusSong *
import (const char *folder, const char *text)
{
  g_autofree char *path = tactus_test_write (folder, "song.bms", text, -1);

  return tactus_format_load (path, NULL, NULL);
}

static const TactusRuleCase cases[] = {
  { "imported", "accepts-a-bmson", KEYS ("ez2-5k", "a", ""), QUIET },
  { "imported", "names-the-file", PLAIN, "song.bms", 1, .prepare = import },

  { "import-changed", "accepts-a-plain-chart", PLAIN, QUIET, .prepare = import },
  { "import-changed", "counts-endless-holds", PLAIN "#00052:01\n", "no end: 1", 1,
    .prepare = import },

  { "import-left-out", "accepts-a-plain-chart", PLAIN, QUIET, .prepare = import },
  { "import-left-out", "counts-mines", PLAIN "#000D1:0101\n", ": 2", 1, .prepare = import },

  { "import-encoding", "accepts-japanese", PLAIN "#TITLE \x82\xa0\x82\xa2\xb1\n", QUIET,
    .prepare = import },
  { "import-encoding", "offers-korean-and-chinese", PLAIN "#WAV01 \xb0\xa1\xb4\xd9.wav\n", "CP932",
    1, .fixed = "'name':'가다.wav'", .other_fixes = { "'name':'啊促.wav'" }, .prepare = import },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tactus_test_add_rule_cases (tactus_import_rules, cases, G_N_ELEMENTS (cases));

  return g_test_run ();
}
