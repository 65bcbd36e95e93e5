/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "support/tactus-test-music.h"
#include "sync/tactus-tempo.h"
#include "tactus-bench.h"

#define BUDGET_MS 500
#define N_RUNS 5

static void
find_tempo (gpointer sample)
{
  g_autoptr (TactusAnalysis) analysis = tactus_analysis_new (sample, NULL);
  g_autoptr (TactusTempo) tempo = tactus_tempo_detect (analysis, 0, INFINITY, NULL);

  g_assert_true (tempo->has_beat);
}

int
main (void)
{
  g_autoptr (TactusSample) sample =
      tactus_test_music_render (&(TactusTestMusic){ 173.21, 0.5, 240 });

  tactus_bench_time ("Sync a decoded 4-minute song", BUDGET_MS, find_tempo, sample, N_RUNS);

  return 0;
}
